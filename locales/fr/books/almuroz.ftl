-leader = Capitaine

book = Almuroz
    .pitch = Une compagnie d’aventuriers a dressé le camp, et un démon a déjà enrôlé quelques âmes. Classe et camp sont tirés séparément : le soigneur peut être un traître, et l’assassin votre meilleur allié.
    .order-verbs = sonde, gèle, soigne, protège, poignarde, frappe, espionne, charme, saoule, piège, relève
    .rules =
        <b>Chacun reçoit une classe et un camp</b>, tirés séparément : n’importe quelle classe peut être enrôlée. Les classes en jeu sont secrètes. Le jour 0, on élit le Capitaine.

        <b>La nuit</b>, les Enrôlés choisissent une victime, et chaque classe donne son ordre avant la même échéance ; seuls les soins viennent après. Je résous dans l’ordre : blocages, alcool, protections, attaque des Enrôlés, dague, coup du Iop, bombes, renseignements. Un pouvoir bloqué n’est pas dépensé. Au matin, on apprend qui est mort, sa classe et son camp, jamais pourquoi.

        <b>Le jour</b>, on vote publiquement, mais des voix cachées s’ajoutent au compte : seul le nom du condamné est annoncé. À égalité, le Capitaine tranche en secret.

        <b>Pour gagner</b>, les Bons doivent éliminer tous les Enrôlés, et les Enrôlés rester seuls. Le Roublard gagne par ses bombes : seul, ou pour les Enrôlés s’il en est.

        <b>Absences :</b> un jour et une nuit sans signe de vie, et c’est le remplacement ou, dès la nuit 3, la foudre. Pensez à /absent et à /testament.
option-enroles = Enrôlés : { $value ->
        [0] selon la table
       *[other] { $value }
    }
rules-card =
    🃏 <b>{ $name }</b>

    { $rule }

    Le camp est tiré à part : cette classe peut être enrôlée, ou non.

side-bons = les Bons
    .goal = éliminer tous les Enrôlés.
side-enroles = les Enrôlés
    .goal = qu’il ne reste que des Enrôlés. Chaque nuit, ton camp choisit une victime, en plus des pouvoirs de classe.
side-roublard = le Roublard
    .goal = voir une aube où tous les autres vivants portent une de tes bombes. Tu passes pour un Bon, mais tu ne gagnes pas avec eux.
word-pack = contre les Enrôlés
word-spell = contre les sorts

## Classes

card-aventurier = Aventurier
    .rule = Ni sort ni relique : une voix au conseil, et du bon sens.
card-xelor = Xélor
    .rule = De la nuit 2 à la nuit 5, tu peux geler un joueur, jamais le même deux nuits de suite : son ordre de classe ne fait rien. Le Iop et l’Ecaflip y sont insensibles, et tu n’en sauras rien.
card-sadida = Sadida
    .rule = Tu as cinq poupées, une par nuit, chacune une seule fois. La <b>folle</b> bloque un joueur. La <b>bloqueuse</b> protège un joueur, toi compris. La <b>gonflable</b> t’apprend la classe que les Enrôlés attaquent, et peut la soigner. La <b>sacrifiée</b> met une voix cachée contre un joueur. La <b>surpuissante</b> te donne une voix cachée le lendemain.
card-pandawa = Pandawa
    .rule = Chaque nuit, tu peux faire boire un joueur, qui ne tuera pas : sa voix d’Enrôlé est perdue, et un Iop est bloqué. Le Sram tient l’alcool. Au matin des jours 1 à 4, tu peux charmer un joueur : s’il vote contre toi, son bulletin ne compte pas, et il l’ignore.
card-feca = Féca
    .rule = Chaque nuit, tu poses un bouclier sur un joueur : soit contre les Enrôlés, soit contre les sorts (dague, coup du Iop et bombe). Jamais le même joueur deux nuits de suite, et toi-même seulement dès la nuit 3.
card-zobal = Zobal
    .rule = Ton masque dépend de ton camp, et sert une fois. Chez les Enrôlés, la <b>furie</b> rend leur attaque imparable. Sinon, la <b>garde</b>, choisie de jour ou de nuit, protège un joueur d’une attaque, jusqu’à ce qu’elle se brise ou jusqu’à la nuit qui suit ta mort.
card-osamodas = Osamodas
    .rule = Ton dragonnet meurt une fois à ta place, face aux Enrôlés ou à la dague. Tant qu’il vit, il peut ajouter une voix cachée au conseil, deux fois dans la partie.
card-sram = Sram
    .rule = Une fois dans la partie, de nuit, tu poignardes un joueur. L’alcool du Pandawa ne te fait rien, et l’Ecaflip ne peut pas t’épier.
card-iop = Iop
    .rule = Une fois dans la partie, de nuit, tu frappes un joueur : ni soin ni dragonnet ne l’en sauve. Le Xélor ne peut pas te geler, mais l’alcool et la poupée folle t’arrêtent.
card-eniripsa = Eniripsa
    .rule = À la fin de chaque nuit, tu apprends les classes qu’attaquent les Enrôlés et la dague. Tu peux en soigner une, toi compris. Ton unique soin n’est dépensé que s’il arrête une attaque.
card-sacrieur = Sacrieur
    .rule = Quand tu meurs, tu emportes le joueur de ton choix, et rien ne l’en protège. Une fois dans la partie, de jour ou de nuit, tu peux te lier à un joueur : à la première attaque de nuit qui le tuerait, furie exceptée, tu meurs à sa place.
card-cra = Crâ
    .rule = Quatre fois dans la partie, de nuit, tu observes un joueur : à l’aube, tu apprends sa classe et son camp.
card-roublard = Roublard
    .rule = Chaque nuit, tu poses des bombes, à l’insu de leurs porteurs. Hors des Enrôlés, tu en poses deux et tu joues pour toi : tu gagnes à l’aube où tous les autres vivants en portent. Chez les Enrôlés, tu en poses une, et vous gagnez dès que tous vos adversaires en portent.
card-ecaflip = Ecaflip
    .rule = Chaque nuit, tu épies une classe, et une seconde si la première n’a rien fait : tu apprends qui elle a visé. L’Enutrof, le Pandawa, le Sacrieur, le Sram et les Aventuriers t’échappent. Rien ne peut te bloquer.
card-enutrof = Enutrof
    .rule = Chaque matin, avant le débat, tu peux miser une voix cachée contre un joueur, en plus de ton vote. À l’aube, tu apprends quelle classe le Crâ a observée, et lesquelles l’Ecaflip a épiées.
card-orcen = Orcen
    .rule = La nuit qui suit une exécution, tu relèves le mort, et tu utilises le pouvoir de nuit de sa classe comme s’il était neuf. Je te dirai chaque fois ce qu’il te prête.
topic-capitaine = Le Capitaine
    .rule = Élu le jour 0, quels que soient sa classe et son camp. Son bulletin ne compte qu’une voix. En cas d’égalité, voix cachées comprises, lui seul l’apprend et tranche avant le verdict ; s’il se tait, son bulletin décide s’il vise un des ex æquo, et sinon personne ne meurt. À sa mort, il désigne son successeur.
topic-defences = Attaques et défenses
    .rule =
        Chaque attaque rencontre les défenses dans cet ordre, et la première qui tient l’arrête.

        1. <b>Bouclier du Féca</b> : les Enrôlés, ou bien la dague et le Iop.
        2. <b>Bloqueuse</b>, ou Roublard relevé par l’Orcen : les trois.
        3. <b>Garde du Zobal</b> : les trois, une fois.
        4. <b>Dragonnet</b> : les Enrôlés ou la dague, une fois.
        5. <b>Gonflable</b> : les Enrôlés.
        6. <b>Soin de l’Eniripsa</b> : les Enrôlés et la dague.
        7. <b>Lien du Sacrieur</b> : les trois, et il meurt à la place.

        Rien n’arrête la furie du Zobal, ni le dernier coup du Sacrieur.

## Powers

power-target = L’attaque des Enrôlés
    .ask = Quelle âme offrez-vous au démon cette nuit ? Touche un nom, ou écris « Je cible #Nom# ».
    .idle = { $why ->
        [alone] Personne d’autre ne chasse : sans cible, il n’y aura pas d’attaque des Enrôlés.
       *[other] Sans cible, tu laisses les autres Enrôlés décider.
    }
power-decide = La voix du Capitaine
    .ask = Qui condamnes-tu ? Personne ne saura que tu as tranché.
    .idle = Sans réponse, ton bulletin décide s’il vise l’un d’eux ; sinon personne ne meurt.
power-testament-decide = Testament d’égalité
    .ask = En cas d’égalité, si tu ne réponds pas, je condamnerai le premier de ces noms qui en fait partie.
power-freeze = Le gel
    .ask = Pour qui le temps s’arrête-t-il cette nuit ?
choice-doll = Les poupées
    .ask = Sors-tu une poupée cette nuit ? Chacune ne sert qu’une fois.
power-doll-folle = La folle
    .ask = Qui bloques-tu ?
    .button = 🌀 La folle : bloquer…
    .first = La folle : qui bloques-tu cette nuit ?
    .chosen = la folle, sur { $first }
power-doll-bloqueuse = La bloqueuse
    .ask = Qui protèges-tu ?
    .button = 🛡 La bloqueuse : protéger…
    .first = La bloqueuse : qui protèges-tu cette nuit ?
    .chosen = la bloqueuse, sur { $first }
power-doll-gonflable = La gonflable
    .button = 🎈 La gonflable : soigner
    .chosen = la gonflable
power-doll-sacrifiee = La sacrifiée
    .ask = Contre qui vote-t-elle ?
    .button = 📍 La sacrifiée : une voix contre…
    .first = La sacrifiée : contre qui votera-t-elle demain ?
    .chosen = la sacrifiée, contre { $first }
power-doll-surpuissante = La surpuissante
    .button = 💪 La surpuissante : une voix demain
    .chosen = la surpuissante
power-doll-heal = Le soin de la gonflable
    .ask = Soignes-tu cette classe ? La poupée est dépensée dans tous les cas.
    .chosen = soigner la classe { $first }
power-testament-doll-heal = Testament de la gonflable
    .ask = La nuit où tu sortiras la gonflable, tu n’auras que peu de temps pour répondre. Quelles classes dois-je soigner en ton nom ? Rien ne presse : /testament te ramène ici.
power-doll-extra = La voix de la surpuissante
    .ask = Contre qui ta poupée met-elle sa voix cachée ?
power-drink = La tournée
    .ask = Qui boira trop pour tuer cette nuit ?
power-charm = Le charme
    .ask = Qui charmes-tu pour la journée ? S’il vote contre toi, son bulletin ne comptera pas.
power-shield = Le bouclier
    .ask = Choisis un joueur, puis son bouclier. Les sorts, ce sont la dague, le coup du Iop et les bombes.
    .next = Contre quoi protèges-tu { $picks } ?
    .chosen = protéger { $first } { $second }
power-fury = Le masque de furie
    .ask = Rends-tu imparable l’attaque de cette nuit ? Sans attaque, le masque n’est pas dépensé.
    .button = 👹 Mettre le masque
    .chosen = la furie
power-ward = Le masque de garde
    .ask = Qui protèges-tu de la prochaine attaque qui le visera ?{ $manner ->
        [kept] { " " }Ce sera ton ordre de la nuit prochaine.
       *[asked] { "" }
    }
power-dragonnet = Le dragonnet
power-dragonnet-extra = La voix du dragonnet
    .ask = Contre qui ton dragonnet met-il une voix cachée aujourd’hui ?
power-stab = La dague
    .ask = Qui poignardes-tu cette nuit ?
power-smash = La colère du Iop
    .ask = Qui frappes-tu cette nuit ?
power-heal = Le soin
    .ask = Quelle classe soignes-tu ? Ton soin n’est dépensé que s’il arrête une attaque.
    .chosen = soigner la classe { $first }
power-testament-heal = Testament de soin
    .ask = Tu n’auras que peu de temps pour répondre. Si tu ne dis rien, je soignerai la première de ces classes qui sera attaquée. Rien ne presse : /testament te ramène ici.
power-shoot = Le dernier coup
    .ask = Il te reste assez de sang pour un coup, que rien n’arrête. Qui emportes-tu ?
power-testament-shoot = Testament du dernier coup
    .ask = Si tu meurs, sauf par la foudre, tu emporteras aussitôt le premier de ces noms encore en vie. Rien ne presse : /testament te ramène ici.
power-guard = Le lien de sang
    .ask = Te lies-tu à quelqu’un, pour le reste de ta vie ? Si une attaque de nuit doit le tuer, tu mourras à sa place.{ $manner ->
        [kept] { " " }Ce sera ton ordre de la nuit prochaine.
       *[asked] { "" }
    }
power-probe = L’œil du Crâ
    .ask = De qui veux-tu connaître la classe et le camp ? Réponse à l’aube.
power-bomb = Les bombes
    .ask = Qui pièges-tu cette nuit ?
    .done = ✓ Déjà une bombe sur { $picks }.
power-spy = Le pari de l’Ecaflip
    .ask = Quelle classe épies-tu ? Tu peux en ajouter une seconde, qui servira si la première n’a rien fait.
power-extra = La mise de l’Enutrof
    .ask = Contre qui mises-tu ta voix cachée aujourd’hui ?
power-raise = Relever un mort
    .ask = Le conseil a fait plusieurs morts. Lequel relèves-tu ? La compagnie l’apprendra à l’aube.
    .idle = Sans réponse, tu gardes le condamné.

refused-nobody-to-raise = Tu n’as pas plusieurs morts entre lesquels choisir.

## In the group

announced-game-opens = ⚔️ <b>Le camp est dressé à Almuroz.</b> Vous êtes { $count } autour du feu, et quelques ombres ne suivent pas les flammes.
announced-condemned = ⚔️ Toutes les voix comptées, même celles qu’on n’a pas entendues, la compagnie condamne <b>{ $who }</b>.
announced-no-execution = ⚔️ Toutes les voix comptées, les lames restent au fourreau : personne n’est condamné.
announced-card = ☠️ <b>{ $who }</b> a rendu l’âme : <b>{ $card }</b>, chez <b>{ $side }</b>.
announced-raised = 🧟 Une tombe a été ouverte : cette nuit, l’Orcen a relevé <b>{ $who }</b>.
won-by-bombs = Tous les adversaires du Roublard portent une de ses bombes.
board-dead = ☠️ { $who } : { $card }, chez { $side }

## To one player

told-card = 🏹 Ton œil ne ment pas. <b>{ $who }</b> : <b>{ $card }</b>, chez <b>{ $side }</b>.
told-blocked = ⛓ Quelque chose t’a lié les mains cette nuit. Si tu avais donné un ordre de classe, il n’a rien fait et n’est pas dépensé.
told-attacked = 🩸 Tu sens une attaque sur cette classe : <b>{ $card }</b>.
told-heal-given = 💚 Ton soin, sur la classe <b>{ $card }</b>, { $why ->
        [spent] a arrêté une attaque : il est dépensé.
       *[kept] n’a arrêté aucune attaque : tu le gardes.
    }
told-doll-healed = 🎈 Ta gonflable a donné son soin à cette classe : <b>{ $card }</b>.
told-ward-given = 🎭 Ta garde a été posée sur <b>{ $who }</b>.
told-bond-sworn = 🩸 Le lien de sang est noué avec <b>{ $who }</b>.
told-dragonnet-died = 🐉 Une attaque te visait cette nuit, et ton dragonnet est mort à ta place.
told-bombed = 💣 <b>{ $who }</b> porte une de tes bombes.
told-acted = 🎲 <b>{ $card }</b> a agi cette nuit{ $names_count ->
        [0] , sans viser personne.
       *[other] , sur <b>{ $names }</b>.
    }
told-idle = 🎲 <b>{ $card }</b> : rien vu cette nuit. Cette classe n’a pas agi, ou n’est pas là.
told-osamodas = 🎲 L’<b>Osamodas</b> a subi une attaque cette nuit{ $fate ->
        [saved] , et son dragonnet l’a prise pour lui.
       *[hit] , que son dragonnet n’a pas prise.
    }
told-cra-saw = 💰 On murmure que le Crâ a observé cette classe : <b>{ $card }</b>.
told-ecaflip-spied = 💰 On murmure que l’Ecaflip a épié cette classe : <b>{ $card }</b>.
told-tie = ⚖️ Voix cachées comprises, il y a égalité entre <b>{ $names }</b>. Personne d’autre ne le sait.
told-zombie = 🧟 Tu relèves <b>{ $who }</b> ({ $card }) pour cette nuit. { $why ->
        [roublard] Son corps te sert de bouclier : tu n’as rien à faire.
        [osamodas] Son dragonnet veille sur toi : tu n’as rien à faire.
        [enutrof] À l’aube, tu apprendras ce que le Crâ et l’Ecaflip ont cherché.
        [sacrieur] Si tu meurs à cette aube, tu auras son dernier coup.
        [eniripsa] Tu sentiras les attaques en fin de nuit, et tu pourras soigner.
        [aventurier] Hélas, cette classe n’a rien à te prêter.
       *[other] Son pouvoir est à toi jusqu’à l’aube.
    }
told-room-entered = { $room_id ->
        [graveyard] 🪦 <b>Le cimetière t’est ouvert.</b> Écris-moi ici : les autres morts te liront.
       *[pack] 💬 <b>Le cercle des Enrôlés t’est ouvert.</b> { $why ->
            [alone] Personne d’autre n’y est pour l’instant.
           *[other] Écris-moi ici : tes complices te liront.
        }
    }

## Rooms

room-pack = Cercle des Enrôlés
