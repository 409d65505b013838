# Loups-Garous: a village at the edge of the woods, as it is told on winter evenings.

scene-nightfall =
    .a = L’angélus sonne, et l’on rentre les bêtes. La forêt paraît plus près qu’hier.
    .b = La lune monte derrière le clocher. Les chiens se glissent sous les lits, sans un bruit.
    .c = On couvre le feu, on tire la barre. Les grands-mères, ce soir, ne racontent pas d’histoires.
    .d = La brume monte de l’étang et prend les ruelles une à une. La dernière chandelle s’éteint au moulin.
    .e = Un hurlement descend de la colline. Un autre lui répond, et celui-là vient du village.
    .f = L’aubergiste retourne les bancs sur les tables. Personne ne veut ouvrir la marche, ni la fermer.
    .g = Il se met à neiger, tout doucement. Cette nuit, on n’entendra venir personne.
    .h = On accroche de l’aconit au-dessus des portes. Dans certaines maisons, on met des gants pour le faire.
    .i = La chouette prend son poste sur le toit de la grange. Elle voit tout, et n’a jamais rien dit.
    .j = Le vent secoue les volets, l’un après l’autre. On se répète que c’est le vent.

scene-dawn =
    .a = Le coq chante, d’une voix mal assurée. On regarde quelles cheminées se mettent à fumer.
    .b = Le givre a blanchi les prés. Les premiers sabots claquent sur la place, et s’arrêtent au puits.
    .c = L’odeur du pain chaud fait le tour du village. Au fournil, on attend de savoir combien de miches resteront.
    .d = La lune pâlit et s’en va, repue ou non. On ôte les barres des portes.
    .e = Les chiens ressortent de sous les lits. Ils flairent chaque seuil, la queue basse.
    .f = Le sonneur monte au clocher. Il ne sait pas encore quelle cloche il devra tirer.
    .g = Au lavoir, on parle bas. Chacun regarde le linge des autres.
    .h = La forêt recule et redevient des arbres. On se salue d’une fenêtre à l’autre, en comptant sur ses doigts.
    .i = Les vaches réclament la traite, comme si de rien n’était. Il faut bien sortir.
    .j = Un soleil pâle se pose sur le chaume. Le garde champêtre commence sa tournée des portes.

scene-quiet-dawn =
    .a = Toutes les cheminées d’hier fument. On en pleurerait, et l’on accuse la fumée.
    .b = Le glas ne sonnera pas. Le sonneur, de joie, carillonne comme pour une noce.
    .c = Il ne manque personne, pas même une poule. Les anciens hochent la tête : ce n’est pas naturel.
    .d = Le menuisier avait sorti quatre planches. Il en fera une étagère.
    .e = Tout le pain est vendu. Quelqu’un, au village, a peut-être très faim ce matin.
    .f = On frappe à chaque porte, et chaque porte s’ouvre. On ne sait plus quoi se dire.
    .g = On brûle un cierge pour cette nuit sans malheur. Un petit : il faut en garder.

scene-council =
    .a = Le tambour appelle tout le monde sous le tilleul. On est venu avec sa fourche, par hasard.
    .b = Ici, on se connaît depuis le berceau. C’est fou ce qu’on trouve à se reprocher.
    .c = On s’entasse dans la grange. Chacun examine les dents de son voisin, et sourit la bouche fermée.
    .d = Les champs attendront. Il y a plus pressé à arracher que les mauvaises herbes.
    .e = Une vieille affaire de clôture revient sur le tapis. Elle n’a aucun rapport, et elle pèsera lourd.
    .f = L’auberge est pleine, et personne ne boit. On veut garder les idées claires, et la langue aussi.
    .g = Qui a bâillé à la messe ? Qui aime sa viande saignante ? Tout devient une preuve.
    .h = Les commères ont déjà jugé tout le monde. Il ne reste qu’à choisir dans le tas.
    .i = On se range autour du puits, famille par famille. Puis les familles elles-mêmes s’écartent un peu.
    .j = En plein jour, un loup a de bonnes joues et demande des nouvelles des enfants. Cherchez bien.

scene-condemned =
    .a = Les fourches s’abaissent vers { $player }. On lui disait bonjour ce matin.
    .b = On va chercher la corde du puits pour { $player }. Quelqu’un fait remarquer qu’il faudra la rendre.
    .c = { $player } rappelle les moissons faites ensemble, et les outils prêtés. Les yeux restent baissés.
    .d = On fait rentrer les enfants. { $player } sait ce que cela veut dire.
    .e = { $player } confie sa clé à la voisine, et dit de ne pas oublier les poules. La voisine n’ose pas répondre.
    .f = La charrette s’arrête devant { $player }. Le vieux cheval connaît le chemin du chêne.
    .g = Le garde champêtre lit le nom de { $player }, et ôte son chapeau. Les corneilles s’installent.
    .h = { $player } jure sur tous les saints du calendrier. Le village n’écoute plus.
    .i = Les torches entourent { $player }. Dans cette lumière, n’importe qui aurait les yeux jaunes.
    .j = { $player } regarde une dernière fois du côté de sa maison. La soupe y est encore sur le feu.

scene-no-execution =
    .a = Les fourches retournent au foin. On rentre sans se dire bonsoir.
    .b = La corde reste au puits. Dans les bois, on doit trouver ce village bien aimable.
    .c = L’heure de la traite met fin aux débats. Les vaches, au moins, savent ce qu’elles veulent.
    .d = On ne pend pas un voisin sur un peut-être. Pas aujourd’hui.
    .e = Les corneilles ont attendu pour rien. Elles reviendront : elles connaissent le pays.
    .f = Tout le monde a crié, personne n’a conclu. Trois familles ne se parleront plus.
    .g = Le soleil passe derrière la colline avant qu’on soit d’accord. Soudain, chacun est pressé.

scene-death-night =
    .a = La cheminée de { $player } ne fume pas. On y va à plusieurs, sans se presser.
    .b = Le chien de { $player } gratte à la porte de l’auberge. Il veut qu’on le suive.
    .c = On trouve un sabot au milieu du chemin. Plus loin, on trouve { $player }.
    .d = Le lait de { $player } est resté sur le seuil. Le chat lui-même n’y a pas touché.
    .e = Le glas sonne, et l’on s’arrête pour écouter. Au lavoir, on sait déjà que c’est pour { $player }.
    .f = Les volets de { $player } battent depuis l’aube. Personne ne viendra les attacher.
    .g = Une lanterne brûle encore au bord de l’étang. { $player } n’en a plus besoin.
    .h = Les bêtes de { $player } meuglent dans l’étable. Un voisin va voir, et revient sans son bonnet.
    .i = Une miche reste sur le comptoir du fournil. C’était celle de { $player }, bien cuite.
    .j = On découvre { $player } à la lisière, sous les premiers sapins. Le givre lui a fait un drap.

scene-death-other =
    .a = Le menuisier reprend son rabot. Ces planches-là seront pour { $player }.
    .b = Une femme se signe, puis toute la rue. On vient d’apprendre, pour { $player }.
    .c = On arrête l’horloge chez { $player }. Cela fait une maison de plus où l’on n’entrera pas.
    .d = Le champ de { $player } ne sera pas moissonné. Le cimetière, lui, s’agrandit.
    .e = Le sonneur avait à peine lâché sa corde. Il la reprend pour { $player }.
    .f = On porte { $player } à l’église, sur une échelle. Le village paraît soudain très grand.

## A card that a death shows

scene-card-villageois =
    .a = On ne trouve chez { $player } que des pommes de terre et un almanach.
    .b = Ses mains n’avaient de dur que les cals.
    .c = Ses nuits, on le sait maintenant, servaient à dormir.
    .d = Son seul secret était un coin à champignons.
    .e = Sous son lit, pas d’os rongés : un bas de laine, presque vide.
    .f = Ses poules attendent devant la porte, en rang.
    .g = Sa bêche reste plantée au bout d’un sillon bien droit.
    .h = On a beau chercher, pas un poil de trop.

scene-card-loup-garou =
    .a = Les ongles s’allongent, le museau pointe, et le village recule d’un pas.
    .b = Sous la chemise du dimanche, il y avait une fourrure grise.
    .c = Dans sa cave, on retrouve toutes les clochettes des moutons disparus.
    .d = Son ombre, sur le mur, garde un instant deux oreilles pointues.
    .e = On comprend enfin pourquoi l’argenterie ne sortait jamais du tiroir.
scene-card-voyante =
    .a = Sur sa table, une boule de cristal se couvre de buée.
scene-card-sorciere =
    .a = Son chaudron refroidit, et personne ne sait lire les étiquettes.
scene-card-chasseur =
    .a = Le fusil n’est pas à son clou, et chacun rentre la tête dans les épaules.
scene-card-cupidon =
    .a = On trouve un petit arc sous son oreiller, et des plumes partout.
scene-card-petite-fille =
    .a = Derrière le volet, un tabouret est resté à hauteur de la fente.
scene-card-salvateur =
    .a = Son manteau est trempé de toutes les nuits passées devant vos portes.
scene-card-ancien =
    .a = Toute la mémoire du village tenait dans cette tête-là.
scene-card-idiot =
    .a = Ses poches sont pleines de jolis cailloux, un pour chacun de vous.
scene-card-bouc-emissaire =
    .a = La prochaine fois qu’il grêlera, ce ne sera la faute de personne.
scene-card-corbeau =
    .a = Ses doigts sont tachés d’encre, et l’écriture vous dit quelque chose.
scene-card-renard =
    .a = Un éclair roux quitte le village, et les poulaillers respirent.
scene-card-montreur-d-ours =
    .a = L’ours s’assied au bout de sa chaîne, et refuse de danser.

scene-card-soeur =
    .a = À son cou pend la moitié d’un médaillon.
    .b = Son ouvrage de couture était fait pour plusieurs mains.
    .c = Une chaise de plus reste vide dans la maison de famille.
scene-card-villageois-villageois =
    .a = C’était la seule personne dont nul ne doutait, et cela n’a servi à rien.
scene-card-enfant-sauvage =
    .a = Son lit n’a jamais servi : il y a un nid de feuilles dessous.
scene-card-chien-loup =
    .a = Ses traces vont de la niche à la forêt, et l’on ne sait pas dans quel sens.
scene-card-ange =
    .a = Une plume blanche monte tout droit, alors qu’il n’y a pas de vent.
scene-card-grand-mechant-loup =
    .a = Que ces dents étaient grandes, maintenant qu’on y pense.
scene-card-infect-pere =
    .a = Ses crocs sont noirs, et l’on se demande qui ils ont seulement effleuré.
scene-card-loup-blanc =
    .a = Sa fourrure est blanche comme neige, et la forêt ne hurle pas pour elle.
scene-card-joueur-de-flute =
    .a = Un air que tout le monde fredonnait s’arrête au milieu d’une mesure.

## Epilogues

scene-victory-village =
    .a = La lune se lève, ronde et pleine, et rien ne lui répond. On danse sous le tilleul jusqu’au matin, portes grandes ouvertes. Les enfants de vos enfants croiront que c’était un conte.
scene-victory-loups =
    .a = Plus une cheminée ne fume, et l’herbe pousse déjà sur la place. Les loups dorment dans vos lits, en plein jour, le ventre rond. Sur les cartes, on écrira seulement « forêt ».
scene-victory-loup-blanc =
    .a = Le village craignait la meute, et la meute ne craignait rien : les deux avaient tort. Une seule trace s’éloigne dans la neige, blanche sur blanc.
scene-victory-flute =
    .a = Trois notes s’élèvent, et tout le monde pose ce qu’il tenait. Le village sort en file par le chemin de la montagne, un sourire aux lèvres. On ne l’a jamais revu.
scene-victory-ange =
    .a = Deux grandes ailes se déplient au-dessus du clocher. L’Ange ne demandait qu’à partir, et vous lui avez tenu la porte.
scene-victory-lovers =
    .a = Il ne reste qu’une fenêtre éclairée, et deux ombres derrière. On leur avait dit que cela finirait mal. Cela a mal fini, en effet, pour tous les autres.
scene-no-victory =
    .a = La cloche sonne toute seule, les jours de vent. Les colporteurs font un détour, et ne savent plus pourquoi.
scene-no-victory-quiet =
    .a = Les nuits passent, et l’on finit par ranger les fourches. Il disparaît bien un mouton de temps en temps, mais on ne pose plus de questions.

## The short chronicle

scene-tale-opening =
    .a = Il était une fois, au bord d’une forêt, un village de { $count } âmes.

scene-tale-pack =
    .a = Les loups dévorent <b>{ $player }</b> ({ $card }).
    .b = La meute gratte à la porte de <b>{ $player }</b> ({ $card }), qui ouvre.
    .c = <b>{ $player }</b> ({ $card }) rencontre les loups sur le chemin du puits.
    .d = Les loups ont faim, et <b>{ $player }</b> ({ $card }) habite tout près.
    .e = La meute emporte <b>{ $player }</b> ({ $card }) dans les bois.

scene-tale-council =
    .a = Le village pend <b>{ $player }</b> ({ $card }) au vieux chêne.
    .b = Les fourches se tournent contre <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) monte dans la charrette, sous les yeux de ses voisins.
    .d = Le village croit tenir son loup, et exécute <b>{ $player }</b> ({ $card }).
    .e = On sort la corde pour <b>{ $player }</b> ({ $card }).

# A card's name, for a host's scene.
with-its-article = { $id ->
        [voyante] la { $name }
        [sorciere] la { $name }
        [petite-fille] la { $name }
        [soeur] la { $name }
        [ancien] l’{ $name }
        [idiot] l’{ $name }
        [enfant-sauvage] l’{ $name }
        [ange] l’{ $name }
        [infect-pere] l’{ $name }
        [cupidon] { $name }
       *[other] le { $name }
    }
