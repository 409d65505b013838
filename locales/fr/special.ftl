# Special games: their file, their new cards, and what can be wrong with a file.

setup-special = 📎 Partie spéciale
special-how =
    📎 <b>Une partie spéciale pour « { $title } »</b>

    Elle tient dans un fichier texte : ton histoire d’ouverture, tes règles maison, ta composition, tes propres cartes, tes scènes. Voici trois exemples, puis deux livres entiers, où tu peux inventer des pouvoirs et des camps. Modifie celui que tu préfères, ou garde-le tel quel, et <b>envoie-le-moi ici</b>.
special-example = <b>{ $title }</b> · { $book }, { $mj ->
        [1] avec un MJ qui règle des ordres libres.
       *[0] avec ou sans MJ.
    }
special-whole-book = <b>{ $book }</b> · le livre entier, avec tous ses camps et toutes ses cartes.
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
special-also-wrong = À revoir aussi : { $lines_count ->
        [one] la ligne
       *[other] les lignes
    } { $lines }.
special-unchanged = Rien n’a changé : corrige-le, puis renvoie-le.
lobby-special = ✨ Partie spéciale : <b>{ $title }</b>
lobby-new-cards = 🆕 { $names_count ->
        [one] Nouvelle carte
       *[other] Nouvelles cartes
    } : { $names }.
lobby-many-new-cards = 🆕 { $count } nouvelles cartes : /regles les décrit.
rules-new-sides = 🆕 <b>Les camps propres à cette partie</b>
rules-too-many-new = 🆕 Cette partie a ses propres règles, trop longues pour tenir ici : lisez-les avant de la rejoindre.
deck-so-far = 🃏 { $names }
refused-book-needs-a-file = Le livre « libre » n’a ni camp ni carte : il s’écrit dans un fichier. Tape /nouvelle, puis touche « Partie spéciale ».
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

refused-new-card-not-dealt = La carte « { $card } » a été annoncée, mais elle manque à la composition. Ajoute-la avant de lancer la partie.
refused-needs-an-mj = Une carte de cette partie donne des ordres libres : il lui faut un MJ qui ne joue pas.
refused-nothing-to-set-up = Ce fichier sert à une partie que tu prépares, et tu n’en prépares aucune. Tape /nouvelle dans ton groupe, puis renvoie-le.
refused-no-download = Telegram ne m’a pas remis ce fichier. Renvoie-le.

## What can be wrong with a file

refused-file-too-large = Le fichier dépasse { $most } ko.
refused-file-not-toml = Ce n’est pas du TOML valide : { $cause ->
        [bare] un texte se met entre guillemets droits.
        [curly] ces guillemets sont typographiques, et il en faut des droits.
        [open-text] un guillemet n’est pas refermé sur cette ligne. Un texte de plusieurs lignes se met entre trois guillemets.
        [open-long-text] les trois guillemets qui ouvrent ce texte ne sont pas refermés.
        [several-lines] un texte de plusieurs lignes se met entre trois guillemets.
        [inner-quote] un guillemet placé dans le texte le ferme trop tôt. Fais-le précéder de \, ou prends des « chevrons ».
        [after-text] la ligne continue après le guillemet qui ferme le texte.
        [backslash] dans un texte, une barre oblique inverse se double.
        [invisible] cette ligne contient un caractère invisible. Tape-la de nouveau.
        [comma] il manque une virgule.
        [extra] il y a un signe en trop.
        [open-list] le crochet qui ouvre cette liste n’est pas refermé.
        [no-brackets] une liste se met entre crochets.
        [braces] des accolades s’ouvrent et se ferment sur la même ligne.
        [no-value] il manque une valeur après le signe =.
        [switch] true et false s’écrivent en minuscules.
        [decimal] un nombre décimal prend un point.
        [equals] une clé est suivie du signe =.
        [comment] un commentaire commence par #.
        [header] un en-tête est seul sur sa ligne, entre crochets.
       *[line] une ligne est soit clé = valeur, soit un [en-tête], soit un # commentaire.
    }{ $has_fix ->
        [1] { " " }Écris : <code>{ $fix }</code>
       *[0] { "" }
    }
refused-file-missing-key = Il manque la clé « { $key } ».
refused-file-unknown-key = Je ne connais pas la clé « { $key } ». Au choix : { $allowed }.
refused-file-misspelt-key = Je ne connais pas la clé « { $key } ». Écris : <code>{ $fix }</code>
refused-file-key-goes-first = « { $key } » se place en haut du fichier, avant le premier en-tête entre crochets : remonte cette ligne.
refused-file-key-goes-under = « { $key } » se place sous l’en-tête <code>{ $header }</code>.
refused-file-twice = « { $key } » figure deux fois.{ $key ->
        [name] { " " }Il manque sans doute un en-tête au-dessus de cette ligne : chaque carte a son <code>[[card]]</code>.
       *[other] { " " }N’en garde qu’une.
    }
refused-file-twice-in-braces = Cette ligne donne une clé pour la deuxième fois.
refused-file-wrong-kind = « { $key } » attend { $kind ->
        [text] un texte entre guillemets.
        [text-items] une liste de textes, chacun entre guillemets.
        [list] une liste, entre crochets.
        [table] un en-tête entre crochets, suivi de lignes clé = valeur.
        [table-items] un en-tête <code>[[{ $key }]]</code>, suivi de lignes clé = valeur.
        [switch] true ou false.
       *[number] un nombre.
    }
refused-file-too-many-keys = Le fichier compte plus de { $most } clés, tables et listes.
refused-file-too-many-values = Les listes du fichier comptent plus de { $most } valeurs.
refused-file-long-word = Ce nombre ou ce mot dépasse { $most } caractères.
refused-misspelt-card = Je ne connais pas la carte « { $value } ». Voulais-tu dire « { $near } » ?
refused-misspelt-power = Je ne connais ni carte ni pouvoir « { $value } ». Voulais-tu dire « { $near } » ?
refused-unknown-power = Je ne connais ni carte ni pouvoir « { $value } ». Ces cartes prêtent leurs pouvoirs : { $cards }.
refused-nothing-to-lend = « { $value } » n’a aucun pouvoir à prêter. Ces cartes en ont : { $cards }.
refused-no-such-moment = Un ordre libre se donne de "nuit" ou de "jour", et non « { $value } ».
refused-question-without-order = « ask » est la question d’un ordre libre, et cette carte n’en donne pas. Ajoute <code>order = "nuit"</code> ou <code>order = "jour"</code>.
refused-card-without-text = Le texte de cette carte est vide : écris ce que lira son joueur.
refused-card-left-out = La carte « { $value } » manque à la composition : elle serait annoncée, et jamais distribuée. Ajoute-la à « deck », ou retire-la du fichier.
refused-deck-length = Il faut une carte par joueur, soit de { $least } à { $most }, et la composition en compte { $count }.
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
