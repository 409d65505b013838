# What the MJ says in any book. A book's file overrides what it says in its own voice.
# Players' genders are not known, so no word here agrees with a player.

-leader = chef

language = 🇫🇷 Français
time-with-date = EEEE d MMMM 'à' HH'h'mm
time-to-the-second = HH:mm:ss
phase-day = jour { $number }{ $bis ->
        [1] { " " }bis
       *[0] { "" }
    }
phase-night = nuit { $number }
word-blank = blanc
word-yes = oui
word-no = non
side-lovers = les Amoureux
    .goal = rester les derniers en vie, à deux.

## In the group

announced-game-opens = 🎲 <b>La partie commence</b>, à { $count } joueurs.
announced-deck = 🃏 Cartes en jeu : { $cards }.
deck-pile = { $count ->
        [1] { $card }
       *[other] { $count } × { $card }
    }
announced-election-opens =
    Votre carte vous attend en message privé : gardez-la pour vous. /regles décrit toutes les autres.

    🗳 Aujourd’hui, personne ne meurt : { $why ->
        [drawn] faites connaissance jusqu’à { $until }. Votre { -leader } sera tiré au sort.
        [secret] vous élisez votre { -leader }, à bulletin secret. Faites campagne ici, et votez en privé jusqu’à { $until }.
       *[public] vous élisez votre { -leader }. Vote ouvert jusqu’à { $until }.
    }
announced-council-opens = 🗳 <b>Le conseil du { $phase } est ouvert.</b> Débattez, puis votez sur le tableau ci-dessous, jusqu’à { $until }.
announced-night-opens = 🌙 <b>La nuit { $number } tombe.</b> Ceux qui ont à faire cette nuit le font en privé. Rendez-vous à l’aube, { $until }.
announced-no-council = 🚪 <b>Il n’y aura pas de conseil aujourd’hui.</b> La nuit retombe { $until }.
announced-voted = { $target ->
        [none] ↩️ { $voter } retire son vote.
        [blank] ⚪️ { $voter } vote blanc.
       *[other] 🗳 { $voter } vote { $day ->
            [0] pour
           *[other] contre
        } <b>{ $target }</b>.
    }
announced-testament = 📜 Par testament, { $voter } vote { $target ->
        [blank] blanc
       *[other] contre <b>{ $target }</b>
    }.
announced-vote-closing = ⏳ Le vote ferme { $until }. { $names_count ->
        [one] Il manque la voix de { $names }.
       *[other] Il manque les voix de { $names }.
    } Sans vote, c’est un blanc.
announced-secret-vote-closing = ⏳ Le vote ferme { $until }. Votre bulletin vous attend en privé.
announced-vote-closes = 🔔 { $why ->
        [drawn] <b>Le { $phase } s’achève.</b>
       *[other] <b>Le vote du { $phase } est clos.</b>
    }
announced-ballot = { $voter } → { $target ->
        [blank] <i>blanc</i>
       *[other] { $target }
    }
announced-verdict-awaited = { $day ->
        [0] Résultat
       *[other] Verdict
    } : { $until }.
announced-eve = 🌆 <b>Le soir du jour 0</b>
announced-verdict = ⚖️ <b>Le verdict du { $phase }</b>
announced-dawn = 🌅 <b>Le jour se lève.</b>
announced-quiet-dawn = 🌿 Aucun nouveau mort ce matin.
announced-condemned = ⛓ Le conseil condamne <b>{ $who }</b>{ $why ->
        [leader] { " " }: à égalité, le choix du { -leader } l’emporte.
       *[votes] .
    }
announced-no-execution = 🕊 { $why ->
        [tie] Égalité, et rien pour la trancher : le conseil ne condamne personne.
        [lost-vote] Des voix visaient quelqu’un qui a péri depuis la clôture du vote, et comptent blanc. Les autres ne suffisent pas : le conseil ne condamne personne.
        [no-vote] Pas une seule voix à compter : le conseil ne condamne personne.
       *[secret] Le conseil ne condamne personne.
    }
announced-card = ☠️ <b>{ $who }</b> n’est plus. Sa carte : <b>{ $card }</b>.
announced-fallen = ☠️ <b>{ $who }</b> tombe. Sa carte reste cachée tant que cette mort peut être annulée.
announced-leader = 🎖 <b>{ $who }</b> devient { -leader }{ $why ->
        [mj] , par décision du MJ.
        [tie] { " " }: à égalité de voix, son score a été atteint en premier.
        [testament] , par testament.
        [heir] , par succession.
        [drawn] , par tirage au sort.
       *[elected] .
    }
announced-no-leader = Aucune voix pour un joueur en vie, donc aucun élu : la partie se jouera sans { -leader }.
announced-heir-awaited = 🎖 { $who } a jusqu’à { $until } pour désigner qui lui succède.
announced-office-empty = 🎖 La charge de { -leader } reste vacante.
announced-all-ready = ⏩ Tout le monde est prêt{ $why ->
        [grid] { " " }: le vote fermera { $until }.
        [hunt] { " " }: la nuit avance. L’aube viendra { $until }, ou plus tôt si chacun touche encore « Prêt ».
       *[now] .
    }
announced-away = 🧳 { $who } s’absente jusqu’à { $until }.
announced-back = 👋 { $who } est de retour.
announced-replaced = 🔁 { $by } reprend le siège de <b>{ $who }</b>, qui garde ce nom jusqu’à la fin de la partie.
announced-paused = ⏸ <b>La partie est en pause.</b> Toutes les horloges sont arrêtées jusqu’à /reprendre, ou au plus tard jusqu’à { $until }.
announced-new-deadline = { $why ->
        [resumed] ▶️ <b>La partie reprend.</b>
        [extended] ⏳ <b>Prolongation.</b>
       *[outage] 🔌 J’ai pris du retard : je vous rends le temps perdu.
    } Nouvelle échéance : { $until }.
announced-victory =
    🏆 <b>Fin de la partie. Victoire pour { $side } !</b>
    { $winners_count ->
        [0] Personne n’en recueille les lauriers.
       *[other] Bravo à { $winners }.
    }
won-by-survivor = Il ne reste qu’une personne en vie.
announced-no-victory = 🕯 <b>Fin de la partie, sans vainqueur</b> : { $why ->
        [mj] le MJ en a décidé ainsi.
        [quiet] { $count } aubes de suite sans un seul mort.
       *[dead] il ne reste personne.
    }
announced-stopped = 🛑 <b>La partie est arrêtée</b>, sans vainqueur.
announced-reveal = 🃏 <b>Bas les masques</b> (/nouvelle pour la revanche)
announced-revealed = { $fate ->
        [won] 🏆
       *[lost] ▫️
    } { $who }{ $life ->
        [dead] { " " }†
       *[alive] { "" }
    } : <b>{ $card }</b> · { $side }
announced-revealed-couple = 💘 { $names } s’aimaient{ $why ->
        [mixed] , d’un camp à l’autre : leur victoire ne pouvait être qu’à deux.
       *[alike] .
    }

## In a private digest, where these replace the group's words

digest-eve = 🌆 <b>Le soir du jour 0</b>
digest-verdict = ⚖️ <b>Le verdict du { $phase }</b>
digest-dawn = 🌅 <b>L’aube du jour { $number }</b>
digest-election-opens = 🗳 { $why ->
        [drawn] Le { -leader } sera tiré au sort après { $until }.
        [secret] Aujourd’hui, on élit le { -leader } à bulletin secret : vote ici jusqu’à { $until }.
       *[public] Aujourd’hui, on élit le { -leader } : vote jusqu’à { $until }.
    }
digest-council-opens = 🗳 Le conseil vote dans le groupe jusqu’à { $until }.
digest-night-opens = 🌙 La nuit { $number } dure jusqu’à { $until }.

## To one player

told-dealt =
    🃏 « { $title } » · ta carte : <b>{ $card }</b>

    { $rule }

    <b>Ton camp :</b> { $side }.
    <b>Pour gagner :</b> { $goal }
dealt-name = À cette table, tu joues sous le nom de <b>{ $who }</b>.
told-ally = { $why ->
        [joined] 🤝 <b>{ $who }</b> rejoint ton camp.
       *[known] 🤝 <b>{ $who }</b> est de ton camp.
    }
told-card = 🔎 La carte de <b>{ $who }</b> : <b>{ $card }</b>.
told-lover = 💘 Coup de foudre : tu aimes <b>{ $who }</b>, et c’est réciproque. Si l’un de vous meurt, l’autre le suit. Si vous n’êtes pas du même camp, vous ne pouvez plus gagner qu’à deux, en restant les derniers.
told-couple-formed = 💘 C’est fait : <b>{ $names }</b> s’aiment.
told-forfeit = 🚫 Ce vote t’était interdit : ton bulletin comptera blanc aujourd’hui, même si tu en changes.
told-testament-ended = <i>{ $title }</i> · { $what }
told-testament-forbidden = 🚫 Ton testament de vote nomme <b>{ $who }</b>, contre qui il t’est désormais interdit de voter. Change-le, ou tu risques un bulletin blanc pour tout le conseil.
told-you-died = ☠️ { $cause ->
        [lightning] <b>La foudre te frappe</b>, faute de signe de vie.
        [resigned] <b>La foudre te frappe</b> : tu as abandonné, et nul ne pouvait reprendre ton siège.
        [grief] <b>Tu meurs de chagrin</b> : ton amour n’est plus.
        [sacrifice] <b>Tu meurs à la place de ton amour</b>, comme promis.
        [borrowed-time] <b>Ton sursis prend fin</b> : tous ceux qui ont voulu te tuer sont morts.
       *[other] { $why ->
            [waiting] <b>Tu tombes.</b>
           *[final] <b>Ta route s’arrête ici.</b>
        }
    } { $why ->
        [waiting] Ta mort peut encore être annulée : d’ici là, ne parle plus dans le groupe et garde ta carte secrète.
        [lost] Ne parle plus dans le groupe. Il ne reste personne pour mener ton camp à la victoire.
        [lover] Ne parle plus dans le groupe. Tu ne gagneras avec ton camp que si ton amour en était aussi.
       *[final] Ne parle plus dans le groupe ; si ton camp gagne, tu gagnes avec lui.
    }
told-order-dropped = ⚠️ Une mort vient d’annuler un de tes ordres. S’il en est encore temps, choisis de nouveau.
told-overhears = 👂 <b>{ $room }</b> : jusqu’à l’aube, tu lis ce qui s’y dit cette nuit, sans les noms.
told-unmasked = 👁 { $who } : <b>{ $card }</b> · { $side }
told-code-word-heard = 🔑 J’ai lu ton mot code : il vaut un ordre.
told-group-unread = ⚠️ Je ne peux pas lire ce groupe à coup sûr : un mot écrit là-bas risque de ne pas me parvenir. Utilise les boutons.
secret-heading = 👁 <i>{ $room }</i>
secret-told = <b>À { $names } :</b> { $what }
secret-order = <b>{ $who }</b> · { $what }
told-you-were-replaced = 🔁 Quelqu’un a repris ton siège. Merci de garder ta carte secrète jusqu’à la fin de la partie.
told-silence-warning = { $why ->
        [unheard] 👋 Je n’ai plus de nouvelles de toi, mais je n’entends pas ce qui se dit dans le groupe. Tu joues toujours ? Touche le bouton ; sinon, /absent ou /abandon.
       *[silent] ⚡️ Je n’ai plus de nouvelles de toi. Sans signe de vie avant { $until }, tu risques de perdre ton siège ou de prendre la foudre. Un bouton ou un mot suffit ; /absent si tu dois t’éloigner.
    }
told-room-entered = { $room_id ->
        [graveyard] 🪦 <b>Le cimetière t’est ouvert.</b> Écris-moi ici : les autres morts te liront.
       *[other] 💬 <b>{ $room }</b> : écris-moi ici, et les autres membres de ce salon te liront.
    }
line-header = 💬 <i>{ $room }</i> · <b>{ $who }</b>
line-edited = <i>(modifié)</i>
told-pack-chose = 🎯 { $who } cible <b>{ $target }</b>.
told-pack-withdrew = 🎯 { $who } ne cible personne.
told-pack-validated = 🔒 { $who } valide sa cible : <b>{ $target }</b>.
told-pack-testament = 📜 { $names_count ->
        [0] { $who } retire son testament de cible.
       *[other] Par testament, { $who } ciblera, dans l’ordre : { $names }.
    }
told-pack-testament-validated = 📜 Le testament de { $who } est validé : <b>{ $target }</b>.

## Rooms

room-pack = Repaire
room-mj = Ligne privée du MJ
room-graveyard = Cimetière
