-leader = Patricien

book = Ankh-Morpork
    .pitch = Les Cavaliers de l’Apocalypse sont descendus en ville, déguisés en honnêtes gens, ce qui les rend d’autant plus suspects. Chaque nuit, ils fauchent. Chaque jour, la cité brûle quelqu’un, en espérant que ce soit le bon.
    .order-verbs = sonde, mords, sauve, affame, marque, dévie, roussis, enquête, lie
    .rules =
        <b>Le jour 0</b>, on élit le Patricien. Sa voix compte pour une et demie.

        <b>La nuit</b>, les Cavaliers choisissent une victime et <b>valident</b> leur choix : sans validation, pas de mort. Les autres pouvoirs restent ouverts jusqu’à l’aube. Au matin, on apprend qui est mort et sa carte, jamais pourquoi.

        <b>Le jour</b>, on vote publiquement. Ne pas voter, c’est voter blanc, et avec plus de la moitié de blancs, pas de bûcher. À égalité, le choix du Patricien l’emporte ; sinon l’Économe brûle ; sinon le joueur marqué, s’il est à égalité ; sinon personne. Voter contre son amour, ou contre la Mort quand on est Cavalier, rend le bulletin blanc pour la journée.

        <b>Pour gagner</b>, Citoyens et Apocalypse doivent rester seuls en ville. Le Vampire, le Dragon et un couple de deux camps jouent chacun pour soi. En tête-à-tête, l’Apocalypse gagne toujours. À l’aube, le Dragon bat un citoyen, qui bat le Vampire ; au soir, c’est l’inverse. Entre Dragon et Vampire, le Patricien l’emporte ; à défaut, le Dragon à l’aube, le Vampire au soir.

        <b>Absences :</b> un jour et une nuit sans signe de vie, et c’est le remplacement ou, dès la nuit 3, la foudre. Pensez à /absent et à /testament.

        La composition de la partie est secrète.
option-auto_validate = Cibles validées d’office : { $value }

side-citoyens = les Citoyens
    .goal = débarrasser la ville de l’Apocalypse, et du Vampire et du Dragon s’ils y rôdent.
side-apocalypse = l’Apocalypse
    .goal = qu’il ne reste que l’Apocalypse, ou l’un des siens en tête-à-tête avec n’importe qui.
side-vampire = le Vampire
    .goal = voir une aube où tous les autres vivants, la Mort exceptée, portent ta morsure ; ou finir un soir en tête-à-tête avec un citoyen.
side-dragon = le Dragon
    .goal = voir un soir où il ne reste avec toi que des citoyens ordinaires ou roussis, deux au moins ; ou finir une aube en tête-à-tête avec un citoyen.
side-lovers = les Amoureux
    .goal = que le couple reste seul en vie, avec ou sans son partisan.

## Cards

card-citoyen = Citoyen
    .rule = Aucun pouvoir, sinon une voix au conseil et cette méfiance qui tient lieu d’espérance de vie à Ankh-Morpork.
card-mort = la Mort
    .rule = Tu mènes les Cavaliers, s’il y en a d’autres. Chaque nuit, ta cible validée l’emporte, sauf si deux autres Cavaliers en valident ensemble une autre. Ils ne peuvent ni te cibler ni voter contre toi. Tes ordres écrits ne comptent qu’EN MAJUSCULES.
card-cavalier = { $face ->
        [guerre] Guerre, Cavalier
        [pestilence] Pestilence, Cavalier
        [chaos] Chaos, Cavalier
       *[other] Cavalier
    }
    .rule = Chaque nuit, tu cibles une victime avec les autres Cavaliers, s’il y en a{ $auto_validate ->
        [1] .
       *[0] , puis tu valides ton choix : sans validation, il ne compte pas.
    } Ne vote jamais contre la Mort, ton bulletin deviendrait blanc.
card-famine = Famine
    .rule = Tu chasses chaque nuit avec les Cavaliers, et ne votes jamais contre la Mort. Chaque jour, tu peux affamer un joueur : son pouvoir échouera la nuit suivante.
card-mort-aux-rats = la Mort-aux-rats
    .rule = COUIIIC. Tu sers l’Apocalypse et partages son repaire, mais tu ne chasses que lorsque tous les Cavaliers sont morts.
card-hrun = Hrun le Barbare
    .rule = Citoyen, tant que personne ne paie mieux. La nuit 1, tu peux jurer fidélité à un joueur : s’il forme un couple de deux camps, tu gagnes avec ce couple. Si les Cavaliers t’attaquent alors que tu sers encore les Citoyens, et que nul ne te sauve, tu survis et passes dans leur camp.
    .turned = Ton épée a trouvé preneur : ta carte ne te donne rien de plus.
card-vampire = le Vampire
    .rule = Chaque nuit, tu mords un ou deux joueurs, jamais deux fois le même ; ils l’apprennent à l’aube. Mordre la Mort ne fait rien. Si tu as un amour, ta première morsure de la nuit 1 est pour lui.
card-dragon = le Dragon
    .rule = Chaque jour, tu peux roussir un joueur, qui l’apprend le soir. Un citoyen roussi perd son pouvoir pour de bon, et Famine aussi. Si tu as un amour, il est roussi dès le jour 0.
card-carotte = le capitaine Carotte
    .rule = Le jour 0, tu désignes deux amoureux, toi compris si tu veux. Ils se découvrent le soir même, et l’un ne survit pas à l’autre.
card-dame = la Dame
    .rule = Tant que tu as ta faveur, tu apprends chaque nuit qui les Cavaliers ont choisi. Une fois dans la partie, tu peux sauver cette victime, même si c’est toi. Mais la chance reste la chance : une fois sur six, ta faveur se perd en vain.
card-veterini = le seigneur Vétérini
    .rule = Chaque nuit, tu peux marquer un joueur, jamais le même deux nuits de suite : il commence le conseil suivant avec deux voix contre lui. Si tu meurs avec la charge de Patricien, personne ne te succède.
card-jeanson = Jeanson
    .rule = Une fois dans la partie, de nuit, tu peux décréter deux jours de débat d’affilée : deux conseils, sans nuit entre eux.
card-vimaire = le commissaire Vimaire
    .rule = Même dans la tombe, tu boucles l’enquête. Tu laisses deux noms, publiés à l’aube ou au verdict qui suit ta mort : le premier apprend alors la carte du second.
card-detritus = le sergent Détritus
    .rule = Chaque jour, tu peux détourner le bulletin d’un joueur, jamais le même deux jours de suite, vers la cible de ton choix. La ville l’apprend au verdict, sans savoir que c’est toi.
card-bibliothecaire = le Bibliothécaire
    .rule = Ook. Chaque nuit, tu consultes la fiche d’un joueur, et tu apprends sa carte à l’aube. Ta mort n’ouvre pas les Ruches, et tu ne peux pas y écrire.
card-meme = Mémé Ciredutemps
    .rule = Dès qu’un citoyen et un membre de l’Apocalypse sont morts, les Ruches de la Mort s’ouvrent : chaque nuit, tu y lis ce que murmurent les esprits, sans pouvoir leur répondre.
card-econome = l’Économe
    .rule = Quand le conseil finit à égalité et que le Patricien ne tranche pas, c’est toi qu’on brûle. Évite les égalités, et prends tes pilules.
topic-patricien = Le Patricien
    .rule = Élu le jour 0, quelle que soit sa carte. Son bulletin compte pour une voix et demie, et tranche les égalités. À sa mort, l’héritier de son testament lui succède aussitôt ; un héritier désigné après coup attend la fin de la phase en cours. Sans héritier, ou si c’était Vétérini, la charge reste vacante.
topic-ruches = Les Ruches
    .rule = Elles s’ouvrent quand sont morts un membre de l’Apocalypse et un citoyen autre que le Bibliothécaire. La nuit, les morts y écrivent sous le seul nom des « esprits », et Mémé Ciredutemps les lit. Aucun nom de joueur, aucune carte, aucune date ; tout s’efface à l’aube.

## Powers

power-target = La chasse
    .ask = Qui doit mourir cette nuit ? { $auto_validate ->
        [1] Choisis ta cible.
       *[0] Choisis ta cible, puis valide-la.
    }
    .idle = { $why ->
        [alone] Personne d’autre ne chasse : sans cible validée, il n’y aura pas de victime.
       *[other] Sans cible validée, ta voix ne compte pas : les autres décident sans toi.
    }
power-starve = Affamer
    .ask = Qui prives-tu de son pouvoir pour la nuit prochaine ?
power-pledge = Le serment de Hrun
    .ask = À qui offres-tu ton épée ? Si ce joueur forme un couple de deux camps, tu gagneras avec ce couple.
power-bite = La morsure
    .ask = À quel cou soupes-tu cette nuit ?
    .idle = { $why ->
        [lover] Sans autre nom, tu ne mords que ton amour.
       *[other] Sans réponse, tu ne mords personne.
    }
power-scorch = Le souffle du Dragon
    .ask = Qui roussis-tu ce soir ?
    .done = ✓ Tu as déjà soufflé sur { $picks }.
power-save = La faveur de la Dame
    .ask = Sauves-tu { $about } ? Touche son nom, et les dés rouleront à l’aube.
    .idle = Sans réponse, tu gardes ta faveur et tu laisses faire les Cavaliers.
    .chosen = sauver { $first }
power-testament-save = Testament de la Dame
    .ask = Je te réveillerai parfois pour quelques heures seulement. Qui dois-je sauver en ton nom si tu ne réponds pas ? Rien ne presse : /testament te ramène ici.
power-mark = La marque de Vétérini
    .ask = Qui commencera le prochain conseil avec des voix à son encontre ?
power-double = Deux jours de débat
    .ask = Veux-tu deux conseils d’affilée, sans nuit entre eux ?
    .button = ☀️☀️ Doubler le jour
    .chosen = doubler le jour
power-inquire = La dernière enquête
    .ask = Donne deux noms : ils seront publiés, et le premier apprendra la carte du second.
    .first = D’abord : qui doit savoir ?
    .next = Et de qui { $picks } apprendra la carte ?
    .chosen = { $first } apprend la carte de { $second }
power-testament-inquire = Testament de Vimaire
    .ask = Si tu meurs, ces deux noms seront publiés, et le premier apprendra la carte du second. Rien ne presse : /testament te ramène ici.
    .first = D’abord : qui doit savoir ?
    .next = Et de qui { $picks } apprendra la carte ?
    .chosen = { $first } apprend la carte de { $second }
power-deflect = Le bulletin détourné
    .ask = Un bulletin, sauf s’il est blanc, comptera contre qui tu voudras.
    .first = D’abord : le bulletin de qui ?
    .next = Et contre qui comptera le bulletin de { $picks } ?
    .chosen = le vote de { $first } compte contre { $second }
power-probe = Les rayonnages
    .ask = De qui veux-tu connaître la carte ? Réponse à l’aube.

refused-target-is-death = On ne cible pas la Mort.
refused-already-bitten = Tu as déjà goûté au cou de { $who }.

## In the group

announced-game-opens = 🎲 <b>Bienvenue à Ankh-Morpork.</b> Vous êtes { $count }, le fleuve est presque solide, et certains d’entre vous sont venus pour la fin du monde.
announced-total = { $who } : { $votes } voix{ $leader ->
        [0] { "" }
       *[other] { " " }· dont { $leader } du Patricien
    }{ $marked ->
        [0] { "" }
       *[other] { " " }· dont { $marked } par la marque
    }
announced-deflected = 🪨 Une grosse main a détourné le bulletin de { $voter } : il compte contre <b>{ $target }</b>.
announced-condemned = 🔥 { $why ->
        [leader] Égalité : le choix du Patricien l’emporte.
        [scapegoat] Égalité : les suspects sont graciés, et l’Économe paie la note.
        [marked] Égalité : la marque de Vétérini tranche.
       *[votes] Les voix ont parlé.
    } <b>{ $who }</b> monte sur le bûcher.
announced-no-execution = { $why ->
        [no-vote] Il ne reste aucune voix à compter : pas de bûcher ce soir.
        [lost-vote] Des voix visaient quelqu’un qui a péri depuis la clôture du vote, et comptent blanc. Les autres ne suffisent pas : pas de bûcher ce soir.
        [too-many-blanks] ⚪️ Trop de bulletins sont blancs : pas de bûcher ce soir.
        [blank-majority] ⚪️ Plus de la moitié des bulletins sont blancs : pas de bûcher ce soir.
       *[tie] Égalité, et rien pour la trancher : pas de bûcher ce soir.
    }
announced-card = ☠️ <b>{ $who }</b> n’est plus. Sa carte : <b>{ $card }</b>.{ $why ->
        [death-and-side] { " " }Son camp d’origine : <b>{ $side }</b>.
       *[other] { "" }
    }
announced-heir = 🎖 La charge de Patricien est léguée à <b>{ $who }</b>, qui prendra ses fonctions à la fin de cette phase.
announced-marked = 🖋 <b>{ $who }</b> figure dans les dossiers de Vétérini, et commence le conseil avec { $votes } voix à son encontre.
announced-double-day = ☀️☀️ Le calendrier sort de l’atelier de Jeanson : <b>deux jours de débat</b> vont se suivre, sans nuit entre eux.
announced-named = 📓 On a retrouvé le carnet de Vimaire. Deux noms y figurent : <b>{ $names }</b>. La fiche de l’un était destinée à l’autre.
won-by-duel = Il ne restait que deux adversaires, et la règle du tête-à-tête les départage (/regles).
won-by-bites = Tous ceux que le Vampire pouvait mordre portent sa morsure.
won-by-ashes = Il ne reste avec le Dragon que des citoyens ordinaires ou roussis.
notice-marked = 🖋 { $who } porte la marque de Vétérini.

## To one player

told-card = { $why ->
        [alone] 💀 Tu es la Mort, et l’Apocalypse ne compte que toi.
        [self] 💀 Tes complices savent que tu es la Mort.
        [pack] 💀 <b>{ $who }</b> est la Mort.
        [inquiry] 📓 Le carnet de Vimaire t’apprend la carte de <b>{ $who }</b> : <b>{ $card }</b>.
       *[probe] 📚 Ook ! La carte de <b>{ $who }</b> : <b>{ $card }</b>.
    }
told-lover = 💘 Coup de foudre : tu aimes <b>{ $who }</b>, et c’est réciproque. Si l’un de vous meurt, l’autre le suit, et voter l’un contre l’autre vous est interdit. Si vous n’êtes pas du même camp, vous ne pouvez plus gagner qu’à deux, en restant les derniers.
told-pack-victim = 🐎 La chasse est close : les Cavaliers viendront pour <b>{ $who }</b>.
told-pack-no-victim = 🐎 La chasse est close. Aucune cible validée : pas de victime cette nuit.
told-victim = 🎲 Les Cavaliers viennent pour <b>{ $who }</b>.
told-favour-granted = 🎲 Les dés t’ont souri : ta faveur a écarté les Cavaliers de <b>{ $who }</b>.
told-failed = 🎲 { $why ->
        [higher] Un mauvais jet.
       *[one] Un 1.
    } Ta faveur est dépensée, et n’a sauvé personne.
told-blocked = 🍽 La faim t’a coupé les forces : ton pouvoir a échoué cette nuit, sans être dépensé.
told-bitten = 🦇 Deux petits trous dans le cou : le Vampire est passé cette nuit. Sa morsure ne change ni ta carte ni ton camp.
told-supped = 🦇 Cette nuit, tu as mordu <b>{ $names }</b>.
told-first-bite = 🦇 Cette nuit, tu mords d’office <b>{ $who }</b>, par amour. Tu peux ajouter un autre nom.
told-scorched = 🐉 Ça sent le roussi, et c’est toi : le Dragon a soufflé. { $why ->
        [lost] <b>Tu perds le pouvoir de ta carte</b>, mais tu gardes ton camp.
       *[unharmed] Tu n’y perds que tes sourcils.
    }
told-breathed = 🐉 Tu as soufflé sur <b>{ $who }</b>.
told-partisan = ⚔️ Ton serment tombe juste : <b>{ $lovers }</b> forment un couple de deux camps. Tu gagnes désormais avec eux, s’il ne reste qu’eux deux, avec ou sans toi.
told-pledge-in-vain = ⚔️ { $who } n’a que faire de ton épée, et ton serment reste sans effet.
told-citizen-again = ⚔️ Le couple que tu servais n’est plus : te revoilà du côté des Citoyens.
told-recruited = ⚔️ Les Cavaliers sont venus pour toi, et t’ont fait une meilleure offre. <b>Tu sers désormais l’Apocalypse</b>, et tu chasseras quand tous les Cavaliers seront morts.
told-ruches = 🐝 <b>Les Ruches de la Mort viennent de s’ouvrir.</b>
told-room-entered = { $room_id ->
        [graveyard] 🪦 <b>Le cimetière t’est ouvert.</b> Écris-moi ici : les autres morts te liront.
        [ruches] { $life ->
            [alive] 🐝 La nuit, tu liras ici ce que murmurent les esprits. Tout s’efface à l’aube.
           *[dead] 🐝 La nuit, les morts peuvent murmurer dans les Ruches, que lit Mémé Ciredutemps si elle est en ville. Aucun nom de joueur, aucune carte, aucune date ; tout s’efface à l’aube.
        }
       *[pack] 💬 <b>Le repaire de l’Apocalypse t’est ouvert.</b> { $why ->
            [alone] Personne d’autre n’y est pour l’instant.
           *[other] Écris-moi ici : tes complices te liront.
        }
    }

## Rooms

room-pack = Repaire de l’Apocalypse
room-ruches = Ruches de la Mort
    .mask = Les esprits
