# Mafia: rain, hats and short sentences.

scene-nightfall =
    .a = La pluie se remet à tomber sur les docks. Une berline noire fait le tour du pâté de maisons, tous feux éteints.
    .b = Le dernier tramway emporte les gens qui ont un alibi. Les autres relèvent leur col.
    .c = Au club, l’orchestre joue un peu plus fort. On le paie pour cela.
    .d = Les réverbères s’allument, un sur trois. Le budget des deux autres roule en limousine.
    .e = Un téléphone sonne dans une cabine vide. Deux coups, puis plus rien.
    .f = Le restaurant affiche « fermé ». Au fond, une table est mise.
    .g = L’agent du carrefour regarde sa montre, puis ailleurs. Il regardera ailleurs jusqu’à six heures.
    .h = Une allumette craque sous un porche. Quelqu’un a tout son temps.
    .i = Le brouillard remonte du port et ferme la ville comme un dossier. Les stores descendent.
    .j = On croise beaucoup d’étuis à violon, ce soir. Aucun concert n’est annoncé.

scene-dawn =
    .a = Les rotatives ont tourné jusqu’à cinq heures. L’encre tache encore les doigts.
    .b = Le jour se lève, couleur de cendrier. La ville a sa tête des lendemains.
    .c = Le laitier fait sa tournée. Il a appris à ne pas regarder dans les voitures garées.
    .d = Au comptoir, le café est amer et la radio allumée. Tout le monde se tait pour les titres.
    .e = On lave les trottoirs à grande eau. C’est tous les matins, il ne faut rien en conclure.
    .f = La sirène du port appelle les dockers. Les mouettes, elles, sont déjà au courant.
    .g = Au commissariat, l’équipe de nuit rend son rapport. Il a été relu par beaucoup de monde.
    .h = Le fleuriste lève son rideau avant tout le monde. Dans cette ville, c’est un baromètre.
    .i = Les enseignes s’éteignent, et les chapeaux rentrent se coucher. Le crieur de journaux prend son souffle.
    .j = La pluie s’arrête, faute de témoins. On ouvre le journal par la page des décès.

scene-quiet-dawn =
    .a = La une est consacrée à un concours de tartes. Le rédacteur en chef est effondré.
    .b = Le légiste a fini ses mots croisés. Cela ne lui était jamais arrivé.
    .c = Le fleuve ne rend rien ce matin. La mairie parle d’une victoire sur le crime.
    .d = Les lys restent dans leur seau. On les soldera ce soir, ou pas.
    .e = Tout le monde a démarré sa voiture, et tout le monde est arrivé. Belle matinée.
    .f = Pas un trait de craie sur le pavé. Quelqu’un, quelque part, va peut-être devoir s’expliquer.
    .g = Rien à signaler, dit le rapport. Pour une fois, c’est vrai.

scene-council =
    .a = La salle d’audience sent le tabac froid et le manteau mouillé. Chacun jure de dire la vérité, ou quelque chose d’approchant.
    .b = Tout le monde était au cinéma. Personne n’a vu le même film.
    .c = Le ventilateur brasse la fumée et les mensonges. La greffière change de ruban.
    .d = Il n’y a ici que d’honnêtes commerçants. Certains ont de bien beaux costumes.
    .e = On aligne tout le monde contre le mur, sous la lampe. Le témoin, c’est vous ; le suspect aussi.
    .f = Le dossier est épais comme un annuaire. Il y manque juste la page qui compte.
    .g = Les photographes attendent sur les marches. Il leur faut un visage pour l’édition du soir.
    .h = Dans cette ville, tout s’achète, sauf le temps. L’horloge du tribunal est en marche.
    .i = On reprend les dépositions depuis le début. Elles se sont beaucoup améliorées.
    .j = Le marteau frappe, les chapeaux tombent. Le crime est dans la salle, comme à toutes les cérémonies.

scene-condemned =
    .a = Les flashs crépitent autour de { $player }. La photo sera mauvaise, et en première page.
    .b = { $player } demande à passer un coup de fil. Cela sonne longtemps dans le vide.
    .c = Les menottes se referment sur { $player }. Elles vont à tout le monde, c’est leur défaut.
    .d = L’alibi de { $player } était en béton. Ici, le béton sert à autre chose.
    .e = { $player } allume une cigarette, du premier coup. La salle apprécie en connaisseuse.
    .f = L’avocat de { $player } referme sa serviette. Il pense déjà à son dîner.
    .g = Le fourgon attend { $player } dans la cour. Le moteur tournait depuis midi.
    .h = { $player } crie au coup monté. C’est ce qu’ils disent tous, et parfois c’est vrai.
    .i = Le marteau tombe sur le nom de { $player }. Au fond de la salle, quelqu’un remet son chapeau.
    .j = On vide les poches de { $player } dans une enveloppe. Toute une vie, et il reste de la place.

scene-no-execution =
    .a = Affaire classée, faute de preuves. Elles étaient pourtant là ce matin.
    .b = Le jury a soudain des trous de mémoire. C’est de saison.
    .c = Tout le monde ressort par la grande porte. Les photographes rangent leurs ampoules.
    .d = Le fourgon repart à vide. Le chauffeur est payé pareil.
    .e = L’audience est levée sur un vice de forme. C’est le seul vice qu’on ait pu établir.
    .f = La justice est aveugle, et ce soir elle a aussi mal à la tête. Revenez demain.
    .g = Pas de coupable aujourd’hui. Quelque part, on débouche une bouteille.

scene-death-night =
    .a = Le chapeau de { $player } flotte dans le bassin numéro trois. Le reste arrive avec la marée.
    .b = Il y a une silhouette à la craie devant chez { $player }. Elle est très ressemblante.
    .c = { $player } a droit à six lignes en page quatre. Son nom est mal orthographié.
    .d = La voiture de { $player } est restée au feu rouge toute la nuit. Les essuie-glaces marchent encore.
    .e = On livre une couronne chez { $player }. Pas de carte, et c’est déjà payé.
    .f = Le téléphone de { $player } est décroché. À l’autre bout, la standardiste dit encore « allô ».
    .g = Quarante fenêtres donnent sur la ruelle où l’on trouve { $player }. Quarante personnes regardaient ailleurs.
    .h = Le café de { $player } refroidit sur le comptoir. Le patron finit par le boire, et efface l’ardoise.
    .i = { $player } avait un billet pour le train de sept heures. Il aurait fallu prendre celui de la veille.
    .j = Chez { $player }, le disque tourne dans le vide depuis des heures. Les voisins se plaignent enfin.

scene-death-other =
    .a = La morgue ouvre un tiroir de plus. L’étiquette dit { $player }.
    .b = Édition spéciale. Cette fois, le gros titre est pour { $player }.
    .c = { $player } ne témoignera plus. Le dossier maigrit d’autant.
    .d = Un imperméable recouvre { $player }. La pluie fait le reste.
    .e = Le compte de { $player } est soldé. Dans cette ville, on ne laisse pas traîner les ardoises.
    .f = Le fleuriste note le nom de { $player }, et demande comment cela s’écrit. Les affaires marchent.

## A card that a death shows

scene-card-townie =
    .a = Casier vierge, loyer payé : cela n’a jamais protégé personne.
    .b = Dans son portefeuille, trois billets et une photo de vacances.
    .c = Son étui à violon contenait un violon.
    .d = Son alibi était vrai, d’un bout à l’autre.
    .e = Sa seule infraction remonte à un stationnement gênant.
    .f = À l’usine, sa fiche attend dans la pointeuse.
    .g = Personne n’avait jamais songé à l’acheter.
    .h = Son carnet secret était une liste de courses.

scene-card-goon =
    .a = Un costume à trois cents billets, et une bosse sous l’aisselle.
    .b = On trouve dans son coffre une pelle et deux sacs de ciment.
    .c = Douze limousines suivront le corbillard, et personne ne connaîtra personne.
    .d = Profession déclarée : importation d’huile d’olive.
scene-card-cop =
    .a = Son insigne était épinglé sous le revers, et n’était pas à vendre.
scene-card-deputy =
    .a = Son étoile toute neuve était encore dans sa boîte.
scene-card-miller =
    .a = La poudre blanche sur ses manches était de la farine.
scene-card-doctor =
    .a = Sa trousse reste ouverte, et il n’y a personne pour s’en servir.
scene-card-bodyguard =
    .a = Ces épaules-là avaient l’habitude de passer devant.
scene-card-roleblocker =
    .a = Bien des gens vont enfin arriver à l’heure à leurs rendez-vous.
scene-card-jailkeeper =
    .a = Un gros trousseau de clés tombe sur le carrelage.
scene-card-vigilante =
    .a = Son mur est couvert de coupures de presse, reliées par du fil rouge.
scene-card-tracker =
    .a = Ses semelles étaient usées jusqu’à la corde, toujours par les trajets des autres.
scene-card-watcher =
    .a = Sous le porche d’en face, il reste un tas de mégots.
scene-card-bus-driver =
    .a = Le bus de nuit reste au dépôt, sans personne pour mélanger les arrêts.

scene-card-mason =
    .a = Sa bague porte une équerre et un compas.
    .b = Sa poignée de main avait quelque chose de particulier.
    .c = À la loge, on retourne une chaise.
scene-card-bulletproof =
    .a = Le gilet était de bonne qualité, mais il ne couvrait pas tout.
scene-card-paranoid-gun-owner =
    .a = Neuf verrous, six fusils, et raison depuis le début.
scene-card-vengeful =
    .a = Son carnet de rancunes en était au troisième tome.
scene-card-governor =
    .a = Les drapeaux sont en berne, et le stylo des grâces est à sec.
scene-card-doublevoter =
    .a = On trouve sur son corps deux cartes d’électeur, toutes deux en règle.
scene-card-innocent-child =
    .a = Même dans cette ville, on baisse les yeux.
scene-card-godfather =
    .a = Un fauteuil reste vide au fond du restaurant, et plus personne n’a de bague à baiser.
scene-card-mafia-roleblocker =
    .a = Ses invitations à boire un verre ne se refusaient pas, et l’on sait maintenant pourquoi.
scene-card-rolecop =
    .a = Son fichier en savait plus long que celui de la police.
scene-card-framer =
    .a = On saisit chez { $player } onze passeports, et des aveux signés de votre main.
scene-card-redirector =
    .a = Son plan de la ville était faux, rue par rue, et très soigné.
scene-card-strongman =
    .a = Il faudra huit porteurs, et élargir la porte.
scene-card-ninja =
    .a = C’est la première fois que quelqu’un voit ce visage de près.
scene-card-serial-killer =
    .a = Les inspecteurs descendent à la cave, et remontent très pâles.
scene-card-survivor =
    .a = Ses réserves de conserves auraient tenu dix ans.
scene-card-jester =
    .a = Sur son visage reste un sourire qui met tout le monde mal à l’aise.
scene-card-executioner =
    .a = Dans sa poche, une seule photo, percée de coups d’épingle.

## Epilogues

scene-victory-town =
    .a = Le dernier dossier se referme, et le restaurant du coin ne sert plus que des repas. La pluie cesse. On ne savait pas que la ville avait cette couleur.
scene-victory-mafia =
    .a = Il n’y a pas eu de coup d’État, seulement des poignées de main. Le juge, le journal et le port ont désormais le même propriétaire. La ville n’a jamais été aussi calme, et l’on vous conseille de vous y plaire.
scene-victory-serial-killer =
    .a = La Ville surveillait la Mafia, et la Mafia la Ville. Quelqu’un de très poli essuie son couteau, rend ses clés, et consulte les horaires des trains.
scene-victory-lovers =
    .a = Une décapotable quitte la ville à l’aube, avec deux valises et pas un témoin. Deux camps trahis, et pas un regret. Personne ne regarde dans le rétroviseur.
scene-no-victory =
    .a = Tous les comptes sont réglés. Le journal du matin reste en pile sur le trottoir, et la pluie le lit.
scene-no-victory-quiet =
    .a = Plus personne ne tire, plus personne ne parle. On appelle cela un arrangement, et la ville en a vu de pires.
scene-won-jester =
    .a = Au cimetière, une tombe semble rire : le Bouffon a eu le procès de ses rêves.
scene-won-executioner =
    .a = Le Bourreau, de son côté, a obtenu la seule tête qui l’intéressait.
scene-won-survivor =
    .a = Et quelqu’un sort de sa cave, sans une égratignure : survivre était tout le plan.

## The short chronicle

scene-tale-opening =
    .a = Il pleuvait sur la ville quand l’affaire a commencé. Le dossier comptait { $count } noms, et autant d’alibis.

scene-tale-pack =
    .a = La Mafia règle son compte à <b>{ $player }</b> ({ $card }).
    .b = <b>{ $player }</b> ({ $card }) monte dans une berline noire, et n’en redescend pas.
    .c = La famille envoie ses amitiés à <b>{ $player }</b> ({ $card }).
    .d = La Mafia emmène <b>{ $player }</b> ({ $card }) voir le port.
    .e = Un contrat tombe sur <b>{ $player }</b> ({ $card }), et il est honoré.

scene-tale-council =
    .a = Le tribunal envoie <b>{ $player }</b> ({ $card }) à la chaise.
    .b = La ville présente la note à <b>{ $player }</b> ({ $card }).
    .c = L’alibi de <b>{ $player }</b> ({ $card }) ne convainc pas le jury.
    .d = Le marteau tombe pour <b>{ $player }</b> ({ $card }).
    .e = <b>{ $player }</b> ({ $card }) quitte l’audience dans le fourgon.

# A card's name, for a host's scene.
with-its-article = { $id ->
        [doublevoter] la { $name }
        [deputy] l’{ $name }
        [innocent-child] l’{ $name }
        [goon] l’{ $name }
        [rolecop] l’{ $name }
        [redirector] l’{ $name }
       *[other] le { $name }
    }
