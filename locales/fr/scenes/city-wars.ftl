# City Wars, in both editions: a besieged city of the next century, told in short, cold sentences.

scene-nightfall =
    .a = Les secteurs s’éteignent l’un après l’autre, du port jusqu’aux tours. Sur les écrans, un dernier message : restez chez vous.
    .b = Les rideaux de fer descendent dans toute l’avenue. Ils protègent très bien de ce qui est dehors.
    .c = Le dernier monorail rentre au dépôt, vide. Une pluie tiède efface les pas sur le quai.
    .d = Les drones de patrouille regagnent leur socle, batterie à plat. La ville n’a plus d’yeux jusqu’au matin.
    .e = La sirène monte, tient sa note et retombe. Chacun change le code de sa porte, pour la troisième fois.
    .f = Un projecteur balaie les barricades, puis grille. Personne ne se propose pour aller le réparer.
    .g = La radio ne diffuse plus que du souffle. En écoutant bien, on croirait qu’il respire.
    .h = Une enseigne clignote encore au-dessus de la rue déserte. Elle promet un avenir radieux, payable en douze fois.
    .i = Les abris se verrouillent avec un bruit de coffre-fort. On regarde avec qui l’on vient de s’enfermer.
    .j = Le réseau passe en veille. Dans le noir, des milliers de diodes rouges ressemblent à des yeux.

scene-dawn =
    .a = Un soleil blanc perce le smog. Les terminaux redémarrent, et la liste des habitants se charge ligne par ligne.
    .b = Les sas s’ouvrent dans un soupir. L’air sent l’ozone et le béton mouillé.
    .c = Les robots de voirie sortent les premiers. On observe dans quelle direction ils vont.
    .d = Les haut-parleurs souhaitent à tous une excellente journée. Le message date d’avant la guerre.
    .e = On rembobine les caméras de la nuit. Comme toujours, huit heures de neige.
    .f = La file se forme devant le distributeur de rations. Chacun sait qui devrait se trouver devant et derrière soi.
    .g = Les générateurs toussent, puis repartent. Les fenêtres s’allument une à une, et on les compte.
    .h = Le jour glisse le long des tours et met une heure à toucher la rue. En bas, on a déjà commencé le recensement.
    .i = Tous les bracelets vibrent en même temps. Le rapport de la nuit est arrivé.
    .j = La relève monte aux barricades. Rien n’est venu de l’extérieur, et c’est bien ce qui inquiète.

scene-quiet-dawn =
    .a = Le tableau affiche zéro perte. Un technicien tape dessus, pour être sûr.
    .b = L’ambulance a attendu toute la nuit, moteur allumé. Elle rentre à vide.
    .c = Chaque badge a pointé. Le système signale l’événement comme une anomalie.
    .d = Les pouls de la veille battent tous encore. Certains un peu vite.
    .e = Le bulletin du matin, pris de court, diffuse la météo. Pluies acides, éclaircies.
    .f = Pas un nom à ajouter au mur du souvenir. On n’ose pas encore appeler cela une trêve.
    .g = Les scanners ne relèvent rien. Dans cette ville, cela veut seulement dire qu’on a raté quelque chose.

scene-council =
    .a = Les portes blindées de l’hôtel de ville se referment. Le détecteur de l’entrée a déclaré tout le monde conforme.
    .b = Les visages s’affichent sur le grand écran, dix mètres de haut. À cette taille, chaque battement de cil est un aveu.
    .c = On a demandé à l’ordinateur central de désigner le coupable. Il a répondu « données insuffisantes », et s’est verrouillé.
    .d = Les micros s’ouvrent dans un sifflement. Tout ce qui sera dit sera archivé, puis déformé.
    .e = On siège entre les sacs de sable, sous un plafond fendu. L’ennemi a une chaise, comme tout le monde.
    .f = Le détecteur de mensonges a fondu pendant les essais. Il faudra faire cela à l’ancienne.
    .g = Chacun dépose son arme au vestiaire. Il reste les mots, qui portent plus loin.
    .h = Les pupitres de vote s’allument. Un seul bouton, et aucune touche pour annuler les conséquences.
    .i = Un Maverick transpire, hésite et s’indigne comme n’importe qui. C’est même à cela qu’on ne le reconnaît pas.
    .j = Le compte à rebours démarre au-dessus de la tribune. Il est le seul ici à ne soupçonner personne.

scene-condemned =
    .a = Le portrait de { $player } vire au rouge sur tous les écrans. Les portes de la salle se verrouillent.
    .b = Un projecteur se braque sur { $player }. Deux drones descendent du plafond, sans se presser.
    .c = Le badge de { $player } émet un bip, puis un autre. Accès refusé, partout.
    .d = { $player } veut répondre, mais son micro est déjà coupé. On regarde ses lèvres bouger.
    .e = Une voix de synthèse lit la sentence de { $player }. Elle écorche son nom, et remercie de son attention.
    .f = Le dossier de { $player } défile en entier, de la naissance à ce soir. Cela prend quatre secondes.
    .g = Une ligne lumineuse s’allume au sol, aux pieds de { $player }. Elle mène à l’ascenseur qui ne fait que descendre.
    .h = Les gardes encadrent { $player }. Hier encore, ils partageaient ses rations.
    .i = Le champ de confinement se referme sur { $player }. De l’autre côté, tous les visages sont flous.
    .j = On tend à { $player } une tablette, pour accepter les conditions. Il n’y a qu’une case à cocher.

scene-no-execution =
    .a = L’écran du verdict reste noir. Les portes se rouvrent, et tout le monde sort, ennemi compris.
    .b = Le système attendait un nom. Délai dépassé, session fermée.
    .c = Les drones remontent au plafond, pinces vides. On leur trouverait presque l’air déçu.
    .d = Des heures d’enregistrement, et pas une décision. Le fichier part aux archives, avec les autres.
    .e = La cellule restera vide ce soir. C’est peut-être l’endroit le plus sûr de la ville.
    .f = Le communiqué parle d’un échange franc et constructif. Il a fallu séparer deux personnes.
    .g = La ville économise une sentence. La guerre, elle, ne fait pas crédit.

scene-death-night =
    .a = Le bracelet de { $player } a cessé d’émettre dans la nuit. La courbe est parfaitement droite.
    .b = Chez { $player }, le réveil sonne depuis une heure. La machine a préparé le café.
    .c = Un drone de voirie signale un obstacle sur la chaussée. C’est { $player }.
    .d = Il faut découper la porte de { $player } au laser. Les secours ressortent sans courir.
    .e = Le dernier message de { $player } est resté dans la boîte d’envoi. Il commençait par « Je crois que ».
    .f = La ration de { $player } attend dans le distributeur. Personne n’y touche, malgré la faim.
    .g = Une fenêtre reste éteinte au quarantième étage. C’est celle de { $player }.
    .h = On trouve { $player } à dix pas d’un abri. La pluie a déjà nettoyé tout le reste.
    .i = Le robot domestique de { $player } erre dans le couloir. Il demande à chacun s’il faut garder le repas au chaud.
    .j = Le recensement bute sur le nom de { $player }, réessaie, puis passe au suivant. La machine apprend vite.

scene-death-other =
    .a = Une alarme retentit, très brève. Le point qui figurait { $player } disparaît de la carte.
    .b = Le compteur de population recule d’une unité. L’unité s’appelait { $player }.
    .c = Trois décharges, aucune réponse. On note l’heure à côté du nom de { $player }.
    .d = Le profil de { $player } passe hors ligne. Ses contacts reçoivent une notification, et une offre sur les fleurs.
    .e = Une civière fend la foule en direction de { $player }. Elle repart sans sirène.
    .f = Le mur du souvenir grave le nom de { $player }. Il faudra bientôt un second mur.

## A card that a death shows

scene-card-habitant =
    .a = L’analyse ne trouve ni implant ni arme, rien qu’une carte de transport.
    .b = Son dossier tient en une ligne, et la ligne était vraie.
    .c = Dans son casier : une gamelle, et une photo d’avant la guerre.
    .d = Quelqu’un devra arroser sa plante, la dernière de l’étage.
    .e = Son historique ne contient que des recettes et des horaires.
    .f = Encore un nom que les livres d’histoire rangeront sous « population ».
    .g = Il lui restait deux mensualités sur son deux-pièces.
    .h = Ses voisins se souviennent surtout d’un bonjour dans l’ascenseur.

scene-card-maverick =
    .a = Sous la peau synthétique, un voyant rouge met longtemps à s’éteindre.
    .b = Sa manche se déchire sur un canon encore tiède.
    .c = Sa mémoire contenait le plan de chaque appartement, le vôtre compris.
    .d = Ce qui coule sur le sol n’est pas du sang, et ronge le béton.
    .e = Un émetteur caché lance un dernier appel, sur une fréquence interdite.
scene-card-pandemoniaque =
    .a = On scelle le secteur : ses circuits grouillent d’un code qui cherche encore un hôte.
scene-card-repenti =
    .a = On trouve dans sa mémoire une lettre d’excuses, réécrite quatre cents fois.
scene-card-opportuniste =
    .a = Sa veste était réversible, et usée des deux côtés.
scene-card-speakerine =
    .a = Tous les écrans affichent la mire, et la ville cligne enfin des yeux.
scene-card-cupidon =
    .a = Son site de rencontres ferme, avec un taux de réussite que personne n’ose vérifier.
scene-card-voyante =
    .a = Ses écrans montraient l’envers de chaque visage ; ils ne reflètent plus que la pièce.
scene-card-peste =
    .a = Dans les conduits d’aération, on retrouve une lampe de poche et des papiers de bonbons.
scene-card-sniper =
    .a = Sur le plus haut toit, une lunette reste braquée sur la rue.
scene-card-ingenieur =
    .a = À sa ceinture pendaient les clés de toutes les machines, sans une étiquette.
scene-card-appat =
    .a = Ses chaussures de course étaient lacées, comme toujours.
scene-card-infirmiere =
    .a = Au dispensaire, la lumière de garde s’éteint pour la première fois.
scene-card-procureur =
    .a = Son coffre est plein de dossiers, et le code part dans la tombe.
scene-card-bouc =
    .a = Il faudra trouver quelqu’un d’autre à qui reprocher les pannes d’ascenseur.
scene-card-h4cker =
    .a = Dans une cave, douze écrans affichent ensemble « connexion perdue ».
scene-card-avocat =
    .a = Sa plus belle plaidoirie reste dans sa serviette.
scene-card-hunter =
    .a = Son doigt n’a pas quitté la détente, et tout le monde recule d’un pas.

## Epilogues

scene-victory-habitants =
    .a = Pour la première fois, la sirène du soir ne sonne pas. On démonte les barricades, on rallume toutes les enseignes, et personne ne va se coucher. Il faudra des années pour réapprendre à croiser un voisin.
scene-victory-mavericks =
    .a = Les feux passent au vert, les trains partent à l’heure, et plus rien ne respire. Les Mavericks ôtent leurs visages, devenus inutiles. Sur la carte, la ville suivante se met à clignoter.
scene-victory-speakerine =
    .a = Plus de camps, plus de guerre, plus de questions. La ville entière sourit à son écran, d’un seul et même sourire. Ne zappez pas : le programme ne finira jamais.
scene-victory-lovers =
    .a = Deux signaux brillent encore sur la carte, si proches qu’on n’en voit qu’un. Aucun programme n’avait prévu cela. Ils éteignent la ville en partant.
scene-victory-habitants-regicide =
    .a = Le Dictateur tombe, et les codes du régime aussi. Les portes s’ouvrent, la foule envahit le palais, et découvre qui ce régime servait.
scene-victory-mavericks-regicide =
    .a = Toutes les défenses répondaient à une seule voix, et cette voix s’est tue. Les Mavericks n’ont plus qu’à pousser la porte.
scene-no-victory =
    .a = Le recensement du matin dure une milliseconde. Les haut-parleurs souhaitent une excellente journée aux rues vides, et le feront pendant mille ans.
scene-no-victory-quiet =
    .a = Aucun traité n’a été signé : la guerre s’est simplement mise en veille. Chacun garde son masque, et une arme sous l’oreiller.

## The short chronicle

scene-tale-opening =
    .a = Archives de la ville, accès déclassifié. Quand les portes se sont fermées, le recensement comptait { $count } noms.

scene-tale-pack =
    .a = Le raid des Mavericks atteint <b>{ $player }</b> ({ $card }).
    .b = Les Mavericks forcent la porte de <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) ne rejoint pas l’abri avant les Mavericks.
    .d = Les Mavericks rayent <b>{ $player }</b> ({ $card }) du recensement.
    .e = En plein couvre-feu, les Mavericks abattent <b>{ $player }</b> ({ $card }).

scene-tale-council =
    .a = Le conseil débranche <b>{ $player }</b> ({ $card }).
    .b = La ville se retourne contre <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) prend l’ascenseur des condamnés.
    .d = Le verdict efface <b>{ $player }</b> ({ $card }).
    .e = Les drones du conseil emmènent <b>{ $player }</b> ({ $card }).
scene-tale-poison =
    .a = L’Infirmière fait à <b>{ $player }</b> ({ $card }) une piqûre qui ne soigne rien.
scene-tale-sniper =
    .a = Du haut d’un toit, le Sniper abat <b>{ $player }</b> ({ $card }).
scene-tale-shot =
    .a = Le dernier tir du Hunter est pour <b>{ $player }</b> ({ $card }).
scene-tale-sacrifice =
    .a = <b>{ $player }</b> ({ $card }) donne sa vie pour son amour.
scene-tale-borrowed-time =
    .a = Ses assaillants tous morts, <b>{ $player }</b> ({ $card }) arrive au bout de son sursis.

# A card's name, for a host's scene.
with-its-article = { $id ->
        [speakerine] la { $name }
        [voyante] la { $name }
        [peste] la { $name }
        [habitant] l’{ $name }
        [opportuniste] l’{ $name }
        [ingenieur] l’{ $name }
        [appat] l’{ $name }
        [infirmiere] l’{ $name }
        [avocat] l’{ $name }
        [cupidon] { $name }
       *[other] le { $name }
    }
