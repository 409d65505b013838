# A player's own affairs.

which-game = <i>« { $title } »</i>
recap-takes-over = 🔁 <b>Un siège s’est libéré : tu joues désormais sous le nom de { $who }.</b> Voici sa carte, et tout ce qui lui a été dit.
recap-seat = { $life ->
        [alive] 🙂 Tu joues sous le nom de <b>{ $who }</b>, et tu es en vie.
       *[dead] ☠️ Tu jouais sous le nom de <b>{ $who }</b>.
    }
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
testament-menu = 📜 <b>Tes testaments</b> pour « { $title } » : des ordres laissés à l’avance, que j’applique si tu n’es pas là. Lequel veux-tu ouvrir ?
testament-left = ✅ { $title } : <b>{ $what }</b>
absence-menu = 🧳 Jusqu’à quand t’absentes-tu de « { $title } » ? Je préviendrai le groupe, et la foudre t’épargnera d’ici là.
absence-noted = 🧳 Absence notée jusqu’à { $until }. Le groupe est prévenu.
absence-over = 👋 Bon retour ! Le groupe est prévenu.
button-until = jusqu’à { $until }
button-back-again = 👋 Je suis de retour
button-still-here = 👋 Je suis là
toast-here = Te voilà ! La foudre attendra.
games-signup = 🎲 <b>{ $title }</b> · { $book }, pas encore lancée.
games-running =
    🎲 <b>{ $title }</b> · { $book }, { $phase }, jusqu’à { $until }.{ $owed ->
        [0] { "" }
        [one] { " " }⏰ Un choix t’attend.
       *[other] { " " }⏰ { $owed } choix t’attendent.
    }
