# Our words for the cards of mafia.toml, used only for those that a host leaves untouched.
# A card has its name, its `.rule`, and the question of each chosen power, under the power's name.

book = Mafia
    .pitch = La Mafia a pris ses quartiers en ville, et elle a de très bonnes manières. Chaque nuit, elle règle un compte ; chaque jour, la ville cherche à qui présenter la note. Le jeu des forums : enquêtes, filatures, blocages, et des nuits qu’il faut démêler au matin.

shipped-side-town = la Ville
    .name = Ville
shipped-side-mafia = la Mafia
    .name = Mafia
shipped-side-serial-killer = le Tueur en série
    .name = Tueur en série
shipped-side-survivor = les Survivants
    .name = Survivants
shipped-side-outsider = les Marginaux
    .name = Marginaux
shipped-tag-quarry = proie

## Cards

shipped-card-townie = Citoyen
    .rule = Ni insigne ni revolver. Relis les votes, relève les contradictions, et convaincs les autres : la Ville compte sur toi.
shipped-card-cop = Policier
    .rule =
        Chaque nuit, tu enquêtes sur un joueur, et tu connais son camp à l’aube. Méfie-toi : certains savent soigner les apparences, ou les gâter.
        <i>Certaines tables ont des policiers fous ou naïfs. Ici, tu as toute ta tête, et l’on te dit quand ton enquête a été bloquée.</i>
    .investigate = Sur qui enquêtes-tu cette nuit ?
shipped-card-deputy = Adjoint
    .rule =
        Tu apprends le métier. Quand un Policier meurt, tu reprends son insigne et ses enquêtes.
        <i>Certaines tables vous présentent l’un à l’autre. Ici, tu ne le connais pas, et tu n’hérites pas de ses résultats.</i>
shipped-card-miller = Meunier
    .rule =
        Tu n’as rien à te reprocher, sinon une tête de coupable : le Policier te croira de la Mafia.
        <i>Certaines tables te le cachent. Ici, tu le sais, et ta mort ne trompe personne.</i>
shipped-card-doctor = Médecin
    .rule =
        Chaque nuit, tu veilles sur un autre joueur, et le remets sur pied si on l’attaque.
        <i>Les tables diffèrent. Ici, tu peux garder le même patient, tu arrêtes plusieurs attaques à la fois, et personne ne sait si tu as servi.</i>
    .protect = Au chevet de qui passes-tu la nuit ?
shipped-card-bodyguard = Garde du corps
    .rule =
        Chaque nuit, tu escortes un joueur. Si on l’attaque, c’est toi qui prends la balle.
        <i>Certaines tables te font abattre l’agresseur. Ici, non, et tu n’arrêtes qu’une attaque.</i>
    .guard = Qui escortes-tu cette nuit ?
shipped-card-roleblocker = Bloqueur
    .rule =
        Chaque nuit, tu retiens un joueur jusqu’au matin : ce qu’il voulait faire n’a pas lieu. Si c’est lui qui mène la chasse, la Mafia rentre bredouille.
        <i>Certaines tables préviennent le joueur bloqué. Ici, il ne l’apprend que s’il attendait une réponse.</i>
    .block = Qui retiens-tu cette nuit ?
shipped-card-jailkeeper = Geôlier
    .rule =
        Chaque nuit, tu mets un joueur sous les verrous : il ne peut rien faire, mais il est à l’abri des attaques.
        <i>Certaines tables le coupent de toute visite. Ici, on peut toujours enquêter sur lui.</i>
    .jail = Qui passe la nuit en cellule ?
shipped-card-vigilante = Justicier
    .rule =
        Tu as une balle, et peu de foi dans les tribunaux. Une nuit, tu peux la tirer sur qui tu veux.
        <i>Le nombre de balles varie selon les tables. Ici, une seule, perdue même si l’on te bloque, et tuer un innocent ne te coûte rien de plus.</i>
    .kill = Est-ce la nuit où tu fais justice ?
shipped-card-tracker = Pisteur
    .rule = Chaque nuit, tu prends un joueur en filature. Tu sauras chez qui il est allé, mais pas ce qu’il y a fait.
    .track = Qui prends-tu en filature ?
shipped-card-watcher = Guetteur
    .rule = Chaque nuit, tu fais le guet devant chez un joueur. Tu sauras qui est venu le voir, mais pas pourquoi.
    .watch = Devant chez qui fais-tu le guet ?
shipped-card-bus-driver = Chauffeur de bus
    .rule =
        Chaque nuit, tu déposes deux joueurs l’un chez l’autre : tout ce qui visait le premier atteint le second, et inversement.
        <i>Les tables diffèrent. Ici, tu ne peux pas monter dans ton bus, et personne n’est averti de l’échange.</i>
    .swap = Qui monte dans ton bus cette nuit ?
shipped-card-mason = Franc-maçon
    .rule =
        Tu connais les autres membres de la loge, et vous avez un salon pour vous concerter.
        <i>Certaines tables n’ouvrent la loge que la nuit. Ici, elle ne ferme jamais.</i>
shipped-card-bulletproof = Pare-balles
    .rule =
        Tu ne sors jamais sans ton gilet : il arrête la première attaque qui t’atteint.
        <i>À certaines tables, il ne s’use pas. Ici, il sert une fois, et tu n’en sais rien.</i>
shipped-card-paranoid-gun-owner = Paranoïaque armé
    .rule =
        Tu tires sur tout ce qui frappe à ta porte la nuit, tueur ou médecin, et c’est plus fort que toi.
        <i>À certaines tables, cela te sauve. Ici, ton visiteur fait quand même ce pour quoi il est venu.</i>
shipped-card-vengeful = Vengeur
    .rule = Si le conseil te condamne, tu ne pars pas sans compagnie : tu abats le joueur de ton choix. Une mort dans la nuit ne t’en laisse pas le temps.
    .shoot = Le verdict est tombé. Qui va le regretter ?
shipped-card-governor = Gouverneur
    .rule =
        Une fois dans la partie, pendant le conseil, tu peux signer en secret la grâce d’un autre joueur : s’il est condamné ce jour-là, il vit.
        <i>Certaines tables gracient après le verdict. Ici, il faut signer avant la clôture du vote, et la grâce est dépensée même si elle ne sert pas.</i>
    .pardon = Signes-tu une grâce aujourd’hui ?
shipped-card-doublevoter = Double voix
    .rule =
        Tu as le bras long : ton bulletin compte double.
        <i>Certaines tables te laissent voter contre deux joueurs. Ici, tes deux voix vont ensemble.</i>
shipped-card-innocent-child = Enfant innocent
    .rule =
        Ta carte est montrée à tous dès le début : personne ne peut te soupçonner.
        <i>Certaines tables te laissent choisir le moment. Pas ici.</i>
shipped-card-goon = Homme de main
    .rule = Chaque nuit, la famille et toi choisissez qui doit disparaître, et l’un de vous s’en charge. Le jour, ta conduite est exemplaire.
shipped-card-godfather = Parrain
    .rule =
        Ton casier est vierge et tes amis sont haut placés : le Policier te croira de la Ville.
        <i>Certaines tables te donnent le dernier mot, ou un gilet pare-balles. Ici, ni l’un ni l’autre.</i>
shipped-card-mafia-roleblocker = Bloqueur de la Mafia
    .rule =
        Chaque nuit, tu retiens un joueur pour le compte de la famille : ce qu’il voulait faire n’a pas lieu.
        <i>Certaines tables t’interdisent de bloquer et de tuer la même nuit. Ici, tu peux faire les deux.</i>
    .block = Qui retiens-tu cette nuit ?
shipped-card-rolecop = Indic
    .rule =
        Chaque nuit, tu te renseignes sur un joueur pour la famille, et tu connais sa carte à l’aube.
        <i>Certaines tables ne donnent que le pouvoir. Ici, tu vois la vraie carte.</i>
    .investigate = Sur qui te renseignes-tu cette nuit ?
shipped-card-framer = Faussaire
    .rule =
        Chaque nuit, tu glisses de fausses preuves chez un joueur : si le Policier passe cette nuit-là, il le croira de la Mafia.
        <i>À certaines tables, elles attendent la prochaine enquête. Ici, elles disparaissent au matin.</i>
    .frame = Chez qui caches-tu tes fausses preuves ?
shipped-card-redirector = Aiguilleur
    .rule =
        Chaque nuit, tu donnes une mauvaise adresse à un joueur : son action atteint la cible de ton choix.
        <i>Les tables diffèrent. Ici, il n’en sait rien, et tu ne fais pas agir celui qui reste chez lui.</i>
    .redirect = À qui donnes-tu une mauvaise adresse ?
shipped-card-strongman = Gros bras
    .rule =
        Quand c’est toi qui mènes la chasse, rien ne t’arrête : ni médecin, ni gilet, ni garde du corps, ni cellule.
        <i>Certaines tables limitent ce pouvoir à une nuit. Ici, il sert chaque fois que tu mènes la chasse.</i>
shipped-card-ninja = Ninja
    .rule =
        Quand c’est toi qui mènes la chasse, ni le Pisteur ni le Guetteur ne te voient passer.
        <i>Les tables diffèrent. Ici, on peut toujours te bloquer, et le Paranoïaque armé tire au bruit.</i>
shipped-card-serial-killer = Tueur en série
    .rule =
        Tu ne travailles pour personne. Chaque nuit, tu peux tuer un joueur, et il faudra venir à bout de la Ville comme de la Mafia.
        <i>Les tables diffèrent. Ici, tu résistes aux attaques ordinaires, le Policier te croit de la Ville, et rien ne t’oblige à tuer.</i>
    .kill = Qui croise ta route cette nuit ?
shipped-card-survivor = Survivant
    .rule =
        Ville ou Mafia, peu t’importe : tu veux seulement être encore là à la fin.
        <i>Certaines tables te donnent des gilets pare-balles. Ici, tu n’as que ta prudence.</i>
shipped-card-jester = Bouffon
    .rule =
        Ton rêve est de te faire condamner par le conseil. Aie l’air coupable, mais pas au point qu’on t’abatte dans la nuit.
        <i>À certaines tables, ta victoire arrête la partie. Ici, elle continue sans toi.</i>
shipped-card-executioner = Bourreau
    .rule =
        Je te désigne une proie dans la Ville. Fais-la mourir sur un verdict du conseil, de ton vivant, et tu as gagné.
        <i>À certaines tables, tu deviens Bouffon si elle meurt autrement. Ici, ta chance est passée.</i>

## The names that the file gives to powers, word for word: a host's cards may share them

shipped-order-verbs = enquête, protège, soigne, escorte, bloque, emprisonne, file, guette, échange, gracie, détourne, tire
shipped-verb-investigate = Enquêter
shipped-verb-jail = Emprisonner
shipped-verb-track = Filer
shipped-verb-watch = Guetter
shipped-verb-shoot = Tirer
shipped-verb-pardon = Gracier
shipped-verb-choose = Choisir

## In the MJ's voice

room-pack = Arrière-salle
    .mask = Une voix
announced-game-opens = 🕴 <b>La Mafia est en ville.</b> Vous êtes { $count }, et tout le monde a un alibi.
