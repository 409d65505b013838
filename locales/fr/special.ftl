# Special games: their file, their new cards, and what can be wrong with a file.

setup-special = 📎 Partie spéciale
special-how =
    📎 <b>Une partie spéciale pour « { $title } »</b>

    Elle tient dans un fichier texte : ton histoire d’ouverture, tes règles maison, ta composition, tes propres cartes. Voici deux exemples. Modifie celui que tu préfères, ou garde-le tel quel, et <b>envoie-le-moi ici</b>.
special-example = <b>{ $title }</b> · { $book }, { $mj ->
        [1] avec un MJ qui règle des ordres libres.
       *[0] avec ou sans MJ.
    }
special-taken = ✅ Fichier adopté pour « { $title } ».{ $mj ->
        [1] { " " }Tu en es le MJ, sans jouer.
       *[0] { "" }
    } { $stage ->
        [setup] Retourne dans le groupe, et touche « Ouvrir les inscriptions ».
       *[signup] Le groupe en est prévenu.
    } Un autre fichier remplacerait celui-ci.
special-wrong =
    ❌ { $line ->
        [0] <b>Je ne peux pas lire ce fichier.</b>
       *[other] <b>Ligne { NUMBER($line, useGrouping: 0) } du fichier.</b>
    } { $cause }
    Rien n’a changé : corrige-le, puis renvoie-le.
poster-special = ✨ Partie spéciale : <b>{ $title }</b>
poster-new-cards = 🆕 { $names_count ->
        [one] Nouvelle carte
       *[other] Nouvelles cartes
    } : { $names }.
rules-new-cards = 🆕 <b>{ $count ->
        [one] La nouvelle carte
       *[other] Les nouvelles cartes
    } de cette partie</b>
rules-new-card =
    🃏 <b>{ $card }</b> · { $side }
    { $rule }
announced-story = 📜 { $text }
free-order = { $question }
    Ton ordre ira au MJ, qui en décidera.

refused-needs-an-mj = Une carte de cette partie donne des ordres libres : il lui faut un MJ qui ne joue pas.
refused-nothing-to-set-up = Ce fichier sert à une partie que tu prépares, et tu n’en prépares aucune. Tape /nouvelle dans ton groupe, puis renvoie-le.
refused-no-download = Telegram ne m’a pas remis ce fichier. Renvoie-le.

## What can be wrong with a file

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
