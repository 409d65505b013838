# Special games: their file, their new cards, and what can be wrong with a file.

refused-file-too-large = Le fichier dépasse { $most } ko.
refused-file-not-toml = Ce n’est pas du TOML valide ({ $detail }). Un texte se met entre guillemets droits : nom = "texte".
refused-file-missing-key = Il manque la clé « { $key } ».
refused-file-unknown-key = Je ne connais pas la clé « { $key } ».
refused-file-wrong-kind = « { $key } » attend { $kind ->
        [text] un texte entre guillemets.
        [list] une liste, entre crochets.
        [table] une table.
        [switch] true ou false.
       *[number] un nombre entier.
    }
refused-file-too-deep = Le fichier imbrique plus de { $most } niveaux.
refused-file-not-text = Ce n’est pas un fichier texte. Enregistre-le en texte brut, avec l’extension .toml.
refused-file-too-long = « { $key } » dépasse { $most } caractères.
refused-file-empty = Le fichier est vide.
refused-too-many-cards = { $most } nouvelles cartes au plus.
refused-card-name-taken = Le nom « { $value } » est vide, ou déjà pris par une carte ou un ordre.
refused-no-such-limit = Je ne peux pas limiter « { $value } ».{ $names_count ->
        [0] { " " }Cette carte n’a aucun pouvoir qui se compte.
       *[other] { " " }Au choix : { $names }.
    }
refused-unknown-move = Je ne connais pas le coup « { $value } ».
refused-deck-two-couples = Une seule carte peut former le couple.
refused-deck-no-room = Les nouvelles cartes ne tiennent pas dans une composition de { $count } joueurs.
refused-order-too-long = Cet ordre est trop long : mille caractères au plus.
