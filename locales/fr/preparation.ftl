# Preparing a table: its start date, cards dealt by hand, a charter, and a second MJ.

button-prepare = { $mj ->
        [1] 🎩 Préparer la table
       *[0] 📅 Date de début
    }
prepare-title = 🛠 <b>Préparation de « { $title } »</b>
refused-mj-prepares = Cela demande un MJ qui ne joue pas, et cette partie n’en a pas.

## The start date

button-start-date = 📅 Choisir la date de début
button-no-start-date = 🗑 Retirer la date
prepare-no-start = 📅 Pas de date de début : tu lances la partie quand tu veux.
lobby-start = 📅 Début : { $at }, sauf si l’hôte lance plus tôt.
start-day = EEE d MMM
start-hour = HH'h'mm
start-which-day = 📅 Quel jour ? Je distribuerai les cartes moi-même, si la table est prête.
start-which-hour = 📅 { $day } : à quelle heure ({ $zone }) ?
announced-start-set = 📅 La partie commencera { $at }.
announced-start-dropped = 📅 La partie n’a plus de date de début : l’hôte la lancera.
announced-start-missed = 📅 <b>L’heure du début est arrivée, mais je ne peux pas distribuer</b> : { $why ->
        [signup-not-open] les inscriptions ne sont pas ouvertes.
        [table-size] il n’y a pas assez de joueurs ({ $count }).
        [deck-size] il n’y a pas autant de cartes que de joueurs.
       *[other] la table n’est pas prête.
    } L’hôte peut choisir une autre date, ou taper /lancer.
refused-start-date = Choisis un moment à venir, dans les { $days } jours.

## Cards dealt by hand

lobby-by-hand = 🤲 Le MJ peut distribuer à la main tout ou partie des cartes.
button-by-hand = 🤲 Distribuer à la main
button-by-chance = 🎲 Au hasard
prepare-by-hand = 🤲 Cartes données à la main : { $count }.
hands-title = 🤲 <b>Distribution à la main.</b> { $count ->
        [0] Personne n’est encore sur la liste.
       *[other] Touche un nom pour choisir sa carte ; les autres seront tirées au sort. La table sait que tu le peux, et seule la chronique dira si tu l’as fait.
    }
hand-chosen = • <b>{ $who }</b> : { $card }
hand-which-card = 🤲 Quelle carte pour <b>{ $who }</b> ?
refused-hand-taken = Cette carte est déjà donnée, ou n’est plus dans la composition.
refused-hand-not-in-deck = La composition ne contient pas assez de fois cette carte : { $card }.
refused-deal-is-private = Les cartes ne peuvent pas être distribuées ainsi. Le MJ en verra la raison en privé : « Préparer la table », puis « Distribuer à la main ».

## The charter

button-charter = 📜 Ma charte
button-no-charter = 🗑 Retirer la charte
button-adopt-charter = 📜 Afficher cette charte au groupe
prepare-charter = 📜 { $has_one ->
        [1] Ta charte est affichée avec les inscriptions.
       *[0] Pas de charte à toi.
    }
lobby-charter = 📜 <b>La charte du MJ, que l’on accepte en jouant :</b>
    { $text }
charter-how = Écris-moi ta charte en un message, de { $most } caractères au plus. Je te la montrerai avant de l’afficher.
charter-sure = <b>J’affiche ceci aux inscriptions de « { $title } » ?</b> Personne ne l’a encore lu.
announced-charter-changed = 📜 { $has_one ->
        [1] <b>Le MJ change sa charte.</b> Qui ne l’accepte pas peut encore se retirer.
            { $text }
       *[0] Le MJ retire sa charte.
    }
refused-charter-too-long = Cette charte fait { $count } caractères, pour { $most } au plus. Envoie-m’en une plus courte.

## The second MJ

button-second-mj = 🎩 Second MJ
lobby-second-mj = 🎩 Second MJ : { $who }
second-mj-how = 🎩 <b>Un second MJ</b> voit et peut tout comme toi, et ne pourra jamais jouer dans cette partie. Je lance un appel dans le groupe ; chaque volontaire te sera présenté ici, et c’est toi qui nommes.
button-call-second-mj = 📣 Lancer l’appel dans le groupe
second-mj-called = 📣 L’appel est dans le groupe. Je te présenterai ici chaque volontaire.
second-mj-wanted = 🎩 <b>{ $host } cherche un second MJ</b>, qui verra toutes les cartes et ne jouera pas.
button-be-second-mj = 🎩 Me proposer
second-mj-terms = 🎩 <b>Second MJ de « { $title } »</b> : si { $host } te nomme, tu verras toutes les cartes et tous les salons, avec la même console et les mêmes alertes. Tu ne pourras plus jamais jouer dans cette partie, même sur le banc, même après avoir quitté ce rôle.
button-consent = ✅ J’accepte
second-mj-consented = 🎩 C’est transmis à { $host }. Je t’écris si son choix se porte sur toi.
second-mj-candidate = 🎩 <b>{ $who }</b> accepte d’être second MJ de « { $title } », et verrait alors tous ses secrets.
button-name-second-mj = 🎩 Nommer { $who }
second-mj-named = 🎩 <b>Te voilà second MJ de « { $title } ».</b> Pendant la partie, /mj ouvre ta console.
second-mj-is = 🎩 Second MJ : <b>{ $who }</b>. Quitter ce rôle ferme sa console, et ne permet pas de jouer.
button-dismiss = { $own ->
        [1] Quitter ce rôle
       *[0] Retirer ce rôle à { $who }
    }
second-mj-dismissed = 🎩 La partie n’a plus de second MJ.
other-mj-acted = 🎩 <b>{ $who }</b> vient d’agir dans « { $title } » :
    { $what }
announced-second-mj = 🎩 <b>{ $who }</b> devient second MJ, et verra toutes les cartes.
announced-second-mj-gone = 🎩 <b>{ $who }</b> n’est plus second MJ.
refused-already-mj = Tu es déjà MJ de cette partie.
refused-second-mj-exists = Cette partie a déjà un second MJ : { $who }.
refused-second-mj-has-a-stake = Un MJ voit toutes les cartes : ce ne peut pas être quelqu’un qui est sur la liste ou sur le banc, ni qui a tenu un siège.
refused-no-consent = Cette personne ne se propose plus.
