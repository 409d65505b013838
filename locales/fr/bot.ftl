# The bot's own words: arrival, help and menus.

welcome-group = 👋 Bonjour ! Je suis <b>Conseil</b>, maître du jeu pour parties de loup-garou au long cours, comme sur un forum. Le conseil se tient ici, les secrets passent en privé, et je tiens les horloges.
lacks-heading = Boutons et commandes suffisent pour jouer. Nommé administrateur, je ferais mieux :
lacks-reading = • Tant que vos messages ne me parviennent pas, « Je vote #Nom# » ne compte pas, et la foudre ne frappe personne.
lacks-pinning = • Sans le droit d’épingler, le tableau des votes se perd dans le fil (/etat le retrouve).
lacks-deleting = • Sans le droit de supprimer, je ne peux pas faire taire les morts, ni tenir une nuit silencieuse ou un fil réservé aux joueurs.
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
    /devote : retirer son vote
    /etat : où en est la partie
    /votes : tous les votes du jour (/votes 2 pour le jour 2, /votes Nom pour un joueur)
    /posts Nom : relire ses messages, en privé
    /regles : les règles (/regles carte pour une carte)
    /chronique, /stats : après la partie

    L’hôte et les administrateurs : /pause, /reprendre, /prolonger 12h, /remplacer, /exclure, /hote, /arreter, /langue, /reglages.
    En privé : /moi, /testament, /absent.
help-private =
    Je suis <b>Conseil</b>, maître du jeu pour parties de loup-garou au long cours. Pour jouer, ajoute-moi à un groupe et tape /nouvelle, ou touche « Rejoindre » sous une inscription.

    /moi : ce que tu dois faire, ce que tu as manqué, ta carte
    /posts Nom, /votes Nom : relire un joueur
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
command-unvote = Retirer mon vote
command-status = Où en est la partie
command-votes = Les votes d’un jour ou d’un joueur
command-rules = Les règles et les cartes
command-language = Changer de langue
command-help = Comment jouer
command-me = À faire, quoi de neuf, ma carte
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
