# The cards and sides of a written book, described from what they do.
# A host's names have no known article or gender, so they stand in quotes after a common noun.

describe-quoted = « { $name } »
describe-or = { $first } ou { $last }
describe-then = { $first } ; { $last }
describe-sides = { $names_count ->
        [one] du camp { $names }
       *[other] des camps { $names }
    }
describe-under-text = <blockquote expandable>⚙️ { $description }</blockquote>
describe-card-entry =
    🃏 <b>{ $name }</b> · { $camp }
    { $rule }
describe-side-entry =
    🚩 <b>{ $name }</b>{ $bond ->
        [hunts] { " " }· ses membres se connaissent, et chassent la nuit.
        [meets] { " " }· ses membres se connaissent.
       *[none] { "" }
    }
    Pour gagner : { $goal }

## How a side wins. $others lists sides, and is "none" if there is none to list.

describe-wins-peace = qu’il ne reste en vie aucun membre { $others }.
describe-wins-parity = { $weighted ->
        [1] que le camp pèse au moins la moitié des vivants, chacun comptant pour le poids de sa carte au vote
       *[0] que le camp forme au moins la moitié des vivants
    }{ $others ->
        [none] .
       *[other] , et qu’il ne reste en vie aucun membre { $others }.
    }
describe-wins-last = qu’il ne reste en vie que ce camp{ $others ->
        [none] .
       *[other] , sans compter les membres { $others }.
    }
describe-wins-all = que tous les vivants des autres camps portent la marque « { $mark } », reçue d’un membre de ce camp.
describe-wins-alive = être en vie à la fin de la partie, quel que soit le vainqueur.
describe-wins-never = seul un pouvoir le permet, car ce camp ne gagne jamais par lui-même.
describe-wins-after = { $goal } Tant qu’un membre { $others } est en vie, cette victoire lui revient d’abord.

## A card's keys

describe-plain = Tu n’as aucun pouvoir : il te reste ta parole et ton vote.
describe-hunts = Tu connais les membres de ton camp et partages leur salon. Chaque nuit, vous choisissez la victime de votre chasse.
describe-side-meets = Tu connais les membres de ton camp et partages leur salon.
describe-with = Tu chasses avec le camp « { $camp } », dont tu connais les membres et partages le salon. Sa chasse ne peut pas te viser et ta mort compte comme celle d’un des siens, mais tu gardes ton propre camp.
describe-seems = Aux pouvoirs qui cherchent un camp, tu sembles du camp « { $camp } », tant que tu n’as pas quitté le tien.
describe-meets = Tu connais ceux qui ont la même carte que toi, et vous partagez un salon.
describe-listens = Tu lis le salon du camp « { $camp } », sans savoir qui y écrit.
describe-weight = { $votes ->
        [0] Ton bulletin ne compte pas au conseil.
       *[other] Au conseil, ton bulletin compte pour { $votes } voix.
    }
describe-immune-kill = Les attaques de la nuit ne te font rien{ $pierced ->
        [1] , sauf si elles sont imparables.
       *[0] .
    }
describe-immune-block = Personne ne peut bloquer tes actions.
describe-immune-join = Aucun pouvoir ne peut te faire changer de camp.
describe-pierces = Tes attaques sont imparables, y compris la chasse si c’est toi qui la mènes : aucune défense ne les arrête.
describe-unseen = Tes visites échappent aux pouvoirs qui suivent ou surveillent un joueur.
describe-order = { $moment ->
        [night] La nuit
       *[day] Pendant le conseil
    }, tu peux écrire un ordre libre, dont le MJ décide.

## A power: its moment, then one of these six frames, then its limits.
## `.ask` words its prompt, and `.will` its testament.

describe-named = ✦ <b>{ $name }.</b> { $text }
describe-unnamed = ✦ { $text }
describe-picking = { $moment }, tu peux choisir { $choice } : { $effects }.
    .ask = Choisis { $choice } : { $effects }.
    .will = { $moment } : { $effects }.
describe-picking-for = { $moment }, tu peux choisir { $choice }. Ton pouvoir agit sur { $subjects } : { $effects }.
    .ask = Choisis { $choice }. Ton pouvoir agit sur { $subjects } : { $effects }.
    .will = { $moment }. Ton pouvoir agit sur { $subjects } : { $effects }.
describe-choosing = { $moment }, si tu le décides, { $effects }.
    .ask = Si tu le décides, { $effects }.
describe-choosing-for = { $moment }, si tu le décides, ton pouvoir agit sur { $subjects } : { $effects }.
    .ask = Si tu le décides, ton pouvoir agit sur { $subjects } : { $effects }.
describe-firing = { $moment }, { $effects }.
describe-firing-for = { $moment }, ton pouvoir agit sur { $subjects } : { $effects }.
describe-will = { $case ->
        [death] { $moment }, je choisirai pour toi le premier de ces joueurs qui sera permis
        [victim] Si l’un de ces joueurs est pris pour victime et que tu ne réponds pas avant l’aube, je le choisirai pour toi
       *[late] Si tu ne réponds pas entre la fin de la chasse et l’aube, je choisirai pour toi le premier de ces joueurs qui sera permis
    }
describe-no-hurry = Rien ne presse : /testament te ramène ici.

## Moments. $limited is 1 if the power does not serve every time. $causes may be "none".

describe-when-start = Le jour 0
describe-when-night = { $limited ->
        [1] La nuit
       *[0] Chaque nuit
    }
describe-when-victim = En fin de nuit, quand tu as appris qui la chasse vise
describe-when-day = { $limited ->
        [1] Pendant le conseil
       *[0] À chaque conseil
    }
describe-when-deal = Dès la distribution des cartes
describe-when-dawn = { $limited ->
        [1] À l’aube
       *[0] À chaque aube
    }, une fois tombés les morts de la nuit
describe-when-visited = Quand un joueur te rend visite la nuit
describe-when-attacked = Quand une attaque{ $causes ->
        [none] { "" }
       *[other] { " " }venue { $causes }
    } t’atteint
describe-when-tie = Quand le conseil finit à égalité
describe-when-condemned = Quand le conseil te condamne
describe-when-death = Si tu meurs{ $causes ->
        [none] { " " }autrement que par la foudre
       *[other] { " " }du fait { $causes }
    }
describe-when-dies = Quand un autre joueur { $whose } meurt{ $causes ->
        [none] { "" }
       *[other] { " " }du fait { $causes }
    }
describe-whose-card = qui a la carte « { $name } »
describe-whose-side = du camp « { $name } »
describe-whose-tag = qui porte ta marque « { $name } »
describe-by-hunt = de la chasse
describe-by-council = du conseil
describe-by-tie = d’une égalité au conseil
describe-by-grief = d’un chagrin d’amour
describe-by-side = du camp « { $name } »

## Whom the holder may name

describe-pick = { $count ->
        [1] un joueur
        [2] deux joueurs
       *[3] trois joueurs
    }
describe-pick-others = { $count ->
        [1] un autre joueur
        [2] deux autres joueurs
       *[3] trois autres joueurs
    }
describe-pick-victim = le joueur pris pour victime, même si c’est toi
describe-pick-among = { $choice } ({ $limits })
describe-among-me-too = même toi
describe-among-not-twice = jamais le même deux tours de suite
describe-among-victim = seulement la victime de la chasse, même si c’est toi
describe-among-allies = parmi les alliés que tu connais
describe-among-not-allies = hors des alliés que tu connais
describe-among-not-tagged = hors des porteurs de ta marque « { $name } »

## Subjects, after "ton pouvoir agit sur"

describe-on-neighbours = tes deux plus proches voisins en vie
describe-on-around = { $count ->
        [0] toi et tes deux plus proches voisins en vie
        [1] ce joueur et ses deux plus proches voisins en vie, même si tu en fais partie
       *[other] ces joueurs et les deux plus proches voisins en vie de chacun, même si tu en fais partie
    }
describe-on-culprit = { $moment ->
        [attacked] l’auteur de l’attaque
        [death] ton premier meurtrier, si tu en as un et qu’il vit encore
       *[dies] son premier meurtrier, s’il en a un et qu’il vit encore
    }
describe-on-random = un autre joueur en vie du camp « { $name } », tiré au sort
describe-on-side = tous les vivants du camp « { $name } »{ $moment ->
        [death] { "" }
       *[other] , toi aussi si tu en es
    }
describe-on-tag = tous les porteurs en vie de ta marque « { $name } »

## Effects. $who is "me", "one" or "many", and $name the side, card or tag that the effect takes.
## `.title` names a power that the file leaves unnamed.

describe-that-night = { $now ->
        [1] cette nuit
       *[0] cette nuit-là
    }
describe-that-day = { $now ->
        [1] aujourd’hui
       *[0] ce jour-là
    }
describe-do-attack = { $who ->
        [me] tu subis une attaque
        [one] tu l’attaques, et il meurt si rien ne le défend
       *[many] tu les attaques, et ceux que rien ne défend meurent
    }
describe-do-kill = { $who ->
        [me] tu meurs
        [one] il meurt
       *[many] ils meurent
    }, sans défense possible
    .title = Tuer
describe-do-protect = { $who ->
        [me] tu es
        [one] il est
       *[many] ils sont
    } à l’abri { $source ->
        [hunt] de la chasse
        [side] des attaques du camp « { $name } »
       *[all] des attaques
    } { $night }
    .title = Protéger
describe-do-spare = { $who ->
        [me] si le conseil te condamne { $day }, tu as la vie sauve
        [one] si le conseil le condamne { $day }, il a la vie sauve
       *[many] si le conseil condamne l’un d’eux { $day }, il a la vie sauve
    }
describe-do-guard = { $who ->
        [me] tu montes la garde pour toi-même, ce qui ne change rien
        [one] tu subis à sa place une attaque qui le viserait { $night }
       *[many] pour chacun des autres, tu subis à sa place une attaque qui le viserait { $night }
    }
    .title = Monter la garde
describe-do-survive = tu y survis
    .title = Survivre
describe-do-block = { $on_picks ->
        [1] ses actions
       *[0] les actions du joueur choisi
    } restent sans effet { $night }
    .title = Bloquer
describe-do-swap = { $night }, ce qui vise { $on_picks ->
        [1] l’un
       *[0] l’un des deux joueurs choisis
    } atteint l’autre
    .title = Échanger
describe-do-redirect = { $night }, les actions à une seule cible du premier { $on_picks ->
        [1] { "" }
       *[0] joueur choisi{ " " }
    }sont détournées vers le second
    .title = Détourner
describe-do-frame = { $who ->
        [me] tu sembles
        [one] il semble
       *[many] ils semblent
    } du camp « { $name } » jusqu’à la fin de l’aube
    .title = Maquiller
describe-do-see-card = tu apprends { $who ->
        [me] ta propre carte
        [one] sa carte
       *[many] la carte de chacun
    }
    .title = Voir une carte
describe-do-see-side = tu apprends de quel camp { $who ->
        [me] tu sembles
        [one] il semble
       *[many] chacun semble
    } être
    .title = Voir un camp
describe-do-see-visits = tu apprends à qui { $who ->
        [me] tu rends
        [one] il rend
       *[many] chacun rend
    } visite { $night }
    .title = Suivre
describe-do-see-visitors = tu apprends qui { $who ->
        [me] te rend visite
        [one] d’autre que toi lui rend visite
       *[many] d’autre que toi rend visite à chacun
    } { $night }
    .title = Surveiller
describe-do-see-any = tu apprends { $who ->
        [me] si tu sembles
        [one] s’il semble
       *[many] si l’un d’eux au moins semble
    } du camp « { $name } »
    .title = Détecter
describe-do-show-any = { $who ->
        [me] si tu sembles
        [one] s’il semble
       *[many] si l’un d’eux au moins semble
    } du camp « { $name } », un signe l’annonce à tout le monde, sans nommer personne
    .title = Donner l’alerte
describe-do-reveal = { $who ->
        [me] ta carte est montrée
        [one] sa carte est montrée
       *[many] leurs cartes sont montrées
    } à tout le monde
    .title = Dévoiler
describe-do-tag = { $who ->
        [me] tu portes
        [one] il porte
       *[many] ils portent
    } désormais ta marque « { $name } »{ $on_picks ->
        [1] { "" }
       *[0] { $who ->
            [me] { "" }
            [one] , et tu apprends son nom
           *[many] , et tu apprends leurs noms
        }
    }
    .title = Marquer
describe-do-introduce = les porteurs en vie de ta marque « { $name } » apprennent qui la porte
    .title = Présenter
describe-do-link = { $on_picks ->
        [1] ils
       *[0] les deux joueurs choisis
    } tombent amoureux, sauf si la partie a déjà eu un couple
    .title = Unir
describe-do-join = { $who ->
        [me] tu passes dans le camp « { $name } », en gardant ta carte
        [one] il passe dans le camp « { $name } », en gardant sa carte
       *[many] ils passent dans le camp « { $name } », en gardant leurs cartes
    }
    .title = Changer de camp
describe-do-become = { $who ->
        [me] ta carte devient « { $name } », avec des pouvoirs tout neufs, sans que tu changes
        [one] sa carte devient « { $name } », avec des pouvoirs tout neufs, sans qu’il change
       *[many] la carte de chacun devient « { $name } », avec des pouvoirs tout neufs, sans qu’il change
    } de camp
    .title = Changer de carte
describe-do-strip = { $who ->
        [me] tu perds les pouvoirs (✦) de ta carte
        [one] il perd les pouvoirs (✦) de sa carte
       *[many] ils perdent les pouvoirs (✦) de leurs cartes
    }
    .title = Ôter les pouvoirs
describe-do-votes = { $who ->
        [me] tu reçois
        [one] il reçoit
       *[many] chacun reçoit
    } publiquement { $name } voix d’office au prochain décompte
    .title = Accuser
describe-do-ban = { $who ->
        [me] tu perds ton
        [one] il perd son
       *[many] ils perdent leur
    } droit de vote pour le prochain conseil à se clore, au su de tous
    .title = Priver de vote
describe-do-ban-always = { $who ->
        [me] tu perds pour toujours ton droit de vote, et ta charge de { -leader } si tu l’as
        [one] il perd pour toujours son droit de vote, et sa charge de { -leader } s’il l’a
       *[many] ils perdent pour toujours leur droit de vote, et la charge de { -leader } si l’un d’eux l’a
    }, au su de tous
    .title = Priver de vote
describe-do-condemn = c’est toi qu’il condamne
    .title = Trancher
describe-do-win = { $who ->
        [me] tu as
        [one] il a
       *[many] ils ont
    } gagné quoi qu’il arrive ensuite, et la partie continue
    .title = Faire gagner
describe-do-win-now = { $who ->
        [me] tu gagnes
        [one] il gagne
       *[many] ils gagnent
    }, et la partie s’arrête là
    .title = Emporter la partie

## Limits and notes. $unit is "night", "day" or "both".

describe-uses = { $count ->
        [1] Une seule fois
       *[other] { $count } fois
    } dans la partie.
describe-rounds-odd = Seulement { $unit ->
        [night] les nuits impaires
        [day] les jours impairs
       *[both] les nuits et les jours impairs
    }.
describe-rounds-even = Seulement { $unit ->
        [night] les nuits paires
        [day] les jours pairs, dont le jour 0
       *[both] les nuits et les jours pairs, dont le jour 0
    }.
describe-rounds-later = Seulement à partir { $unit ->
        [day] du jour 2
       *[other] de la nuit 2
    }.
describe-rounds-listed = Seulement { $phases }.
describe-night = la nuit { $number }
describe-day = le jour { $number }
describe-until-no = Au premier « non », tu perds ce pouvoir.
describe-at-dusk = L’effet a lieu le soir, avant tout décompte des voix.
describe-at-dawn = La réponse arrive à l’aube.
describe-pierced = Une attaque imparable passe outre.
describe-unless-spared = Sauf si un pouvoir te met à l’abri du verdict.
describe-first-holder = Si plusieurs joueurs ont ta carte, seul le premier dans l’ordre des sièges répond à une mort.
describe-seats = Les sièges forment un cercle, dans l’ordre de la liste des vivants.
describe-testament = Tu peux laisser ce choix par testament.
