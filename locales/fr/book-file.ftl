# What can be wrong with the file of a written book.

special-warning = ⚠️ { $line ->
        [0] { $cause }
       *[other] <b>Ligne { NUMBER($line, useGrouping: 0) } du fichier.</b> { $cause }
    }
check-no-new-card = Ce fichier est correct. Il n’ajoute aucune carte à son livre.
refused-misspelt-book = Je ne connais pas le livre « { $value } ». Voulais-tu dire « { $near } » ?
refused-book-not-written = « { $key } » ne sert qu’aux livres écrits. Mets en haut du fichier <code>livre = "loups-garous"</code>, <code>"mafia"</code> ou <code>"libre"</code>.
refused-book-too-many = { $kind ->
        [side] Un livre compte { $most } camps au plus, avec ceux du livre de départ.
        [card] Un livre compte { $most } cartes au plus, avec celles du livre de départ.
        [tag] Un livre compte { $most } marques au plus.
       *[power] Une carte a { $most } pouvoirs au plus.
    }
refused-book-long-list = « { $key } » prend { $most } valeurs au plus.

## Names

refused-book-name-empty = Le nom « { $value } » ne contient ni lettre ni chiffre.
refused-book-name-reserved = « { $value } » est un mot des règles, et ne peut pas nommer { $kind ->
        [side] un camp.
        [card] une carte.
        [tag] une marque.
       *[power] un pouvoir.
    } Choisis un autre nom.
refused-book-name-twice = « { $value } » se confond avec « { $other } », plus haut dans le fichier. Majuscules, accents et article ne suffisent pas à distinguer deux { $kind ->
        [side] camps.
       *[card] cartes.
    }
refused-book-name-of-a-tag = « { $value } » est déjà une marque de ce livre. Choisis un autre nom.
refused-book-tag-is-a-name = « { $value } » est déjà une carte ou un camp, et ne peut pas nommer une marque.
refused-book-powers-share-name = Deux pouvoirs de cette carte s’appellent « { $value } », et un ordre ne dirait pas lequel. Donne à l’un son propre <code>nom</code>.
refused-book-misspelt-name = Je ne connais pas { $kind ->
        [side] le camp
        [card] la carte
        [tag] la marque
       *[name] la carte, le camp ou la marque
    } « { $value } ». Voulais-tu dire « { $near } » ?
refused-book-unknown-name = Je ne connais pas { $kind ->
        [side] le camp
        [card] la carte
        [tag] la marque
       *[name] la carte, le camp ou la marque
    } « { $value } ».{ $kind ->
        [tag] { " " }Une marque existe dès qu’un pouvoir la pose : <code>fait = "marque { $value }"</code>.
       *[other] { "" }
    }{ $some ->
        [0] { "" }
       *[other] { " " }Au choix : { $allowed }.
    }
refused-book-other-kind = « { $value } » est { $other ->
        [side] un camp,
        [card] une carte,
       *[tag] une marque,
    } et il faut ici { $kind ->
        [side] un camp.
        [card] une carte.
       *[tag] une marque.
    }
refused-book-card-comes-later = « { $value } » doit être écrite plus haut que la carte qui s’en sert.
refused-book-tag-never-given = Plus aucun pouvoir ne pose la marque « { $value } », dont cette carte se sert.

## Words

refused-book-misspelt-word = Je ne comprends pas « { $value } ». Voulais-tu dire « { $near } » ?
refused-book-unknown-word = Je ne comprends pas « { $value } ». Au choix : { $allowed }.
refused-book-word-alone = Avec « { $value } », il manque { $kind ->
        [side] le nom d’un camp.
        [card] le nom d’une carte.
        [tag] le nom d’une marque.
        [n] un nombre.
       *[name] le nom d’une carte, d’un camp ou d’une marque.
    }
refused-book-word-of-another-key = « { $value } » ne va pas ici. Écris : <code>{ $allowed } = "{ $value }"</code>

## Sides

refused-book-no-pack = Il faut un camp qui chasse la nuit : écris <code>chasse = true</code> sous son <code>[[camp]]</code>.
refused-book-two-packs = Un seul camp peut chasser, et voici { $names }. Pour changer celui du livre, réécris-le sous son nom, sans <code>chasse</code>.
refused-book-pack-wins = Le camp qui chasse gagne par <code>"dernier"</code> ou par <code>"parité"</code>.
refused-book-with-the-pack = « avec » ne peut nommer que le camp qui chasse : { $pack }.
refused-book-no-card = Ce livre n’a aucune carte. Chacune commence par <code>[[carte]]</code>.
refused-book-hopeless = Le camp « { $name } » ne peut pas gagner : { $why ->
        [empty] aucune carte n’en fait partie, et aucun pouvoir n’y mène.
        [no-tag] aucune de ses cartes ne pose la marque « { $tag } ».
        [no-weight] ses cartes ne pèsent rien dans un vote.
       *[never] il ne gagne jamais en tant que camp, et aucune de ses cartes n’a l’effet « gagne ».
    }

## Powers

refused-book-effect-alone = Un pouvoir dit aussi quand il agit. Par exemple : <code>pouvoir = {"{"} quand = "nuit", choisit = 1, fait = "{ $value }" {"}"}</code>
refused-book-wrong-moment = « { $value } » n’est pas possible au moment « { $moment } ». Au choix pour <code>quand</code> : { $allowed }.
refused-book-wrong-pick = « { $value } » vise { $count ->
        [1] un joueur désigné.
       *[other] { $count } joueurs désignés.
    } Écris : <code>choisit = { $count }</code>
refused-book-wrong-subject = « { $value } » n’agit que sur { $subject ->
        [me] le porteur de la carte.
       *[picked] les joueurs désignés.
    } Retire la clé <code>sur</code>.
refused-book-trigger-picks = Au moment « { $moment } », un pouvoir se déclenche seul et ne désigne personne. Retire <code>choisit</code>, et dis avec <code>sur</code> qui il touche.
refused-book-death-picks = Un mort ne désigne qu’un joueur. Écris : <code>choisit = 1</code>
refused-book-needs-a-pick = « { $value } » suppose que ce pouvoir désigne quelqu’un. Ajoute <code>choisit = 1</code>, ou retire cette ligne.
refused-book-tie-condemns = À l’égalité, un pouvoir doit condamner son porteur. Écris : <code>fait = "condamne"</code>
refused-book-one-move = Un même pouvoir ne peut faire qu’une de ces choses, une seule fois : bloquer, échanger, détourner.
refused-book-until-what = Seul un pouvoir qui fait <code>"flaire CAMP"</code> se perd sur un non.
refused-book-nothing-to-ask = Ce pouvoir se déclenche seul : sa question ne serait jamais posée.
refused-book-nobody-allowed = Personne n’est à la fois parmi les alliés et hors des alliés.
refused-book-no-such-round = Ce pouvoir ne servira jamais : { $why ->
        [day-zero] le moment « { $moment } » n’a lieu qu’au tour 0.
       *[night] le moment « { $moment } » a lieu de nuit, et la première nuit est le tour 1.
    }
refused-book-not-an-attack = Ce pouvoir ne servira jamais : ni un verdict ni un chagrin ne sont des attaques.
refused-book-tag-of-another = « { $name } » se sert de la marque « { $value } » sans la poser. Or chaque joueur ne voit que les marques qu’il a posées lui-même.

## Proposed decks

refused-book-proposal-twice = Une autre proposition commence déjà à { $count } joueurs.
refused-book-proposal-too-long = Cette proposition nomme { $count } cartes, et commence à { $least } joueurs.
refused-book-never-proposed = Aucune proposition ne distribue { $names } : il faudra { $names_count ->
        [one] l’ajouter
       *[other] les ajouter
    } à la composition toi-même.
refused-book-proposed-no-more = Les propositions distribuent « { $value } », qui n’est pas une carte de ce livre. Si tu l’as renommée ou retirée, fais de même { $lines_count ->
        [one] à la ligne
       *[other] aux lignes
    } { $lines }.
