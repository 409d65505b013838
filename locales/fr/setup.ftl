# Setting a game up, and joining it.

## Set-up and sign-up

lobby-title = 🎲 <b>{ $book }</b> · { $stage ->
        [setup] préparation
        [signup] inscriptions ouvertes
        [running] partie en cours
       *[over] partie terminée
    }
lobby-host = { $mj ->
        [1] 🎩 MJ, sans jouer : { $host }
       *[0] 🎩 Hôte : { $host }
    }
lobby-lengths = ⏱ Rythme sur mesure : jours de { $day }, nuits de { $night }.
lobby-speed = ⏩ Vitesse × { $speed }, déjà comptée dans ces durées.
lobby-no-hour = 🕰 Pas d’heure fixe : chaque étape commence quand la précédente finit.
time-of-day = { $hours }h{ $minutes }
lobby-hour = 🕰 Fin des votes à { $hour } ({ $zone }).
lobby-deck = 🃏 Composition choisie par l’hôte : { $count } cartes.
lobby-open-deck = 🃏 Composition choisie par l’hôte, { $count } cartes : { $names }.
lobby-length = ⌛ Durée probable : { $length } à { $players } joueurs.
length-in-days = { $days } jours
lobby-players = { $names_count ->
        [0] 👥 Personne pour l’instant.
       *[other] 👥 <b>Joueurs ({ $names_count }) :</b> { $names }
    }
lobby-bench = 🪑 Remplaçants : { $names }
lobby-how = Touchez « Rejoindre », puis « Démarrer » si Telegram le demande : c’est en privé que je donne les cartes. { $exactly ->
        [0] À partir de { $least } joueurs
       *[other] À { $exactly } joueurs
    }, { $host } peut lancer la partie.
lobby-short-deck = ⚠️ { $count } joueurs pour { $cards } cartes : avant de lancer, { $host } doit compléter la composition ou raccourcir la liste. On peut toujours toucher « Rejoindre ».
lobby-cancelled = Cette partie est annulée. /nouvelle en ouvre une autre.
pace-forum = Forum
    .summary = 🐢 Rythme forum : jours de 48 h, nuits de 23 h 30.
pace-express = Express
    .summary = 🐇 Rythme express : un jour et une nuit toutes les 24 h.
pace-soiree = Soirée
    .summary = 🔥 Rythme soirée : jours de 8 min, nuits de 4 min.
option-lightning = Foudre sur les absents : { $value }
setup-how = { $page ->
        [book] { $host }, quel livre ?
        [pace] { $host }, quel rythme ?
        [hour] { $host }, à quelle heure les votes ferment-ils ?
        [timezone] { $host }, dans quel fuseau horaire ?
        [options] { $host }, touche une option pour la changer.
        [customs] { $host }, touche un usage pour l’adopter ou y renoncer.
        [drop-file] ⚠️ { $host }, passer à { $book } abandonne ta partie spéciale : son histoire, ses cartes, sa composition et tout ce que son fichier a réglé.
        [drop-deck] ⚠️ { $host }, passer à { $book } efface la composition que tu as choisie.
        [lang] { $host }, dans quelle langue ?
       *[main] { $host }, règle ce que tu veux, puis ouvre les inscriptions.
    }
setup-page-book = 📖 Livre
setup-page-pace = ⏱ Rythme
setup-page-hour = 🕰 Heure
setup-page-timezone = 🌍 Fuseau
setup-page-options = ⚙️ Options
setup-page-lang = 💬 Langue
setup-deck = 🃏 Composition
setup-mj = { $mj ->
        [1] 🙋 Jouer plutôt qu’être MJ
       *[0] 🎩 Être MJ, sans jouer
    }
deck-editor =
    🃏 <b>Composition</b>
    { $count ->
        [0] Pour l’instant, je la tire moi-même au sort, selon le nombre de joueurs. Touche des cartes pour imposer la tienne.
       *[other] Cartes choisies : { $count }. Joueurs inscrits : { $players }. Au lancement, il faudra une carte par joueur.
    }
deck-side = { $sign } { $side } : { $count }
deck-sides-drawn = 🔴 { $side } : tirés au sort au lancement, quelle que soit la carte.
deck-is-short = ⚠️ { $host }, « { $title } » compte maintenant { $count } joueurs pour { $cards } cartes. Ajoute une carte, ou retire quelqu’un avec /exclure dans le groupe.
button-change-book = Passer à { $book }
button-keep-book = ↩️ Ne rien changer
deck-is-public = Comme tu joues, tout le groupe verra la composition que tu choisis. Seul un MJ la garde secrète.
button-proposed-deck = 🎲 Laisser Conseil choisir
button-open-signup = ✅ Ouvrir les inscriptions
button-cancel = Annuler
button-join = ✋ Rejoindre
button-leave = Me retirer
button-begin = ▶️ Lancer
button-substitute = 🪑 Devenir remplaçant
joined = ✋ Tu as ta place dans la partie de « { $title } ». Ta carte arrivera ici dès que l’hôte la lancera. En attendant : /regles.
joined-bench = 🪑 Tu es sur le banc des remplaçants de « { $title } ». Je t’écris ici si un siège se libère.
told-seat-name = 🏷 Dans la partie de « { $title } », tu t’appelles <b>{ $who }</b> : c’est ce nom qui te désigne dans les votes et les annonces.
told-off-the-bench = ✋ Un siège s’est libéré dans la partie de « { $title } » : il est à toi, sous le nom de <b>{ $who }</b>. Ta carte arrivera ici dès que l’hôte la lancera.
told-off-the-list = 🚪 { $why ->
        [left] Tu n’es plus dans le groupe « { $title } » : je te retire de la liste de sa partie. Si tu y reviens, tu pourras te réinscrire.
       *[removed] L’hôte ou un administrateur a retiré ton nom de la liste de « { $title } ».
    }
leave-the-list = Tu es sur la liste de « { $title } », sans carte pour l’instant.
toast-left = C’est noté, je te retire de la liste.

## A group's defaults

command-settings = Réglages par défaut du groupe
defaults-title = 🛠 <b>Réglages du groupe</b> : chaque nouvelle partie part de là.
    📖 { $book }
defaults-host = { $mj ->
        [1] 🎩 L’hôte est MJ, sans jouer
       *[0] 🙋 L’hôte joue
    }
button-reset = ↩️ Réinitialiser
button-finished = ✅ Terminé
refused-not-admin = Seuls les administrateurs du groupe peuvent faire cela.
refused-too-many-hosted = Tu es déjà l’hôte de { $most } parties, et c’est le maximum. /parties en donne la liste.
refused-too-many-joined = Tu es déjà dans { $most } parties, et c’est le maximum. /parties en donne la liste.

## Games

refused-no-game = Aucune partie en cours ici. /nouvelle en ouvre une.
refused-game-exists = Une partie est déjà ouverte ici. /arreter y met fin.
refused-signup-exists = Une partie est déjà ouverte ici : je viens d’en remettre l’annonce. /arreter l’annule.
refused-not-in-the-group = Cette partie est réservée aux membres de son groupe. Rejoins-le d’abord, puis touche de nouveau le bouton.
refused-not-begun = La partie n’a pas encore commencé. L’hôte la lance avec /lancer.
refused-begun = La partie a déjà commencé.
refused-signup-not-open = Les inscriptions ne sont pas encore ouvertes.
refused-already-joined = Tu es déjà sur la liste.
refused-mj-does-not-play = Tu es le MJ de cette partie : tu ne peux pas y jouer.
refused-was-replaced = Tu connais une carte de cette partie : tu ne peux pas y revenir.
refused-table-full = C’est complet : { $most } au plus.
refused-not-seated = Tu ne joues pas dans cette partie.
refused-no-seat = Tu ne joues dans aucune partie en cours. /aide explique comment commencer.
refused-not-host = Seul l’hôte de la partie peut faire cela.
refused-not-host-or-admin = Seuls l’hôte de la partie et les administrateurs du groupe peuvent faire cela.
refused-anonymous = Je ne sais pas qui se cache derrière un message anonyme. Écris sous ton nom, ou utilise les boutons.
refused-no-such-day = Indique un jour entre 0 et { $most }, par exemple /votes { $most }.
refused-group-only = Cela se fait dans le groupe de la partie.
refused-unknown-command = Je ne connais pas cette commande. /aide en donne la liste.
refused-unknown-button = Ce bouton ou ce lien ne mène plus nulle part.
refused-old-button = Ce bouton date d’une phase passée. /etat montre où en est la partie.
refused-fault = Une erreur m’a empêché de traiter cela : rien n’a été pris en compte. Réessaie dans un moment.

## Settings and decks

refused-unknown-book = Je ne connais pas le livre « { $value } ». Au choix : { $allowed }.
refused-unknown-card = Je ne connais pas la carte « { $value } ». Au choix : { $allowed }.
refused-unknown-option = Je ne connais pas l’option « { $key } ». Au choix : { $allowed }.
refused-wrong-value = « { $value } » ne convient pas pour { $key }. Au choix : { $allowed }.
refused-wrong-choice = « { $value } » ne convient pas pour { $key }. Au choix : { $choices }.
refused-table-size = Il faut de { $least } à { $most } joueurs, et il y en a { $count }.
refused-no-regular-hour = Cette partie n’aurait pas d’heure fixe : seuls les rythmes forum et express en ont une, sans vitesse ni durée d’étape modifiée. Renonce à l’heure, ou à ces réglages.
refused-deck-size = La composition compte { $cards } cartes pour { $count } joueurs : il en faut une par joueur.
refused-deck-twice = Cette carte ne peut sortir qu’une fois : { $card }.
refused-deck-no-pack = Dans cette composition, personne ne chasse la nuit.
refused-deck-only-pack = Dans cette composition, il n’y a que des chasseurs.
refused-deck-won = Avec cette composition, la partie serait gagnée dès la distribution.
