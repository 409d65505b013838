# A player's own affairs.

which-game = <i>« { $title } »</i>
recap-takes-over = 🔁 <b>Un siège s’est libéré : tu joues désormais sous le nom de { $who }.</b> Voici sa carte, et tout ce qui lui a été dit.
recap-seat = { $life ->
        [alive] 🙂 Tu joues sous le nom de <b>{ $who }</b>, et tu es en vie.
       *[dead] ☠️ Tu jouais sous le nom de <b>{ $who }</b>.
    }
recap-turned = 🔄 <b>Tu as changé de camp :</b> tu joues désormais pour { $side }.
recap-power-lost = 🔌 <b>Tu n’as plus le pouvoir de cette carte.</b>
recap-rule-as-dealt = Ce que dit ta carte, sauf pour ce qui tient à son ancien camp : { $rule }
recap-hunts = Chaque nuit, tu prends part au choix de la victime.
recap-lover = 💘 Ton amour : <b>{ $who }</b>. Ce but ne vaut que si vous êtes du même camp ; sinon, vous ne gagnez qu’à deux, en restant les derniers.
recap-spent = ⌛️ Déjà dépensé : { $names }.
recap-away = 🧳 Absence déclarée jusqu’à { $until }.
recap-room = 💬 Salon : { $room }.
button-digests = { $on ->
        [1] 🔕 Couper les résumés privés
       *[0] 🔔 Recevoir les résumés privés
    }
toast-digests = { $on ->
        [1] Tu recevras un résumé à chaque aube et à chaque verdict.
       *[0] Plus de résumés. Tes résultats et tes choix arriveront toujours.
    }
button-testaments = 📜 Mes testaments
button-owed = ⏰ Avant de partir : { $title }
testament-menu = 📜 <b>Tes testaments</b> pour « { $title } » : des ordres laissés à l’avance, que j’applique si tu n’es pas là. Lequel veux-tu ouvrir ?
testament-left = ✅ { $title } : <b>{ $what }</b>
absence-menu = 🧳 Jusqu’à quand t’absentes-tu de « { $title } » ? Je préviendrai le groupe, et la foudre t’épargnera d’ici là.
absence-noted = 🧳 Absence notée jusqu’à { $until }. Le groupe est prévenu. Je ne t’enverrai pas les choix qui ferment avant ton retour ; /moi te les propose quand même.
absence-over = 👋 Bon retour ! Le groupe est prévenu.
button-until = jusqu’à { $until }
button-back-again = 👋 Je suis de retour
button-still-here = 👋 Je suis là
toast-here = Te voilà ! La foudre attendra.
games-signup = 🎲 <b>{ $title }</b> · { $book }, pas encore lancée.
games-running =
    🎲 <b>{ $title }</b> · { $book }, { $phase }, { $paused ->
        [1] en pause
       *[0] jusqu’à { $until }
    }.{ $owed ->
        [0] { "" }
        [one] { " " }⏰ Un choix t’attend.
       *[other] { " " }⏰ { $owed } choix t’attendent.
    }
