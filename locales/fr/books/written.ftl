# What the MJ says in any written book, under any `opening`, `verdict` and `reveal`.
# An ally may be of another side, and day 0 may be a council, so some common texts are replaced.

## /regles. The sides come before the overview.

written-rules =
    <b>Le jour 0</b>, { $opening ->
        [election] on élit le { -leader }, publiquement, et personne n’est condamné. Son bulletin { $weight ->
            [1] tranche les égalités
           *[other] compte pour { $weight } voix et tranche les égalités
        } ; à sa mort, sa charge passe à la personne de son choix.
        [talk] on fait connaissance, sans voter. Il n’y a pas de { -leader }.
       *[council] le conseil siège déjà, et peut condamner. Il n’y a pas de { -leader }.
    }

    <b>La nuit</b>, le camp « { $camp } » choisit la victime de sa chasse, et chacun use de ses pouvoirs en privé. Au matin, on apprend qui est mort, jamais pourquoi.

    <b>Le jour</b>, on vote publiquement. { $verdict ->
        [most] Le plus désigné est condamné.
        [hammer] Dès qu’un nom réunit plus de voix que la moitié des vivants, le vote se clôt sur lui. Sinon, à l’échéance, le plus désigné est condamné s’il a plus de voix qu’il n’y a de votes blancs.
       *[majority] Pour condamner, il faut plus de voix que la moitié des vivants, et le vote se clôt dès qu’un nom les réunit.
    }{ $verdict ->
        [most] { "" }
       *[other] { " " }Si plus de la moitié des vivants votent blanc, il se clôt sans condamné.
    }

    <b>Un mort</b> { $reveal ->
        [card] montre sa carte.
        [side] montre son vrai camp, mais pas sa carte.
       *[nothing] ne montre ni sa carte ni son camp.
    }

    <b>Absences :</b> { $lightning ->
        [1] un jour et une nuit sans signe de vie, et c’est le remplacement ou, dès la nuit { $night }, la foudre.
       *[0] la foudre ne frappe pas les absents.
    } Pensez à /absent et à /testament.
topic-order-of-night = La nuit en détail
    .rule =
        <b>La chasse</b> est une attaque, menée par un seul chasseur : le dernier à s’être proposé, ou sinon le premier à avoir choisi la victime. S’il est bloqué, personne ne le remplace.

        <b>Une action</b>, c’est la chasse ou un pouvoir de nuit qu’on choisit d’utiliser. Elle rend visite aux joueurs qu’elle vise, et compte comme utilisée même si on la bloque. Un pouvoir qui se déclenche seul ne peut être ni bloqué, ni détourné, ni vu. S’il reste moins de joueurs permis qu’un pouvoir n’en demande, on les nomme tous, sauf pour un couple, un échange ou un détournement.

        <b>À l’aube</b>, tout se joue dans cet ordre, même pour qui meurt cette nuit-là :
        1. les échanges, les blocages et les détournements, en commençant par ceux qu’aucun autre ne peut changer ;
        2. les pouvoirs que déclenche une visite ;
        3. les protections, les marques et les autres effets ;
        4. les attaques, qui rencontrent tour à tour une immunité, une protection, un garde, puis les pouvoirs de leur cible ;
        5. les changements de camp ou de carte, et les pertes de pouvoirs ;
        6. les réponses aux enquêtes, données sous le nom choisi même si l’action a été déplacée ;
        7. les morts, puis les pouvoirs de l’aube.

        On n’apprend un blocage que si l’on attendait une réponse.
topic-order-of-day = Le jour en détail
    .rule =
        <b>Le soir</b>, les pouvoirs du jour agissent d’abord, dans l’ordre des sièges. Si quelqu’un en meurt, son bulletin et les voix contre lui sont écartés. Puis on compte : bulletins, avec leur poids, et voix d’office. Le poids d’une carte reste secret : le résultat peut donc différer du tableau.

        <b>À égalité</b>, une carte qui tranche les égalités passe en premier.{ $opening ->
            [election] { " " }À défaut, le bulletin du { -leader } décide, s’il nomme l’un des ex æquo.
           *[other] { "" }
        } Sinon, personne n’est condamné.{ $verdict ->
            [most] { " " }Les votes blancs ne pèsent pas.
           *[other] { " " }Les noms qui n’ont pas assez de voix pour être condamnés ne font pas une égalité.
        }

        <b>Le condamné</b> meurt, à moins qu’un pouvoir ne le sauve.{ $verdict ->
            [most] { "" }
           *[other] { " " }Si le vote s’est clos sur un joueur qui meurt avant le décompte, personne n’est condamné. Un bulletin déposé par testament compte au décompte, mais ne fait jamais clore le vote.
        }
topic-end-of-game = Morts et victoire
    .rule =
        <b>Les morts</b> d’un même moment tombent ensemble. Viennent ensuite les chagrins d’amour, les pouvoirs que ces morts déclenchent, puis les derniers gestes. La partie ne finit pas tant qu’un mort peut encore tuer.

        <b>La partie s’arrête</b> à la première de ces issues :
        1. un pouvoir y met fin, et aucun camp ne gagne ;
        2. deux amoureux de camps différents restent seuls en vie ;
        3. un camp a marqué tous les autres vivants, si c’est son but ;
        4. un autre camp a atteint son but, dans l’ordre du livre ;
        5. personne ne peut plus l’emporter, ou trop d’aubes se suivent sans mort.

        Ceux dont le camp ne cherche qu’à survivre, ou ne gagne jamais, n’empêchent ni des amoureux ni un camp de rester « seuls ». Pour gagner, un camp doit avoir un membre en vie, hors d’un couple de deux camps.

        <b>Les gagnants</b> sont les membres du camp vainqueur, morts ou vifs, d’après leur dernier camp et sauf un couple de deux camps. S’y ajoutent ceux qu’un pouvoir a fait gagner, et les vivants qui ne cherchaient qu’à survivre.
option-opening = Jour 0 : { $value ->
        [election] élection du { -leader }
        [talk] discussion, sans vote
       *[council] conseil
    }
option-verdict = Verdict : { $value ->
        [most] le plus de voix, à l’échéance
        [hammer] le plus de voix, et une majorité clôt le vote
       *[majority] majorité exigée, qui clôt le vote
    }
option-reveal = Un mort montre : { $value ->
        [card] sa carte
        [side] son camp
       *[nothing] rien
    }

## Prompts, beside the descriptions

written-testament = Testament · { $title }
written-button = ✦ { $title }
written-last-chance = Sans réponse, l’occasion est perdue.
written-picks = { $picks }
written-redirect = détourner { $first } vers { $second }
    .first = D’abord : les actions de qui ?
    .next = Et vers qui détournes-tu les actions de { $picks } ?
written-free-order = Quel est ton ordre ?
written-room = Salon « { $name } »
written-order-verbs = mène la chasse
power-carry = Mener la chasse
    .ask = Un seul de vous mène la chasse : c’est lui qu’on peut bloquer ou voir passer, et c’est sa carte qui compte. Le dernier à se proposer s’en charge.
    .idle = Si personne ne se propose, ce sera le premier à avoir choisi la victime.
    .button = 🗡 Je m’en charge
    .chosen = mener la chasse
power-vote = Vote du conseil
    .ask = Contre qui votes-tu ? Ton vote est public.{ $verdict ->
        [most] { "" }
       *[other] { " " }S’il fait une majorité, il clôt aussitôt le vote.
    }
    .idle = Sans vote de ta part, c’est une abstention.

refused-wrong-round = Ce pouvoir ne sert pas à ce tour-ci. /moi te rappelle quand il sert.
refused-not-the-victim = { $who } n’est pas la victime de la chasse.
refused-not-an-ally = { $who } ne fait pas partie des alliés que tu connais.
refused-is-an-ally = { $who } fait partie de tes alliés.
refused-already-tagged = { $who } porte déjà ta marque.
refused-banned = Tu n’as pas le droit de voter à ce conseil.
refused-target-in-pack = { $who } chasse avec toi.

## In the group

announced-election-opens =
    Votre carte vous attend en message privé : gardez-la pour vous. /regles décrit toutes les autres.

    { $why ->
        [talk] 💬 Aujourd’hui, on ne vote pas : faites connaissance jusqu’à { $until }.
       *[public] 🗳 Aujourd’hui, on ne condamne personne : vous élisez votre { -leader }. Vote ouvert jusqu’à { $until }.
    }
announced-council-opens =
    { $day ->
        [0]
            Votre carte vous attend en message privé : gardez-la pour vous. /regles décrit toutes les autres.

            🗳 <b>Le conseil siège dès aujourd’hui, et il peut condamner.</b>
       *[other] 🗳 <b>Le conseil du { $phase } est ouvert.</b>
    } Débattez, puis votez sur le tableau ci-dessous, jusqu’à { $until }.{ $verdict ->
        [most] { "" }
       *[other] { " " }Attention : une majorité clôt aussitôt le vote.
    }
announced-voted = { $target ->
        [none] ↩️ { $voter } retire son vote.
        [blank] ⚪️ { $voter } vote blanc.
       *[other] 🗳 { $voter } vote { $day ->
            [0] { $opening ->
                [election] pour
               *[other] contre
            }
           *[other] contre
        } <b>{ $target }</b>.
    }
announced-vote-closing = ⏳ Le vote ferme { $until }. { $names_count ->
        [one] Il manque la voix de { $names }.
       *[other] Il manque les voix de { $names }.
    }
announced-vote-closes = { $why ->
        [talk] 🔔 <b>Le { $phase } s’achève.</b>
        [hammer] 🔨 <b>Un nom a réuni la majorité : le vote du { $phase } est clos.</b>
        [blanks] ⚪️ <b>La majorité a voté blanc : le vote du { $phase } est clos.</b>
       *[public] 🔔 <b>Le vote du { $phase } est clos.</b>
    }
announced-verdict-awaited = { $day ->
        [0] { $opening ->
            [election] Résultat
            [talk] Tombée de la nuit
           *[council] Verdict
        }
       *[other] Verdict
    } : { $until }.
announced-condemned = ⛓ { $why ->
        [leader] Égalité : le choix du { -leader } l’emporte, et le conseil condamne
        [tie] Égalité, mais il faut un coupable : le conseil condamne
       *[votes] Le conseil condamne
    } <b>{ $who }</b>.
announced-no-execution = 🕊 { $why ->
        [tie] Égalité, et rien pour la trancher : le conseil ne condamne personne.
        [no-vote] Aucune voix à compter contre un joueur en vie : le conseil ne condamne personne.
        [blanks] Les votes blancs l’emportent : le conseil ne condamne personne.
        [no-majority] Aucun nom n’a la majorité : le conseil ne condamne personne.
        [dead] Le vote s’était clos sur quelqu’un qui a péri depuis : le conseil ne condamne personne.
        [lost-vote] Des voix visaient quelqu’un qui a péri depuis la clôture du vote. Les autres ne suffisent pas : le conseil ne condamne personne.
       *[secret] Tout bien compté, aucun nom ne l’emporte : le conseil ne condamne personne.
    }
announced-spared = 🕊 Coup de théâtre : <b>{ $who }</b> a la vie sauve.
announced-card = { $why ->
        [reveal] 🃏 La carte de <b>{ $who }</b> est montrée à tous : <b>{ $card }</b>.
       *[death] ☠️ <b>{ $who }</b> n’est plus. Sa carte : <b>{ $card }</b>.
    }
announced-side = ☠️ <b>{ $who }</b> n’est plus. Son camp : <b>{ $side }</b>.
announced-dead = ☠️ <b>{ $who }</b> n’est plus, et emporte son secret.
announced-sign = { $sign }
written-sign = 📣 Tout le monde remarque un signe{ $title ->
        [none] { "" }
       *[other] { " " }(<b>{ $title }</b>)
    } : il trahit quelqu’un qui semble du camp { $sides }.
announced-marked = 🖋 <b>{ $who }</b> reçoit { $count ->
        [0] des
       *[other] { $count }
    } voix d’office au prochain décompte.
announced-banned = 🤐 <b>{ $who }</b> { $why ->
        [always] ne votera plus de la partie.
       *[next] perd son droit de vote pour un conseil.
    }
notice-marked = 🖋 Des voix d’office pèsent sur { $who }.
notice-banned = 🤐 { $who } perd son droit de vote pour un conseil.
notice-banned-always = 🤐 { $who } ne vote plus.
announced-victory =
    🏆 <b>Fin de la partie. Victoire pour { $why ->
        [win-now] la carte « { $card } »
       *[other] { $quoted ->
            [1] le camp { $side }
           *[0] { $side }
        }
    } !</b>
    { $winners_count ->
        [0] Personne n’en recueille les lauriers.
       *[other] Bravo à { $winners }.
    }
won-by-win-now = Un pouvoir a mis fin à la partie : aucun camp ne l’emporte.
won-by-all = Tous les autres vivants portent la marque de ce camp.
won-by-parity = Ce camp pèse désormais au moins autant que tous les autres réunis.
announced-no-victory = 🕯 <b>Fin de la partie, sans camp vainqueur</b> : { $why ->
        [mj] le MJ en a décidé ainsi.
        [quiet] { $count } aubes de suite sans un seul mort.
        [bystanders] aucun des survivants ne peut faire gagner un camp.
       *[dead] il ne reste personne.
    }{ $winners_count ->
        [0] { "" }
       *[other] { " " }Bravo tout de même à { $winners }, pour une victoire personnelle.
    }
digest-election-opens = { $why ->
        [talk] 💬 Aujourd’hui, on fait connaissance dans le groupe, sans voter, jusqu’à { $until }.
       *[public] 🗳 Aujourd’hui, on élit le { -leader } : vote jusqu’à { $until }.
    }
digest-council-opens = 🗳 Le conseil vote dans le groupe jusqu’à { $until }{ $verdict ->
        [most] .
       *[other] , sauf si une majorité clôt le vote avant.
    }

## To one player

told-ally = 🤝 <b>{ $who }</b> { $why ->
        [joined] { $bond ->
            [pack] chasse désormais avec toi.
            [side] est désormais de ton camp.
           *[card] a désormais la même carte que toi.
        }
       *[known] { $bond ->
            [pack] chasse avec toi.
            [side] est de ton camp.
           *[card] a la même carte que toi.
        }
    }
told-left = 🚪 <b>{ $who }</b> a changé de camp ou de carte, et quitte un salon que vous partagiez.
told-side = 🔎 Le camp de <b>{ $who }</b>, selon toute apparence : <b>{ $side }</b>.
told-visit = 👣 Cette nuit, <b>{ $who }</b> a rendu visite à <b>{ $target }</b>.
told-no-visit = 👣 Cette nuit, tu n’as vu { $why ->
        [visitors] personne d’autre rendre visite à <b>{ $who }</b>.
       *[visits] <b>{ $who }</b> rendre visite à personne.
    }
told-sensed = 🔎 { $title } : { $answer ->
        [yes] <b>oui</b>, il y a là quelqu’un qui semble
       *[no] <b>non</b>, il n’y a là personne qui semble
    } du camp « { $camp } ».{ $why ->
        [lost] { " " }Tu perds ce pouvoir.
       *[other] { "" }
    }
told-no-result = 🚧 { $title } : aucun résultat, car ton action a été bloquée cette nuit.
told-tagged = 🔖 <b>{ $who }</b> porte ta marque « { $tag } ».
told-bears = 🔖 Tu portes la marque « { $tag } ». Ses porteurs : <b>{ $who }</b>.
told-joined =
    🔄 <b>Tu changes de camp</b>, ce qui ne touche pas à ta carte. Tu joues désormais pour { $quoted ->
        [1] le camp <b>{ $side }</b>
       *[0] <b>{ $side }</b>
    }.
    <b>Pour gagner :</b> { $goal }
told-became =
    🃏 <b>Tu changes de carte</b>, ce qui ne touche pas à ton camp. Ta nouvelle carte : <b>{ $card }</b>.
    { $rule }
written-powerless = 🔌 <b>Tu n’as plus les pouvoirs de cette carte.</b>
told-stripped = 🔌 <b>Tu perds les pouvoirs (✦) de ta carte.</b> Cela ne touche à rien d’autre.
told-attacked = 🎯 Cette nuit, la chasse a pris <b>{ $who }</b> pour victime.
told-no-attack = 🎯 Cette nuit, la chasse n’a pas de victime.
told-pack-carries = 🗡 { $who } { $why ->
        [withdraws] renonce à mener la chasse.{ $by ->
            [none] { "" }
           *[other] { " " }Elle revient à <b>{ $by }</b>.
        }
       *[offers] se charge de mener la chasse.
    }
told-pack-victim = 🗡 La chasse est close. Sa victime est <b>{ $who }</b>, et c’est <b>{ $by }</b> qui la mène.
told-pack-no-victim = 🗡 La chasse est close, sans victime cette nuit.
told-order-dropped = ⚠️ Ce qui vient d’arriver annule un de tes ordres. S’il en est encore temps, choisis de nouveau.
told-you-died = ☠️ { $cause ->
        [lightning] <b>La foudre te frappe</b>, faute de signe de vie.
        [resigned] <b>La foudre te frappe</b> : tu as abandonné, et nul ne pouvait reprendre ton siège.
        [grief] <b>Tu meurs de chagrin</b> : ton amour n’est plus.
       *[other] <b>Ta route s’arrête ici.</b>
    } Ne parle plus dans le groupe. { $why ->
        [bystander] Ton camp ne fait pas gagner ses morts, mais une victoire due à un pouvoir reste acquise.
        [lover] Tu ne gagneras avec ton camp que si ton amour en est aussi.
       *[final] Si ton camp gagne, tu gagnes avec lui.
    }

## Rooms and causes of death

room-pack = Repaire
    .mask = Une voix
cause-hunt = la chasse de la nuit
cause-attack = une attaque dans la nuit
cause-power = le pouvoir d’une carte

## The chronicle. $who undergoes what $by does, and $title names the power.

written-die = Tirage au sort ({ $title })
chronicle-triggered = ⚙️ Un pouvoir de <b>{ $who }</b> ({ $title }) { $watches ->
        [1] cherche s’il y a un signe à donner.
       *[0] se déclenche.
    }
chronicle-action-blocked = 🚧 { $by } bloque <b>{ $who }</b>, dont l’action ({ $title }) reste sans effet.
chronicle-block-failed = 🚧 { $by } tente de bloquer <b>{ $who }</b>, que sa carte rend impossible à bloquer.
chronicle-action-moved = 🔀 { $why ->
        [swap] L’échange de { $by } déplace
       *[redirect] { $by } détourne
    } l’action de <b>{ $who }</b> ({ $title }), qui vise désormais <b>{ $picks }</b>.
chronicle-attack-landed = 🗡 L’attaque de { $by } ({ $title }) atteint <b>{ $who }</b>{ $why ->
        [pierced] { " " }: elle est imparable.
       *[other] , que rien ne sauve.
    }
chronicle-attack-stopped = 🛡 <b>{ $who }</b> échappe à l’attaque de { $by } ({ $title }) { $defence ->
        [immune] grâce à l’immunité de sa carte.
        [protect] grâce à la protection de { $saviour }.
        [guard] grâce à { $saviour }, qui la subit à sa place.
       *[survive] grâce à son propre pouvoir.
    }
chronicle-join-failed = 🔄 Malgré le pouvoir de { $by }, <b>{ $who }</b> ne change pas de camp : sa carte l’en empêche.
chronicle-effect = ↳ { $title } ({ $by }) : <b>{ $who }</b> { $verb ->
        [kill] va mourir, sans défense possible.
        [protect] est à l’abri { $source ->
            [hunt] de la chasse
            [side] des attaques du camp « { $name } »
           *[all] des attaques
        }.
        [spare] est à l’abri du verdict.
        [guard] a un garde pour la nuit.
        [frame] semble du camp « { $name } » jusqu’à la fin de l’aube.
        [reveal] voit sa carte montrée à tous.
        [link] est désormais en couple.
        [join] passe dans le camp « { $name } ».
        [become] prend la carte « { $name } ».
        [strip] perd ses pouvoirs.
        [votes] reçoit { $name } voix d’office.
        [ban] perd son droit de vote pour un conseil.
        [ban-always] perd pour toujours son droit de vote.
        [condemn] paie pour l’égalité.
        [win] a gagné, quoi qu’il arrive ensuite.
       *[win-now] gagne, ce qui met fin à la partie.
    }
