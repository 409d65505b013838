# Our words for the cards of loups-garous.toml, used only for those that a host leaves untouched.
# A card has its name, its `.rule`, and the question of each chosen power, under the power's name.

-leader = Maire

book = Loups-Garous
    .pitch = Un village sans histoires, jusqu’à ce qu’on y trouve des poils sur les clôtures. Chaque nuit, les loups-garous dévorent quelqu’un ; chaque jour, ils s’en indignent avec tout le monde. Le grand classique des veillées.

shipped-side-village = le Village
    .name = Village
shipped-side-loups = les Loups
    .name = Loups
shipped-side-loup-blanc = le Loup blanc
    .name = Loup blanc
shipped-side-flute = la Flûte
    .name = Flûte
shipped-tag-charme = charme
shipped-tag-modele = modèle

## Cards

shipped-card-villageois = Villageois
    .rule = La nuit, tu dors. Le jour, tu écoutes, tu recoupes et tu votes : c’est ainsi que se gagnent la plupart des parties.
shipped-card-loup-garou = Loup-Garou
    .rule = Chaque nuit, tu retrouves la meute pour choisir qui dévorer. Le jour, rien ne te distingue des honnêtes gens : fais en sorte que cela dure.
shipped-card-voyante = Voyante
    .rule =
        Chaque nuit, tu regardes un joueur dans ta boule de cristal, et tu connais sa carte à l’aube. Reste à te faire croire sans te faire dévorer.
        <i>Certaines tables ne montrent que le camp. Ici, tu vois la carte, qui ne dit pas si son porteur a changé de camp.</i>
    .probe = Qui apparaît cette nuit dans ta boule de cristal ?
shipped-card-sorciere = Sorcière
    .rule =
        Tu as deux potions, d’une dose chacune. L’une sauve la victime des loups, même si c’est toi ; l’autre empoisonne le joueur de ton choix.
        <i>Les tables diffèrent. Ici, tu peux verser les deux la même nuit, et je ne te dis plus qui est la victime une fois ta potion de vie utilisée.</i>
    .heal = Débouches-tu ta potion de vie ?
    .poison = Verses-tu ton poison cette nuit ?
shipped-card-chasseur = Chasseur
    .rule =
        Tu dors avec ton fusil. Quand tu meurs, il te reste un coup à tirer, et tu ne rates jamais.
        <i>Certaines tables te privent de ce tir après le poison ou un chagrin d’amour. Ici, seule la foudre le fait.</i>
    .shoot = Il te reste une cartouche. Qui tombe avec toi ?
shipped-card-cupidon = Cupidon
    .rule =
        Le jour 0, tes flèches font deux amoureux, dont toi si le cœur t’en dit. L’un ne survit pas à l’autre ; s’ils sont de deux camps, ils ne peuvent plus gagner qu’à deux.
        <i>Certaines tables te font gagner avec ton couple. Ici, tu restes avec ton camp, et les amoureux peuvent voter l’un contre l’autre.</i>
    .link = Quels cœurs tes flèches vont-elles percer ?
shipped-card-petite-fille = Petite Fille
    .rule =
        Tu devrais dormir, mais tu écoutes aux portes : tu lis ce que les loups se disent, sans savoir qui parle.
        <i>Autour d’une table, tu entrouvres les yeux et risques de te faire prendre. Ici, seul ce que tu répètes peut te trahir.</i>
shipped-card-salvateur = Salvateur
    .rule =
        Chaque nuit, tu veilles sur une maison, la tienne si tu veux, mais jamais la même deux nuits de suite. Aucun loup n’y tue personne.
        <i>Les tables diffèrent. Ici, tu protèges aussi la Petite Fille, mais tu ne peux rien contre le poison ni l’infection.</i>
    .protect = Sur quelle maison veilles-tu cette nuit ?
shipped-card-ancien = Ancien
    .rule =
        Tu as le cuir dur : tu survis à la première attaque des loups. Mais si c’est le Village qui te tue, par son vote, son poison ou son fusil, tous les siens perdent leurs pouvoirs.
        <i>Certaines tables te préviennent de la morsure, et te gardent de l’infection. Ici, ni l’un ni l’autre.</i>
shipped-card-idiot = Idiot
    .rule =
        La première fois que le conseil te condamne, on découvre ta carte et personne n’a le cœur d’aller plus loin. Tu restes en vie et tu gardes la parole, mais tu ne votes plus.
        <i>Les tables diffèrent. Ici, une seconde condamnation te tue, et tu perds ta charge si tu es Maire.</i>
shipped-card-bouc-emissaire = Bouc émissaire
    .rule =
        Quand le conseil n’arrive pas à départager ses suspects, c’est toi qui paies. Fuis les égalités.
        <i>Certaines tables te laissent choisir qui votera le lendemain. Pas ici, et ton sort passe avant la voix du Maire.</i>
shipped-card-corbeau = Corbeau
    .rule = Chaque nuit, tu peux clouer une lettre anonyme sur une porte. Tout le village la lit au matin, et son destinataire commence le conseil avec deux voix contre lui.
    .mark = Sur quelle porte cloues-tu ta lettre ?
shipped-card-renard = Renard
    .rule =
        Chaque nuit, tu peux flairer un joueur et ses deux voisins : tu sauras s’il y a un loup parmi eux, mais pas lequel. S’il n’y en a aucun, tu le sais aussi, mais tu perds ton flair.
        <i>Les tables diffèrent. Ici, tu sens aussi le Loup blanc, et quiconque a rejoint les loups.</i>
    .sniff = Autour de qui vas-tu flairer ?
shipped-card-montreur-d-ours = Montreur d’ours
    .rule =
        À l’aube, ton ours grogne si l’un de tes deux voisins en vie est un loup, ou si tu as rejoint la meute. Tout le village l’entend, sans savoir d’où cela vient.
        <i>Les tables diffèrent. Ici, tes voisins se comptent après les morts de la nuit.</i>
shipped-card-soeur = Sœur
    .rule =
        Tu connais les autres Sœurs, et vous avez un salon pour vous concerter. Dans ce village, une personne de confiance vaut de l’or.
        <i>Autour d’une table, vous ne vous parlez que par signes, certaines nuits. Ici, quand vous voulez.</i>
shipped-card-villageois-villageois = Villageois-Villageois
    .rule = Ta carte est montrée à tous dès le début : voilà au moins quelqu’un dont on est sûr. On t’écoutera, et les loups le savent.
shipped-card-enfant-sauvage = Enfant sauvage
    .rule =
        Le jour 0, tu te choisis un modèle, qui n’en sait rien. Tant qu’il vit, tu es du Village. S’il meurt, tu retournes chez les loups de ton enfance.
        <i>Certaines tables t’imposent un modèle. Ici, si tu n’en choisis pas, tu restes au Village.</i>
    .admire = Qui prends-tu pour modèle ?
shipped-card-chien-loup = Chien-Loup
    .rule =
        La niche ou la forêt ? Le jour 0, tu peux rejoindre les loups pour de bon. Si tu ne fais rien, tu restes au Village.
        <i>Certaines tables ne montrent jamais ta carte. Ici, elle se montre comme une autre, et ne dit rien de ton choix.</i>
    .howl = Réponds-tu à l’appel de la meute ?
shipped-card-ange = Ange
    .rule =
        Tu n’as qu’une envie : quitter ce village. Si la chasse des loups ou le conseil t’élimine avant la nuit 2, tu gagnes et la partie s’arrête. Ensuite, il ne te reste qu’à faire gagner le Village.
        <i>Certaines tables ouvrent la partie par un conseil dès que l’Ange est en jeu. Ici, c’est un réglage de l’hôte.</i>
shipped-card-grand-mechant-loup = Grand Méchant Loup
    .rule =
        Tu chasses avec la meute, et il te reste un petit creux : tant qu’aucun loup n’est mort, tu peux dévorer chaque nuit une seconde victime.
        <i>Les tables diffèrent. Ici, le Loup blanc et ceux qui vous ont rejoints comptent parmi les loups, et la Sorcière ne voit pas ta victime.</i>
    .devour = Qui dévores-tu en plus, cette nuit ?
shipped-card-infect-pere = Infect Père
    .rule =
        Tu chasses avec la meute. Une fois dans la partie, tu peux infecter sa victime au lieu de la laisser dévorer : elle devient loup en secret, et garde sa carte et ses pouvoirs.
        <i>Les tables diffèrent. Ici, ni le Salvateur, ni la Sorcière, ni l’Ancien n’empêchent l’infection.</i>
    .infect = Cette victime ferait-elle un bon loup ?
shipped-card-loup-blanc = Loup blanc
    .rule =
        Tu chasses avec la meute, qui te croit des siens, mais tu ne joues que pour toi. Une nuit sur deux, tu peux égorger un loup.
        <i>Les tables diffèrent. Ici, tu frappes les nuits paires, et la meute ne peut pas te cibler.</i>
    .betray = Quel loup ne verra pas l’aube ?
shipped-card-joueur-de-flute = Joueur de flûte
    .rule =
        Chaque nuit, ta musique charme deux nouveaux joueurs. Les charmés se connaissent, gardent leur camp et leurs pouvoirs, et ignorent qui tient la flûte. Il te les faut tous.
        <i>Certaines tables n’en laissent charmer qu’un par nuit dans les petits villages. Ici, deux, tant qu’il en reste deux.</i>
    .charm = Qui entendra ta flûte cette nuit ?

## The names that the file gives to powers, word for word: a host's cards may share them

shipped-order-verbs = sonde, guéris, sauve, empoisonne, tire, marque, flaire, protège, infecte, charme, lie
shipped-verb-probe = Sonder
shipped-verb-heal = Guérir
shipped-verb-poison = Empoisonner
shipped-verb-shoot = Tirer
shipped-verb-mark = Marquer
shipped-verb-sniff = Flairer
shipped-verb-growl = Grogner
    .sign = 🐻 <b>L’ours grogne.</b>
shipped-verb-admire = Admirer
shipped-verb-howl = Hurler
shipped-verb-devour = Dévorer
shipped-verb-infect = Infecter
shipped-verb-betray = Trahir
shipped-verb-charm = Charmer

## In the MJ's voice

announced-game-opens = 🐺 <b>On a entendu hurler près du village.</b> Vous êtes { $count } à y vivre, et tous ne dorment pas la nuit.
