-leader = Maire
-charter =
    📜 <b>En rejoignant la partie, vous acceptez la charte :</b>
    • le jeu se joue ici et avec moi, pas dans d’autres conversations ;
    • vous répondez à temps, ou vous prévenez avec /absent ;
    • ni acharnement ni rancune : chaque partie repart de zéro ;
    • une mort vous étonne ? La chronique l’expliquera à la fin.

book = 21XX : City Wars
    .pitch = An 21XX. Des Mavericks se cachent parmi les habitants, et rien ne les distingue avant le couvre-feu. Chaque nuit, un signal s’éteint. Chaque jour, le conseil en débranche un autre, sans garantie.
    .charter = { -charter }
    .order-verbs = sonde, sauve, empoisonne, contamine, hypnotise, accuse, pirate, défends, espionne, tire, bannis
    .rules =
        <b>Le jour 0</b>, on élit le Maire à bulletin secret. Sa voix compte double. Les cartes en jeu sont annoncées.

        <b>La nuit</b>, les Mavericks choisissent une victime. Au matin, on apprend qui est mort et sa carte, jamais pourquoi. S’ils ont tenté une contamination, ou si le Sniper a tué, il n’y a pas de conseil et la nuit retombe le soir même.

        <b>Le jour</b>, on vote publiquement, et le plus désigné est condamné. À égalité, le choix du Maire l’emporte ; sinon le Bouc émissaire paie ; sinon personne. Le Procureur et le H4cker peuvent fausser le compte, et certains condamnés en réchappent.

        <b>Pour gagner</b>, les Habitants doivent éliminer tous les Mavericks, et les Mavericks rester seuls en ville. La Speakerine et un couple de deux camps jouent chacun pour soi.

        <b>Les morts</b> lisent tous les secrets, et n’en disent rien.

        <b>Options.</b> <i>Tomodachi</i> : trois amis peuvent sauver un amoureux du chagrin, et l’un peut mourir à la place de l’autre. <i>Ghost Trick</i> : qui meurt dans une réaction en chaîne (chagrin, tir du Hunter, fin d’un sursis) peut annuler une mort à venir. <i>Dictateur</i> : quand la ville se vide, le Maire prend les pleins pouvoirs.

        <b>Absences :</b> un jour et une nuit sans signe de vie, et c’est le remplacement ou, dès la nuit 3, la foudre. Pensez à /absent et à /testament.
option-tomodachi = Tomodachi : { $value }
option-ghost_trick = Ghost Trick : { $value }
option-speakerine_targets = Hypnoses par nuit : { $value }
option-leader = Maire : { $value ->
        [drawn] tiré au sort
       *[elected] élu
    }
option-dictator_at = Dictateur : { $value ->
        [0] jamais
       *[other] à { $value } survivants
    }
option-dictator_decree = Décret du Dictateur : { $value }
option-dictator_fatal = Sa mort finit la partie : { $value }

side-habitants = les Habitants
    .goal = éliminer tous les Mavericks.
side-mavericks = les Mavericks
    .goal = qu’il ne reste en ville que des Mavericks.
side-speakerine = la Speakerine
    .goal = être en vie quand tous les autres vivants sont hypnotisés.

## Cards

card-habitant = Habitant
    .rule = Aucun pouvoir, aucun implant : une voix au conseil, et ton flair.
card-maverick = Maverick
    .rule = Chaque nuit, tu choisis une victime avec les autres Mavericks, s’il y en a : la cible la plus demandée l’emporte, et à égalité la première donnée. Le jour, fonds-toi dans la foule.
card-pandemoniaque = Maverick pandémoniaque
    .rule = Tu chasses avec les Mavericks. Tant que tu vis, ils peuvent, une fois dans la partie, contaminer au lieu de tuer : leur cible perd son pouvoir et les rejoint. Il n’y a pas de conseil le lendemain.
card-repenti = Repenti
    .rule = Tu chasses avec les Mavericks, mais le doute te ronge. Pendant un conseil, écris ton mot code dans le groupe ou dis-le-moi en privé : si tu survis au verdict, tu deviens simple Habitant. L’Opportuniste devra alors faire le chemin inverse ; s’il part le premier, c’est toi qui suivras.
card-opportuniste = Opportuniste
    .rule = Tu es du côté des Habitants, tant que cela rapporte. Pendant un conseil, écris ton mot code dans le groupe ou dis-le-moi en privé : si tu survis au verdict, tu deviens Maverick, et tu peux leur offrir la carte d’un joueur. Le Repenti devra alors faire le chemin inverse ; s’il part le premier, c’est toi qui suivras.
card-speakerine = Speakerine
    .rule = Chaque nuit, tu hypnotises { $speakerine_targets ->
        [1] un joueur, qui l’apprend
       *[other] jusqu’à deux joueurs, qui l’apprennent
    } à l’aube sans savoir qui tu es. Tu ne roules que pour toi : si les Habitants ou les Mavericks gagnent, tu perds.
card-cupidon = Cupidon
    .rule = Le jour 0, tu désignes deux amoureux, toi compris si tu veux. Ils se découvrent le soir même, et { $tomodachi ->
        [1] l’un peut mourir du chagrin de perdre l’autre.
       *[0] l’un ne survit pas à l’autre.
    }
card-voyante = Voyante
    .rule = Chaque nuit, tu sondes un joueur. À l’aube, tu apprends sa carte, et s’il est contaminé.
card-peste = Petite peste
    .rule = Chaque nuit, tu peux écouter les Mavericks : tu lis leur salon sans les noms, et tu apprends leur cible. Une fois sur deux, ils te repèrent. Si tu réponds non, c’est pour toute la partie.
card-sniper = Sniper
    .rule = Tu as deux balles, et tu tires d’office chaque nuit où les Mavericks sortent. Au dé : de 1 à 3, tu gardes ta balle ; 4, tu reconnais un Maverick ; 5, tu les mets aussi en fuite ; 6, tu en abats un, les autres fuient, et il n’y a pas de conseil.
card-ingenieur = Ingénieur
    .rule = Ton armure arrête le premier assassinat des Mavericks, et rien d’autre. Tiens bon : toute la ville tourne grâce à toi, et à ta mort tous les Habitants perdent leur pouvoir.
card-appat = Appât
    .rule = Le conseil te gracie toujours. Si les Mavericks viennent te tuer, tu peux fuir, mais l’Infirmière ne pourra rien pour toi. Au dé : de 1 à 3, tu meurs ; 4, tu meurs en laissant un indice sur l’un d’eux ; 5 ou 6, tu t’en sors et tu en reconnais un.
card-infirmiere = Infirmière
    .rule = Je te réveille quand un assassinat est en cours. Tu as un remède, pour sauver la victime même si c’est toi, et un poison : une dose de chaque, jamais les deux la même nuit. Tant que tu le gardes, le remède te sauve du conseil et du tir du Hunter.
card-procureur = Procureur
    .rule = Une fois dans la partie, pendant un conseil, tu accuses un joueur en secret. Au dé : 1 ou 2, rien ; 3, une voix cachée contre toi ; 4, deux ; 5, deux voix cachées contre lui ; 6, la preuve le condamne, quels que soient les votes.
card-bouc = Bouc émissaire
    .rule = Quand le conseil finit à égalité et que le Maire ne tranche pas, c’est toi que l’on condamne. Tu choisis alors qui sera privé de vote au conseil suivant.
card-h4cker = H4cker
    .rule = À chaque conseil, jusqu’au verdict, tu peux pirater un bulletin : il n’est annulé que si cela change le verdict. Alors, au dé : de 1 à 3, tu perds ton pouvoir ; sur 1 ou 6, la ville apprend ton nom.
card-avocat = Avocat
    .rule = À chaque conseil, jusqu’au verdict, tu me dis qui tu défendrais, toi compris. Si l’un d’eux est condamné, tu le sauves. Tu ne gagnes qu’un procès dans la partie.
card-hunter = Hunter
    .rule = Quand tu meurs, sauf par la foudre, tu tires une dernière fois : le joueur de ton choix meurt aussi.
topic-maire = Le Maire
    .rule = Élu ou tiré au sort le jour 0, quelle que soit sa carte. Son bulletin compte double, et tranche les égalités. À sa mort, il désigne son successeur, sur le moment ou par testament ; sinon la charge reste vacante.
topic-dictateur = Le Dictateur
    .rule = Une option. À la première aube où il ne reste que le nombre de joueurs annoncé, le Maire devient Dictateur, et son bulletin compte triple. Si l’hôte l’a permis, il peut une fois condamner par décret, à la place du vote ; le condamné peut encore être sauvé. Si l’hôte l’a voulu, sa mort donne aussitôt la victoire au camp adverse. Son successeur n’est que Maire.
topic-tomodachi = Tomodachi
    .rule =
        Une option. La nuit 1, les amoureux choisissent trois amis, qui n’en savent rien. Quand un amoureux meurt, l’autre a une chance sur quatre de lui survivre par ami encore en vie.

        Chaque amoureux peut aussi promettre de mourir à la place de l’autre. Le survivant est intouchable au conseil suivant, mais vit en sursis : si tous ceux qui ont voulu le tuer meurent, il les suit.
topic-ghost-trick = Ghost Trick
    .rule = Une option. Qui meurt dans une réaction en chaîne (chagrin, tir du Hunter, fin d’un sursis) peut rester en fantôme. Tant qu’un fantôme attend, chaque nouvelle mort est annoncée sans sa carte, et ses conséquences sont suspendues. Le fantôme peut ramener un de ces morts, une seule fois ; s’il renonce ou se tait, il garde son pouvoir. Une mort devient définitive quand tous les fantômes y ont renoncé. Rien n’annule la foudre.

## Powers

choice-hunt = Le raid
    .ask = La ville dort. Choisis ta cible avec les boutons, ou écris « Je cible #Nom# ».
    .idle = { $why ->
        [alone] Personne d’autre ne chasse : sans cible, il n’y aura pas de raid.
       *[other] Sans cible, tu laisses les autres Mavericks décider.
    }
power-target = Le raid
    .ask = Qui doit mourir cette nuit ?
    .button = 🔪 Assassiner…
    .first = Qui doit mourir ?
    .chosen = assassiner { $first }
power-infect = Le virus
    .ask = Qui doit rejoindre les Mavericks ?
    .button = 🦠 Contaminer…
    .first = Qui contaminer ? Il n’y aura pas de conseil demain.
    .chosen = contaminer { $first }
power-bullet = Les balles
power-armour = L’armure
power-virus = La contamination
power-couple = Les amoureux
    .idle = Sans réponse, il n’y aura pas de couple.
    .chosen = { $picks }
    .ask = Choisis deux joueurs, toi compris si le cœur t’en dit. Ils se découvriront ce soir, et { $tomodachi ->
        [1] l’un pourra mourir du chagrin de perdre l’autre.
       *[0] l’un ne survivra pas à l’autre.
    }
power-codeword = Ton mot code
    .ask = Pour en changer, touche un mot, ou écris le tien avec le dernier bouton. Choisis-en un que tu n’écriras pas par mégarde.
    .idle = Sans réponse, tu gardes celui que je t’ai donné.
power-repent = Le repentir
    .ask = { $why ->
        [owed] Ton double a changé de camp : c’est ton tour.
       *[other] Veux-tu quitter les Mavericks ? Si tu survis à ce conseil, tu deviens simple Habitant. Écrire ton mot code dans le groupe a le même effet.
    }
    .idle = { $why ->
        [owed] Quoi que tu répondes, si tu survis à ce conseil, tu deviens simple Habitant.
       *[other] Sans réponse, tu restes Maverick.
    }
    .button = 🕊 Je me repens
    .chosen = rejoindre les Habitants
power-betray = La trahison
    .ask = { $why ->
        [done] Si tu survis à ce conseil, tu passes aux Mavericks : c’est acquis. De qui leur apportes-tu la carte ? Tu peux choisir ou changer de nom jusqu’à la clôture du vote.
        [owed] Ton double a changé de camp : c’est ton tour. De qui apportes-tu la carte aux Mavericks ?
       *[other] Veux-tu passer aux Mavericks, si tu survis à ce conseil ? Écrire ton mot code dans le groupe a le même effet.
    }
    .idle = { $why ->
        [owed] Quoi que tu répondes, si tu survis à ce conseil, tu deviens Maverick. Sans nom, tu n’apportes aucune carte.
       *[other] Sans réponse, tu restes du côté des Habitants.
    }
    .first = { $why ->
        [done] Touche un nom ; sans nom, tu n’apportes aucune carte.
       *[other] Pour trahir, touche le joueur dont tu leur offres la carte.
    }
    .alone = 🐍 Trahir sans rien offrir
    .chosen = rejoindre les Mavericks{ $picks_count ->
        [0] { "" }
       *[other] , avec la carte de { $first }
    }
power-hypnotise = L’émission de nuit
    .ask = Qui ne pourra plus détacher les yeux de l’écran ?
    .done = ✓ Déjà sous hypnose : { $picks }.
power-probe = La vision
    .ask = De qui veux-tu connaître la carte ? Réponse à l’aube.
power-spy = L’oreille à la porte
    .ask = Espionnes-tu les Mavericks cette nuit ? Ils peuvent te repérer. « Non » te fait renoncer <b>pour toute la partie</b>.
    .idle = Sans réponse, tu passes seulement cette nuit.
power-flee = Le plan de fuite
    .ask = Si les Mavericks viennent te tuer, tentes-tu de fuir ? Ta réponse vaut jusqu’à nouvel ordre : /testament te ramène ici.
    .idle = Sans réponse, tu ne fuis pas.
choice-dose = La garde de nuit
    .ask = { $about_count ->
        [0] Aucune urgence cette nuit.
       *[other] On t’amène { $about }.
    } Tu as droit à une seule dose par nuit.
    .idle = Sans réponse, tu n’utilises rien.
power-save = Le remède
    .ask = Sauves-tu la victime ?
    .button = 💉 Donner le remède…
    .first = Pour donner ton remède, touche son nom.
    .chosen = sauver { $first }
power-poison = Le poison
    .ask = Qui empoisonnes-tu ?
    .button = 🧪 Verser le poison…
    .first = ☠️ Qui reçoit ton <b>poison</b> ?
    .chosen = empoisonner { $first }
power-testament-save = Testament de l’Infirmière
    .ask = Je te réveillerai parfois pour quelques heures seulement. Qui dois-je sauver en ton nom si tu ne réponds pas ? Rien ne presse : /testament te ramène ici.
power-selfcure = Le remède pour toi
    .ask = Dois-je utiliser ton remède pour te sauver d’une condamnation ou du tir du Hunter ?
    .idle = Sans réponse, c’est oui.
power-accuse = L’accusation
    .ask = Accuses-tu quelqu’un aujourd’hui ? Le dé roulera à la clôture du vote, et peut se retourner contre toi.
power-ban = La revanche du Bouc
    .ask = La ville t’a fait payer son indécision. Qui prives-tu de vote au prochain conseil ? Il doit rester un votant.
power-testament-ban = Testament du Bouc
    .ask = Si une égalité te condamne, qui sera privé de vote au conseil suivant ? Rien ne presse : /testament te ramène ici.
power-hack = Le piratage
    .ask = Quel bulletin veux-tu effacer ? Rien ne se passe, et tu ne risques rien, si cela ne change pas le verdict.
    .chosen = effacer le bulletin de { $first }
power-defend = La plaidoirie
    .ask = Qui défends-tu aujourd’hui ? Donne autant de noms que tu veux : ton pouvoir n’est dépensé que s’il sauve l’un d’eux.
power-testament-defend = Testament de l’Avocat
    .ask = Qui dois-je défendre en ton nom, aux conseils où tu ne me dis rien ? Rien ne presse : /testament te ramène ici.
power-decree = Le décret
    .ask = Une fois dans la partie, tu peux condamner un joueur, sans égard pour les votes. Est-ce pour aujourd’hui ?
    .chosen = condamner { $first }
power-friends = Tomodachi
    .ask = Choisis les amis de votre couple, qui n’en sauront rien. Plus il en reste en vie, plus l’un de vous a de chances de survivre à l’autre. Le dernier choix de l’un de vous deux compte.
    .idle = { $why ->
        [chosen] Sans autre choix de ta part, celui de ton amour compte.
       *[other] Si aucun de vous ne choisit, je les tire au sort.
    }
power-sacrifice = Le sacrifice
    .ask = Si ton amour doit mourir, meurs-tu à sa place ? Ta réponse vaut jusqu’à nouvel ordre : /testament te ramène ici.
    .idle = Sans réponse, c’est non.
power-ghost = Ghost Trick
    .ask = Ton âme s’attarde. Veux-tu rester, pour annuler une des morts à venir ? D’ici là, le cimetière te sera fermé.
    .idle = Sans réponse, tu rejoins le cimetière.
    .chosen = rester en fantôme
power-testament-ghost = Testament de fantôme
    .ask = Si tu meurs dans une réaction en chaîne (chagrin, tir du Hunter, fin d’un sursis), veux-tu rester en fantôme, pour annuler une des morts à venir ?
    .chosen = rester en fantôme
power-revive = Changer un destin
    .ask = Tu peux ramener un de ces morts à la vie, une seule fois dans la partie. Si tu renonces, tu gardes ton pouvoir pour d’autres morts.
    .idle = Sans réponse, tu ne ramènes personne : ces morts deviennent définitives, sauf si un autre fantôme s’en mêle.
    .chosen = ramener { $first }
power-testament-revive = Testament de résurrection
    .ask = Si tu deviens fantôme, je ramènerai aussitôt à la vie, en ton nom, le premier de ces joueurs qui mourra.
    .dead = 👻 Ce testament ne peut plus changer. Il ne sert qu’à un fantôme.

refused-immune = Un sacrifice protège { $who } pendant ce conseil.
refused-banned = Le Bouc émissaire t’a retiré le droit de vote pour ce conseil.
refused-friend-is-lover = Les amis se choisissent hors du couple.
refused-not-a-word = Il faut un seul mot, de 3 à 30 lettres.
refused-deck-turncoats = Le Repenti et l’Opportuniste sortent ensemble ou pas du tout, et jamais avec le Pandémoniaque ni la Petite peste.

## In the group

announced-game-opens = 🏙 <b>An 21XX. Alerte Maverick.</b> Les portes de la ville se ferment sur { $count } signaux, et certains mentent.
announced-no-council = 🚪 <b>Quarantaine : pas de conseil aujourd’hui.</b> Prochain couvre-feu : { $until }.
announced-condemned = 🔌 { $why ->
        [leader] Égalité : le choix du Maire l’emporte. Le conseil
        [scapegoat] Égalité : il faut un bouc émissaire. Le conseil
        [decree] Par décret, le Dictateur
        [evidence] Sans compter les voix, le conseil
       *[other] Le conseil
    } condamne <b>{ $who }</b>.
announced-card = ☠️ Signal perdu : <b>{ $who }</b>. Sa carte : <b>{ $card }</b>.
announced-contaminated = 🦠 L’autopsie trouve le virus : <b>{ $who }</b> servait les Mavericks.
announced-fallen = 👻 <b>{ $who }</b> tombe, mais un fantôme rôde : sa carte reste cachée tant que ce destin peut changer.
announced-revived = { $why ->
        [ghost] 👻 Ghost Trick ! Le temps recule, et <b>{ $who }</b> se relève comme si de rien n’était.
       *[other] ✨ <b>{ $who }</b> revient à la vie.
    }
announced-spared = 🕊 Coup de théâtre : <b>{ $who }</b> échappe à la sentence.
announced-evidence = 📁 Le Procureur produit une preuve accablante contre <b>{ $who }</b>.
announced-hacked = 💻 Intrusion dans l’urne : le bulletin de <b>{ $voter }</b> est effacé.
announced-hacker = 📡 L’intrusion est tracée : le H4cker est <b>{ $who }</b>.
announced-hacker-letters = 📡 Le H4cker a laissé des traces. On trouve dans son nom : <b>{ $letters }</b>.
announced-banned = 🐐 Le Bouc émissaire se venge : <b>{ $who }</b> ne votera pas au prochain conseil.
announced-immune = 💞 Quelqu’un a donné sa vie pour <b>{ $who }</b>, que rien ne pourra condamner au prochain conseil.
announced-powers-lost = 🔋 <b>Panne générale.</b> Sans l’Ingénieur, plus rien ne fonctionne : tous les Habitants perdent leur pouvoir.
announced-dictator = 👑 État d’urgence : <b>{ $who }</b> devient Dictateur. Son bulletin pèse désormais { $votes } voix.
won-by-regicide = Le Dictateur est tombé, et sa mort donne la victoire au camp adverse.
won-by-hypnosis = Tous les autres survivants sont sous son hypnose.
announced-riddle = 🧩 Dans sa fuite, l’Appât a gravé un indice sur un mur : le nom d’un Maverick { $clue ->
        [length] compte <b>{ $value }</b> lettres
        [starts] commence par un <b>{ $value }</b>
        [ends] finit par un <b>{ $value }</b>
       *[contains] contient un <b>{ $value }</b>
    }.
notice-banned = 🐐 { $who } : pas de vote pendant un conseil.
notice-immune = 💞 { $who } : intouchable pour un conseil.
notice-dictator = 👑 Dictateur : { $who }
board-dead = ☠️ { $who } : { $card }{ $face ->
        [contaminated] { " " }(🦠 Maverick par contamination)
       *[other] { "" }
    }

## To one player

told-card = { $why ->
        [betrayal] 🐍 Cadeau de l’Opportuniste : la carte de <b>{ $who }</b> est <b>{ $card }</b>.
       *[probe] 🔮 Ta vision te montre la carte de <b>{ $who }</b> : <b>{ $card }</b>.
    }
told-lover = 💘 Coup de foudre : tu aimes <b>{ $who }</b>, et c’est réciproque. Si l’un de vous meurt, { $tomodachi ->
        [1] l’autre risque de mourir de chagrin : seuls vos amis peuvent le retenir.
       *[0] l’autre le suit.
    } Si vous n’êtes pas du même camp, vous ne pouvez plus gagner qu’à deux, en restant les derniers{ $tomodachi ->
        [1] , à moins que l’un ne survive à l’autre.
       *[0] .
    }
told-contaminated = { $why ->
        [self] 🦠 Le virus a réécrit ton code cette nuit. <b>Tu sers désormais les Mavericks</b>, et tu perds le pouvoir de ta carte. La ville n’en sait rien.
       *[seen] 🦠 Mais <b>{ $who }</b> porte le virus, et sert les Mavericks.
    }
told-pack-chose = { $power ->
        [infect] 🦠 { $who } veut contaminer <b>{ $target }</b>.
       *[target] 🎯 { $who } cible <b>{ $target }</b>.
    }
told-pack-validated = 🔒 { $who } valide son choix : { $power ->
        [infect] contaminer
       *[target] assassiner
    } <b>{ $target }</b>.
told-hypnotised = 📺 Tu as passé la nuit devant l’écran : te voilà sous l’hypnose de la Speakerine. Cela ne change ni ta carte ni ton camp. Pour gagner, il lui faut survivre et hypnotiser tous les vivants.
told-broadcast = 📺 Ton émission a porté : tu tiens <b>{ $names }</b> sous hypnose.
told-spy = 👂 Un bruit derrière la porte : <b>{ $who }</b>, la Petite peste, vous écoute cette nuit.
told-victim = { $why ->
        [overheard] 👂 Les Mavericks se sont décidés : ils visent <b>{ $who }</b>.
       *[woken] 🚑 Urgence : les Mavericks ont attaqué <b>{ $who }</b>.
    }
told-maverick = { $why ->
        [grazed] 🎯 Ta balle n’a fait qu’une éraflure, mais l’éclair t’a montré un visage.
        [stopped] 🎯 Ta balle a mis le raid en déroute, et l’éclair t’a montré un visage.
       *[fled] 🏃 Les Mavericks sont venus pour toi. Tu les as semés, et tu as vu un visage.
    } <b>{ $who }</b> est un Maverick.
told-sniper-killed = 🎯 En plein cœur : ta balle a touché <b>{ $who }</b>, un Maverick qui ne verra pas le jour. Les autres ont fui.
told-armour-broken = 🛡 Les Mavericks sont venus pour toi. Ton armure a tenu{ $why ->
        [holds] , et peut tenir encore.
       *[other] , mais elle ne tiendra plus.
    }
told-cure-given = 💉 Ton remède a sauvé <b>{ $who }</b>.
told-cure-taken = 💉 Ton remède t’a sauvé la vie. Cette dose est perdue.
told-plea-won = ⚖️ Ta plaidoirie a sauvé <b>{ $who }</b>.
told-appeal = 📣 <b>{ $who }</b> arrive en tête des votes et en appelle à l’Avocat. À toi de voir.
told-hack-lost = 💻 Le pare-feu a grillé ta machine : tu ne pourras plus pirater.
told-code-word = 🔑 Ton mot code : <b>{ $word }</b>. L’écrire dans le groupe pendant un conseil te fait changer de camp, sans retour.
told-code-word-heard = 🔑 J’ai lu ton mot code : si tu survis à ce conseil, tu changes de camp.
told-side = 🔄 <b>Tu as changé de camp</b> : tu joues désormais avec { $side }, sans autre pouvoir. { $side_id ->
        [mavericks] Pour gagner, il ne doit rester que des Mavericks.
       *[habitants] Pour gagner, il faut éliminer tous les Mavericks.
    }
told-must-defect = ⚖️ Ton double a changé de camp{ $why ->
        [together] , le même soir que toi.
       *[next] . L’équilibre l’exige : tu en changeras aussi après le prochain conseil, que tu le demandes ou non.
    }
told-friends-proposed = 🤝 { $who } choisit pour amis de votre couple : { $names }.
told-friends = 🤝 Les amis de votre couple : <b>{ $names }</b>. Ils n’en savent rien ; tâchez de les garder en vie.
told-grief-survived = 💔 Ton amour n’est plus, mais vos amis te retiennent : tu survis au chagrin, et tu joues de nouveau pour ton camp.
told-sacrificed-for = 💞 <b>{ $who }</b> a pris ta place dans la mort. Tu vis en sursis : si tous ceux qui ont voulu te tuer meurent, tu les suivras.
told-ghost-waits = 👻 Te voilà fantôme. À chaque nouvelle mort, je te demanderai si tu veux l’annuler.
told-you-are-back = { $why ->
        [ghost] 👻 <b>Un fantôme a changé ton destin : tu es de nouveau en vie</b>
       *[other] ✨ <b>Tu es de nouveau en vie</b>
    }, avec ta carte. Tu peux reparler dans le groupe.
told-room-entered = { $room_id ->
        [graveyard] 🪦 <b>Le cimetière t’est ouvert.</b> Écris-moi ici : les autres morts te liront.
        [wings] 👁 <b>Te voilà dans les coulisses :</b> tu y liras les ordres et les secrets des vivants. N’en répète rien. /moi permet de les mettre en sourdine.
        [couple] 💘 <b>Vous avez une ligne privée.</b> Écris-moi ici : ton amour te lira.
       *[pack] 💬 <b>Le canal des Mavericks t’est ouvert.</b> { $why ->
            [alone] Personne d’autre n’y est pour l’instant.
           *[other] Écris-moi ici : tes complices te liront.
        }
    }

## Rooms

room-pack = Canal des Mavericks
    .mask = Une voix
room-couple = Ligne des amoureux
room-wings = Coulisses
