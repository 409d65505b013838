# The bot's own words: arrival, set-up, sign-up, commands and menus.

## Arrival and help

welcome-group = 👋 Bonjour ! Je suis <b>Conseil</b>, maître du jeu pour parties de loup-garou au long cours, comme sur un forum. Le conseil se tient ici, les secrets passent en privé, et je tiens les horloges.
lacks-heading = Boutons et commandes suffisent pour jouer. Nommé administrateur, je ferais mieux :
lacks-reading = • Tant que vos messages ne me parviennent pas, « Je vote #Nom# » ne compte pas, et la foudre ne frappe personne.
lacks-pinning = • Sans le droit d’épingler, le tableau des votes se perd dans le fil (/etat le retrouve).
lacks-deleting = • Sans le droit de supprimer, je ne peux pas faire taire les morts.
lacks-nothing = J’ai tous les droits qu’il me faut.
button-new-game = 🎲 Nouvelle partie
button-add-to-group = ➕ M’ajouter à un groupe
help-group =
    <b>Conseil</b> mène votre partie de loup-garou : le jour, vous débattez et votez ici ; la nuit, tout se passe en privé.

    /nouvelle : préparer une partie
    /lancer : distribuer les cartes (l’hôte)
    { $reads ->
        [1] /vote Nom : voter, comme avec les boutons ou « Je vote #Nom# »
       *[0] /vote@{ $bot } Nom : voter, comme avec les boutons
    }
    /etat : où en est la partie
    /votes : tous les votes du jour (/votes 2 pour le jour 2)
    /regles : les règles (/regles carte pour une carte)
    /chronique, /stats : après la partie

    L’hôte et les administrateurs : /pause, /reprendre, /prolonger 12h, /remplacer, /hote, /arreter, /langue, /reglages.
    En privé : /moi, /testament, /absent.
help-private =
    Je suis <b>Conseil</b>, maître du jeu pour parties de loup-garou au long cours. Pour jouer, ajoute-moi à un groupe et tape /nouvelle, ou touche « Rejoindre » sous une inscription.

    /moi : ta carte, ce que tu sais, tes choix ouverts
    /testament : laisser tes ordres à l’avance
    /absent : prévenir d’une absence
    /parties : tes parties
    /regles : les règles et les cartes
    /langue : ta langue
    /abandon : quitter une partie
    /mj : écrire au MJ, ou ta console si c’est toi
    /stats, /chronique : tes parties terminées
    /oublier : effacer tes données

    Si tu as un salon secret, ce que tu m’écris y est transmis.
command-new = Préparer une partie
command-begin = Distribuer les cartes
command-vote = Voter
command-status = Où en est la partie
command-votes = Tous les votes d’un jour
command-rules = Les règles et les cartes
command-language = Changer de langue
command-help = Comment jouer
command-me = Ma carte, ce que je sais, mes choix
command-testament = Laisser mes ordres à l’avance
command-away = Prévenir d’une absence
command-games = Mes parties
command-resign = Quitter une partie
ask-in-private = Cela se demande en privé.
answered-in-private = Je te réponds en privé.
button-open-chat = 💬 Ouvrir la conversation
language-private = Dans quelle langue dois-je t’écrire ?
language-group = Dans quelle langue dois-je mener les parties de ce groupe ?
language-set = Entendu, je parle français.
rules-title = 📖 <b>{ $book }</b>
rules-shelf = 📚 Quel livre veux-tu ouvrir ?
rules-card =
    🃏 <b>{ $name }</b>

    { $rule }

    <b>Camp :</b> { $side }.
    <b>Pour gagner :</b> { $goal }
button-read-cards = 🃏 Lire les cartes en privé
button-other-books = 📚 Autres livres

## Set-up and sign-up

poster-title = 🎲 <b>{ $book }</b> · { $stage ->
        [setup] préparation
        [signup] inscriptions ouvertes
        [running] partie en cours
       *[over] partie terminée
    }
poster-host = { $mj ->
        [1] 🎩 MJ, sans jouer : { $host }
       *[0] 🎩 Hôte : { $host }
    }
poster-speed = ⏩ Le tout { $speed } fois plus vite.
time-of-day = { $hours }h{ $minutes }
poster-hour = 🕰 Fin des votes à { $hour } ({ $zone }).
poster-deck = 🃏 Composition choisie par l’hôte : { $count } cartes.
poster-open-deck = 🃏 Composition choisie par l’hôte, { $count } cartes : { $names }.
poster-length = ⌛ Durée probable : { $length } à { $players } joueurs.
length-in-days = { $days } jours
poster-players = { $names_count ->
        [0] 👥 Personne pour l’instant.
       *[other] 👥 <b>Joueurs ({ $names_count }) :</b> { $names }
    }
poster-bench = 🪑 Remplaçants : { $names }
poster-how = Touchez « Rejoindre », puis « Démarrer » si Telegram le demande : c’est en privé que je donne les cartes. { $exactly ->
        [0] À partir de { $least } joueurs
       *[other] À { $exactly } joueurs
    }, { $host } peut lancer la partie.
poster-cancelled = Cette partie est annulée. /nouvelle en ouvre une autre.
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

## The council

button-blank = ⚪️ Blanc
button-ready = ⏩ Prêt
button-vote-here = 🗳 Voter d’ici
toast-voted = { $target ->
        [blank] Vote blanc enregistré.
       *[other] Vote enregistré { $day ->
            [0] pour
           *[other] contre
        } { $target }.
    }
toast-forbidden-vote = Voter contre { $who } t’est interdit : ton bulletin compterait blanc toute la journée. Touche encore ce nom pour le faire quand même.
toast-ready = { $ready ->
        [1] C’est noté. Si tous les vivants en font autant, on avance. Personne ne voit qui est prêt.
       *[0] C’est noté, tu veux encore du temps.
    }
unknown-name = Je ne sais pas qui tu désignes, donc rien n’est compté. L’un de ceux-ci ?
edits-do-not-count = Un message modifié ne compte pas. Pour voter ou cibler, envoie un nouveau message.
hunt-is-private = Une cible ne compte qu’ici, en privé, jamais dans le groupe.
dead-do-not-speak = 🤫 Les morts ne parlent pas au conseil : j’ai retiré ton message de « { $title } ». /moi te dit où tu peux parler.
dead-edit-too-old = 🤫 Les morts ne parlent pas au conseil. Si tu viens de modifier un ancien message dans « { $title } », supprime-le : il est trop vieux pour que je le retire.
votes-none = Aucun vote public le jour { $day }.
history-heading = <b>· { $phase } ·</b>
history-order = ✦ { $title } : { $what }

## A player's own affairs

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

## Rooms

held-which-room = Dans quel salon dois-je transmettre ce message ?
held-which-hunt = Tu chasses dans plusieurs parties cette nuit : ouvre celle que tu veux.
held-looks-like-an-order = Cela ressemble à un ordre, mais je ne l’ai pas compté. /moi rouvre tes choix et leurs boutons.
held-not-sent = <i>Ton message n’a encore été transmis à personne.</i>
held-discarded = Message oublié : personne ne le lira.
button-send-to = 💬 Envoyer : { $room }
button-discard = 🗑 Ne pas envoyer
button-vote-in-public = 🗳 Voter publiquement : { $target }
button-mute = { $muted ->
        [1] 🔔 Rétablir : { $room }
       *[0] 🔕 Mettre en sourdine : { $room }
    }
toast-muted = { $muted ->
        [1] { $room } : tu n’en recevras plus les messages.
       *[0] { $room } : tu en recevras de nouveau les messages.
    }
held-unknown-reply = Le message auquel tu réponds ne mène à aucun salon qui te soit ouvert : rien n’a été transmis.
held-dropped = ⚠️ Je ne garde que { $most } messages en attente. Le plus ancien, « { $text } », ne sera transmis à personne.
relayed = { $sign } Message transmis : <b>{ $room }</b>.
relayed-and-remembered = { $sign } Message transmis : <b>{ $room }</b>. Les suivants iront au même endroit, marqués de ce signe. Après 10 minutes de silence, ou si l’on t’écrit d’ailleurs, je te redemanderai.
sent-bare = Ici, le texte passe sans sa mise en forme ni ses liens.
edit-not-sent = Personne ne verra cette modification, et elle ne change rien. Envoie un nouveau message.
button-write-to-mj = 🎩 Écrire au MJ
mj-line-open = 🎩 <b>Écris ta question ici</b>, dans les 10 minutes : seul le MJ la lira. La console, elle, est réservée au MJ.
which-mj = 🎩 Au MJ de quelle partie veux-tu écrire ? Rien n’a encore été transmis.
