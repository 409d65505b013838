book = City Wars classique
    .pitch = La ville est en guerre. La nuit, les Mavericks y mènent leurs raids ; le jour, ils font la queue à la boulangerie comme tout le monde. La première édition : onze cartes, et un conseil tous les jours.
    .charter = { -charter }
    .order-verbs = sonde, sauve, empoisonne, contamine, pirate, défends, espionne, tire
    .rules =
        <b>Le jour 0</b>, on élit le Maire, publiquement. Sa voix compte double. Les cartes en jeu sont annoncées.

        <b>La nuit</b>, les Mavericks choisissent une victime. Au matin, on apprend qui est mort et sa carte, jamais pourquoi.

        <b>Chaque jour</b>, on vote publiquement, et le plus désigné est condamné. À égalité, le choix du Maire l’emporte ; sinon personne. Entre la clôture du vote et le verdict, qui arrive en tête peut en appeler à l’Avocat.

        <b>Pour gagner</b>, les Habitants doivent éliminer tous les Mavericks, et les Mavericks rester seuls en ville. Un couple de deux camps joue pour soi.

        <b>Les morts</b> lisent tous les secrets, et n’en disent rien.

        <b>Option.</b> <i>Dictateur</i> : quand la ville se vide, le Maire prend les pleins pouvoirs.

        <b>Absences :</b> un jour et une nuit sans signe de vie, et c’est le remplacement ou, dès la nuit 3, la foudre. Pensez à /absent et à /testament.

card-pandemoniaque = Maverick pandémoniaque
    .rule = Tu chasses avec les Mavericks. Une fois dans la partie, tu peux contaminer au lieu de tuer, et ton choix l’emporte sur le leur : ta cible perd son pouvoir et vous rejoint.
card-sniper = Sniper
    .rule = Tu as deux balles, et tu tires d’office chaque nuit où les Mavericks sortent. Au dé : de 1 à 3, tu gardes ta balle ; 4, tu reconnais un Maverick ; 5, tu les mets aussi en fuite ; 6, tu en abats un et les autres fuient.
card-infirmiere = Infirmière
    .rule = Je te réveille chaque nuit. Tu as un remède, pour sauver la victime des Mavericks même si c’est toi, et un poison : une dose de chaque, jamais les deux la même nuit. Tant que tu le gardes, le remède te sauve du conseil.
card-h4cker = H4cker
    .rule = À chaque conseil, jusqu’au verdict, tu peux pirater un bulletin : il n’est annulé que si cela change le verdict. Alors, au dé : de 1 à 3, tu perds ton pouvoir ; sur 1, la ville apprend ton nom ; sur 6, quelques-unes de ses lettres.

power-infect = Le virus
    .ask = Qui doit rejoindre les Mavericks ?
    .button = 🦠 Contaminer…
    .first = Qui contaminer ? Ton choix l’emportera sur celui des autres.
    .chosen = contaminer { $first }
power-selfcure = Le remède pour toi
    .ask = Dois-je utiliser ton remède pour te sauver d’une condamnation ?
    .idle = Sans réponse, c’est oui.
power-appeal = L’appel
    .ask = Tu arrives en tête des votes. Veux-tu en appeler à l’Avocat ? S’il peut encore plaider, je le préviendrai, et il fera ce qu’il voudra.
    .button = 📣 Je fais appel
    .chosen = faire appel

announced-game-opens = 🏙 <b>La ville est en guerre.</b> Vous êtes { $count } derrière les barricades, et l’ennemi est déjà parmi vous.
