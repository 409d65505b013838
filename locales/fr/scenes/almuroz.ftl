# Almuroz, in both editions: a company on the road, as a bard would tell it by the fire.

scene-nightfall =
    .a = Les dernières braises rougeoient entre les tentes. Au-delà du cercle de lumière, quelque chose de très ancien prend patience.
    .b = On tire les tours de garde à la courte paille. Reste à savoir qui gardera les gardes.
    .c = La lune se lève sur Almuroz, rousse et basse. Les montures tirent sur leur longe.
    .d = On entend partout le chant des pierres à aiguiser. Chacun assure que c’est pour la route.
    .e = Le vent tourne, et apporte une odeur de soufre. On lace les tentes à double nœud.
    .f = Chacun murmure une prière à son dieu. Certaines prières partent vers le bas.
    .g = La brume sort des bois et entre dans le camp sans demander le mot de passe. Bientôt, on ne voit plus la tente voisine.
    .h = Le conteur s’interrompt avant la fin de sa légende. Elle ressemblait trop à la vôtre.
    .i = On trace un cercle de sel autour du camp. Il empêchera le mal d’en sortir.
    .j = Les grillons se taisent tous ensemble. On dormira dans ses bottes, la main sur le pommeau.

scene-dawn =
    .a = Le cor sonne le réveil. On guette les toiles qui bougent, et surtout les autres.
    .b = La rosée brille sur les boucliers. Du feu, il ne reste qu’un œil rouge sous la cendre.
    .c = Les crêtes d’Almuroz sortent de la nuit. La compagnie en sort aussi, plus lentement.
    .d = La sentinelle jure n’avoir pas fermé l’œil. Elle a la marque du sac sur la joue.
    .e = On aligne les écuelles près de la marmite. C’est la façon la moins cruelle de faire l’appel.
    .f = Un tofu piaille sur un piquet, content de lui. Il est bien le seul à avoir dormi.
    .g = L’herbe est foulée en tous sens entre les tentes. À croire que personne n’est resté couché.
    .h = La brume se retire à regret vers les bois. Elle rend le camp morceau par morceau.
    .i = Le premier rayon touche la bannière. On se rassemble dessous, l’armure à moitié bouclée.
    .j = Le ciel pâlit, et les murmures du démon s’éloignent. Chacun vérifie que son ombre est bien la sienne.

scene-quiet-dawn =
    .a = Toutes les écuelles trouvent preneur. Pour une fois, on se réjouit de manquer de soupe.
    .b = La pelle reste plantée où on l’avait laissée. Un oiseau s’y pose.
    .c = Le démon a jeûné cette nuit. Il n’en sera que plus affamé.
    .d = Les dieux ont veillé, ou bien quelqu’un l’a fait pour eux. Nul ne s’en vante.
    .e = Chaque tente rend son dormeur. On se tape dans le dos, en tâtant s’il y a une lame.
    .f = Le barde avait accordé son luth pour une complainte. Il joue une gigue, assez mal.
    .g = Pas une goutte de sang sur la rosée. Les plus vieux de la compagnie n’aiment pas cela.

scene-council =
    .a = On plante les armes en cercle, et l’on s’assied derrière. Pas trop loin derrière.
    .b = Le bâton de parole passe de main en main. Il a déjà servi deux fois de gourdin.
    .c = Vous avez partagé le pain, la route et les blessures. Cela ne prouve plus rien.
    .d = Chacun jure sur son dieu. Aucun dieu ne se dérange pour confirmer.
    .e = Une âme vendue ne pèse pas moins qu’une autre. On a essayé, avec la balance du marchand.
    .f = La compagnie se réunit sous le vieux chêne. Il a vu d’autres conseils, et il a une branche basse.
    .g = Contre un dragon, vous sauriez quoi faire. Contre un sourire, il faut délibérer.
    .h = On déroule la carte sur un tonneau, par habitude. L’ennemi n’y figure pas : il en tient un coin.
    .i = On jette une bûche au feu pour mieux voir les visages. Les flammes donnent des cornes à tout le monde.
    .j = Nul ne lèvera le camp avant d’y voir clair. Quelque part sous vos pieds, le démon s’installe pour écouter.

scene-condemned =
    .a = Les lames se tournent vers { $player }, l’une après l’autre. La dernière tremble un peu.
    .b = On demande à { $player } de déposer ses armes. Le tas est plus haut qu’on ne pensait.
    .c = { $player } rappelle les batailles livrées ensemble. Personne ne les a oubliées, et cela ne change rien.
    .d = On arrache à { $player } les couleurs de la compagnie. Le tissu résiste plus que les amis.
    .e = { $player } en appelle à son dieu. Un nuage passe, et c’est tout.
    .f = On sert à { $player } la dernière coupe, celle du bon tonneau. Elle est vidée sans hâte.
    .g = Le cercle s’ouvre devant { $player }, du côté de la falaise. Le chemin n’est pas long.
    .h = { $player } refuse le bandeau. Ce sont les autres qui auraient voulu le porter.
    .i = Le tambour bat trois coups pour { $player }. L’écho, dans la montagne, ressemble à un rire.
    .j = { $player } dénoue sa bourse et règle ses dettes de jeu. Personne n’ose recompter.

scene-no-execution =
    .a = Les mains quittent les pommeaux, doigt par doigt. On partagera encore la soupe ce soir.
    .b = Tant de héros, et pas un pour porter le coup. Les chansons sauteront ce passage.
    .c = Le bâton de parole finit au feu. C’est la seule victime du conseil.
    .d = La compagnie reste unie, faute de savoir où couper. Le démon s’en accommode très bien.
    .e = On s’en remet aux dieux. Ils ont l’habitude, et ne font rien.
    .f = Une averse disperse le conseil. Chacun fait semblant de le regretter.
    .g = La corde retourne dans le paquetage. On la range sur le dessus.

scene-death-night =
    .a = La tente de { $player } reste close. On en tranche les lacets, puis on ôte son casque.
    .b = On trouve { $player } près du ruisseau, sa gourde encore à la main. L’eau continue de la remplir.
    .c = La monture de { $player } appelle depuis l’aube. Elle a compris avant tout le monde.
    .d = { $player } devait prendre le dernier tour de garde. La relève n’est jamais venue.
    .e = L’arme de { $player } n’a pas quitté son fourreau. Tant d’années d’entraînement, pour cela.
    .f = Les corbeaux tournent au-dessus d’un seul point du camp. C’est là que dormait { $player }.
    .g = Le carnet de route de { $player } s’arrête à hier. La page suivante était déjà datée.
    .h = { $player } repose près du feu mort, sous sa cape. On a mis du temps à s’étonner d’un si bon sommeil.
    .i = L’amulette de { $player } gît dans l’herbe, fendue en deux. On n’a pas à chercher beaucoup plus loin.
    .j = Une écuelle refroidit près de la marmite. On finit par y lire le nom de { $player }.

scene-death-other =
    .a = { $player } met un genou à terre, puis l’autre. Aucune potion n’y fera rien.
    .b = Il faut élever un cairn pour { $player }. Les pierres commencent à manquer près du camp.
    .c = La quête de { $player } s’achève ici, loin de tout trésor. On partage son paquetage en silence.
    .d = Le cor sonne une note longue, celle des adieux. Elle est pour { $player }.
    .e = Le barde ajoute un couplet pour { $player }. La chanson devient bien longue.
    .f = On couche { $player } sur son bouclier. Ses compagnons le soulèvent, en se surveillant.

## A class that a death shows. It says nothing of the side

scene-card-aventurier =
    .a = Pour tout héritage, des bottes usées et une carte pleine de blancs.
    .b = Ni sort ni relique dans son sac : il fallait du cran pour venir.
    .c = Son épée de bois, la première, était encore au fond du paquetage.
    .d = Quelque part, une auberge lui garde une chambre.
    .e = Sa liste de quêtes ne comptait qu’une ligne cochée.
    .f = Aucun temple ne sonnera ses cloches, alors on tape sur la marmite.
scene-card-xelor =
    .a = Sous les bandelettes, un tic-tac ralentit, puis renonce.
scene-card-sadida =
    .a = Ses poupées s’asseyent dans l’herbe, et des fleurs leur poussent déjà au travers.
scene-card-pandawa =
    .a = Son tonneau roule jusqu’au feu, et personne n’a le cœur à boire.
scene-card-feca =
    .a = Son bouclier, qui a couvert tant de monde, sonne creux sur les pierres.
scene-card-zobal =
    .a = On soulève un masque, puis un autre, et l’on renonce à trouver le visage.
scene-card-osamodas =
    .a = Toutes les bêtes de la forêt hurlent en même temps.
scene-card-sram =
    .a = On compte onze dagues dans ses manches, et trois bourses qui sont à vous.
scene-card-iop =
    .a = C’est le premier combat dont ce crâne ne se relève pas.
scene-card-eniripsa =
    .a = Deux petites ailes se replient sur une sacoche de fioles.
scene-card-sacrieur =
    .a = Ses tatouages remuent encore, et cherchent quelqu’un.
scene-card-cra =
    .a = La corde de son arc casse toute seule, sur une note très juste.
scene-card-roublard =
    .a = Son manteau sent la poudre, et l’on éloigne les torches.
scene-card-ecaflip =
    .a = Sa pièce fétiche retombe sur la tranche : c’était la neuvième vie.
scene-card-enutrof =
    .a = On creusera sa tombe avec sa propre pelle, et gratuitement, ce qui lui aurait plu.
scene-card-orcen =
    .a = Les morts, pour une fois, reçoivent sa visite sans avoir à se lever.

## Epilogues

scene-victory-bons =
    .a = Un long cri monte de sous la terre, puis s’éloigne : le démon n’a plus personne ici. La compagnie lève le camp, bien moins nombreuse, et grave les noms sur le vieux chêne. Dans les tavernes, on dira que c’était une belle aventure.
scene-victory-enroles =
    .a = Le feu du camp vire au noir, et les Enrôlés mettent un genou à terre. Leur maître a pris son temps, et il prend maintenant Almuroz. Sur la route, une autre compagnie approche en chantant.
scene-victory-enroles-bombs =
    .a = Les derniers braves tirent l’épée, et entendent un tic-tac dans leur dos. Le démon apprécie le travail bien fait.
scene-victory-roublard =
    .a = Pendant que le bien et le mal se disputaient les âmes, quelqu’un s’occupait des paquetages. Le Roublard salue, allume une mèche, et part avec la caisse. On verra la lueur jusqu’à la mer.
scene-no-victory =
    .a = Le feu s’éteint, faute de quelqu’un pour le nourrir. Des voyageurs trouveront les tentes, les armes, et rien qui explique.
scene-no-victory-quiet =
    .a = Les vivres s’épuisent avant les soupçons. La compagnie se sépare au carrefour, et nul ne sait quelle route a prise le démon.

## The short chronicle

scene-tale-opening =
    .a = Approchez du feu, voici la geste d’Almuroz. Ils partirent à { $count }, et un démon marchait dans leurs pas.

scene-tale-pack =
    .a = Les Enrôlés offrent <b>{ $player }</b> ({ $card }) à leur maître.
    .b = Les Enrôlés se glissent sous la tente de <b>{ $player }</b> ({ $card }).
    .c = Le démon réclame <b>{ $player }</b> ({ $card }), et ses serviteurs obéissent.
    .d = <b>{ $player }</b> ({ $card }) tombe sous les lames des Enrôlés.
    .e = Loin du feu, les Enrôlés surprennent <b>{ $player }</b> ({ $card }).

scene-tale-council =
    .a = La compagnie tourne ses lames contre <b>{ $player }</b> ({ $card }).
    .b = <b>{ $player }</b> ({ $card }) périt de la main de ses compagnons.
    .c = Le tambour du conseil bat pour <b>{ $player }</b> ({ $card }).
    .d = On juge <b>{ $player }</b> ({ $card }) sous le vieux chêne, sans pitié.
    .e = La route de <b>{ $player }</b> ({ $card }) s’arrête au verdict.
scene-tale-fury =
    .a = Rien n’arrête la furie du Zobal, et surtout pas <b>{ $player }</b> ({ $card }).
scene-tale-dagger =
    .a = La dague du Sram trouve le dos de <b>{ $player }</b> ({ $card }).
scene-tale-blow =
    .a = La colère du Iop s’abat sur <b>{ $player }</b> ({ $card }).
scene-tale-guard =
    .a = Fidèle à son lien de sang, <b>{ $player }</b> ({ $card }) prend le coup destiné à un autre.
scene-tale-shot =
    .a = Dans un dernier coup, le Sacrieur emporte <b>{ $player }</b> ({ $card }).

# A card's name, for a host's scene.
with-its-article = { $id ->
        [aventurier] l’{ $name }
        [osamodas] l’{ $name }
        [eniripsa] l’{ $name }
        [ecaflip] l’{ $name }
        [enutrof] l’{ $name }
        [orcen] l’{ $name }
       *[other] le { $name }
    }
