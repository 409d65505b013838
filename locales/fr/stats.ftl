# Statistics, and being forgotten.

command-stats = Le palmarès
command-forget = Effacer mes données
refused-no-stats = Pas encore de statistiques : je ne compte que les parties jouées jusqu’au bout.
refused-no-such-player = { $count ->
        [0] Personne n’a fini de partie ici sous le nom de « { $value } ».
       *[other] Plusieurs joueurs s’appellent « { $value } ».
    } Chacun peut taper /stats moi.
stats-group = 📊 <b>{ $count } { $count ->
        [one] partie terminée
       *[other] parties terminées
    }</b> dans ce groupe. Nuits par partie : { $rounds }.
stats-book = 📖 <b>{ $book }</b> ({ $count })
stats-wins = • { $name } : { $count } { $count ->
        [one] victoire
       *[other] victoires
    }
stats-draws = • sans vainqueur : { $count }
stats-ranking = 🏆 <b>Palmarès</b>, en victoires sur parties jouées
stats-rank = { $who } : { $won } sur { $count }
stats-player =
    📊 <b>{ $who }</b>
    Parties terminées : { $count }. Gagnées : { $won }. Finies en vie : { $alive }.
stats-side = • avec { $name } : { $won } { $won ->
        [one] victoire
       *[other] victoires
    } sur { $count }
refused-still-in-a-game = Tu figures encore dans la partie de « { $title } ». Je pourrai t’oublier quand elle sera finie.
forget-confirm = 🧽 Si tu confirmes, j’efface tes réglages et tes statistiques. Dans mes archives, ton nom est remplacé par « Anon » et les salons de tes parties sont vidés. C’est définitif. Les messages et fichiers déjà envoyés restent dans Telegram.
button-forget = 🧽 Tout effacer
forgotten = C’est fait : je ne sais plus rien de toi. Les dernières traces quitteront mon disque d’ici { $minutes } minutes. Seules restent les sauvegardes que la personne qui m’héberge aurait faites.
