# Ankh-Morpork: dry, unhurried, and sure that somebody is making money out of this.

scene-nightfall =
    .a = Le soleil quitte la ville avec un soulagement visible. Les honnêtes gens rentrent chez eux, ce qui ne désencombre guère les rues.
    .b = Le brouillard monte du fleuve, tâte les façades et choisit les serrures. On pousse les commodes contre les portes.
    .c = Le Guet annonce que tout va bien. Il l’annonce à voix basse, pour ne pas attirer l’attention.
    .d = Les cloches de la ville sonnent la même heure pendant dix bonnes minutes. Quand elles se taisent, on croit entendre des sabots.
    .e = Le Tambour Rafistolé met ses derniers clients dehors, par la fenêtre. Même eux rentrent sans détour.
    .f = Dans les Ombres, on ne remarque pas la différence. Partout ailleurs, on souffle les chandelles.
    .g = Les mages de l’Université ont étudié la menace et pris des mesures. Ils dîneront deux fois.
    .h = Le prix des verrous a triplé depuis midi. Celui des pieds-de-biche aussi : c’est le même marchand.
    .i = Les gargouilles se tournent vers le mur. Elles préfèrent ne pas avoir à témoigner.
    .j = Rue des Petits-Dieux, on prie tout le panthéon, par ordre alphabétique. Les dieux sont à table, et ont déjà parié.

scene-dawn =
    .a = La lumière coule sur les toits comme un sirop tiède. Elle hésite un peu avant de toucher le fleuve.
    .b = Un coq chante, et finit aussitôt en tourte. La ville ouvre un œil et vérifie sa bourse.
    .c = L’odeur se lève la première, comme tous les matins. Les habitants suivent, en se comptant.
    .d = Le Guet sort de l’endroit abrité où il a patrouillé toute la nuit. Il va maintenant constater.
    .e = Les volets s’entrouvrent de la largeur d’une arbalète. On demande des nouvelles des voisins, surtout de ceux qui ont de beaux meubles.
    .f = La fin du monde n’a pas eu lieu cette nuit. Il va donc falloir payer le loyer.
    .g = Les tours clic-clac s’agitent dans la brume. Les nouvelles sont facturées au mot, on ira donc à l’essentiel.
    .h = Le premier marchand de saucisses est déjà à son poste. S’il y a un attroupement, il veut en être.
    .i = Le fossoyeur fait sa tournée, mètre en poche et sourire aux lèvres. Il salue chacun de la tête aux pieds.
    .j = Il pleut sur Ankh-Morpork, et la pluie en ressort plus sale. On fait l’appel sous les porches.

scene-quiet-dawn =
    .a = Pas le moindre cadavre. La Guilde des Assassins tient à préciser qu’elle n’y est pour rien.
    .b = Tout le monde respire encore. Vu l’air de la ville, c’est un double exploit.
    .c = Le Guet attribue ce calme à sa vigilance. On a la bonté de ne pas rire trop fort.
    .d = Les croque-morts parlent d’une saison désastreuse. Ils envisagent de demander une subvention.
    .e = On a sondé le fleuve, à la pioche. Il ne contenait personne de nouveau.
    .f = Plusieurs héritiers remettent leur habit noir dans l’armoire. Ils cachent mal leur émotion.
    .g = Sept temples revendiquent le miracle. La bagarre est prévue pour onze heures.

scene-council =
    .a = La foule se rassemble place Sator. Elle n’a pas encore d’opinion, mais elle a déjà des fagots.
    .b = Les Guildes ont envoyé leurs observateurs. Celle des Voleurs circule dans les rangs et délivre des reçus.
    .c = La justice de la ville repose sur un principe simple : il y a forcément quelqu’un. Reste à savoir qui.
    .d = On loue déjà les fenêtres qui donnent sur la place. Les suspects ont droit à une réduction.
    .e = Chacun est présumé innocent, par politesse. La politesse n’a jamais tenu longtemps ici.
    .f = Un nain et un troll sont tombés d’accord : l’affaire est grave. Il a fallu les asseoir tous les deux.
    .g = La Guilde des Avocats offre ses lumières, au tarif habituel. On décide de rester dans le noir.
    .h = On demande aux ennemis de la cité de bien vouloir lever la main. Cela valait la peine d’essayer.
    .i = La rumeur a fait trois fois le tour de la ville avant l’ouverture. Elle revient très en forme.
    .j = Tout le monde a quelque chose à cacher, c’est la coutume. Il s’agit de trouver qui cache la fin du monde.

scene-condemned =
    .a = { $player } réclame un procès équitable. La foule apprécie toujours un bon mot.
    .b = On conduit { $player } au milieu de la place. Les saucisses, pour une fois, seront cuites.
    .c = { $player } apprend que le bois lui sera facturé. La ville accepte les paiements d’avance.
    .d = Les Alchimistes proposent d’allumer le feu pour { $player }. On refuse : on tient au quartier.
    .e = { $player } prononce de fort belles dernières paroles. Elles sont en vente dès la sortie, avec des fautes.
    .f = Le Guet arrête { $player } avec une grande fermeté. Il avait attendu de savoir qui.
    .g = { $player } invoque ses droits civiques. Un érudit confirme qu’il en a existé.
    .h = Rien de personnel, assure-t-on à { $player }. On lui demande même de tenir les allumettes.
    .i = { $player } n’avait jamais attiré autant de monde. C’est une consolation, quoique brève.
    .j = Un doute s’élève au sujet de { $player }. Mais les fagots sont livrés, et le marchand ne reprend rien.

scene-no-execution =
    .a = Le bois restera sec, autant que le climat le permet. Le public exige d’être remboursé d’un spectacle gratuit.
    .b = La cité fait preuve de clémence. Elle jure que c’était un accident.
    .c = Le bourreau remballe son briquet. Il est payé à la pièce, et le fait savoir.
    .d = Faute de coupable, on nomme une commission. Elle a déjà commandé à déjeuner.
    .e = La foule en colère ne sait plus contre qui. Elle finit par aller boire, torches comprises.
    .f = Le temps de conclure, on a volé le bûcher. Cela arrange tout le monde.
    .g = Les saucisses invendues retournent dans leur bac. Elles seront là au prochain conseil, elles.

scene-death-night =
    .a = On retrouve { $player } sur l’Ankh. Pas dedans : il aurait fallu creuser.
    .b = { $player } ne descend pas déjeuner. Sa logeuse observe une minute de silence, puis reloue la chambre.
    .c = Le Guet a examiné { $player } sous tous les angles. Il conclut à un décès, sans exclure d’autres pistes.
    .d = Le sablier de { $player } s’est vidé dans la nuit. Il paraissait pourtant bien garni.
    .e = Les bottes de { $player } sont en vente depuis l’aube. C’est ainsi que la famille l’apprend.
    .f = Aucun reçu n’accompagne le corps de { $player }. Les Guildes s’indignent de ce travail au noir.
    .g = { $player } avait fait poser six verrous. Ils sont intacts, et le serrurier compte s’en servir pour sa réclame.
    .h = Toute la rue de { $player } dormait à poings fermés. Elle le déclare avant même qu’on lui dise pourquoi.
    .i = { $player } devait de l’argent à la moitié du quartier. On a rarement vu chagrin plus sincère.
    .j = Un Igor se présente chez { $player } avec un seau de glace. Il n’est jamais en avance, hélas.

scene-death-other =
    .a = { $player } cesse brusquement de payer l’impôt. L’administration n’admet qu’une excuse, et c’est celle-là.
    .b = On fait cercle autour de { $player }. Quelqu’un réclame un médecin, mais à quoi bon s’acharner ?
    .c = { $player } se relève, s’époussette, et remarque son corps resté par terre. La suite ne regarde plus la ville.
    .d = Le fossoyeur ajoute { $player } à sa liste. Il songe à prendre un apprenti.
    .e = { $player } avait une chance sur un million de s’en tirer. Ce devait être un peu plus, ou un peu moins.
    .f = { $player } quitte Ankh-Morpork par la seule porte sans péage. La ville étudie la question.

## A card that a death shows

scene-card-citoyen =
    .a = La ville perd un contribuable, et le ressent vivement.
    .b = Ses poches ne contenaient aucun secret, et ne contiennent déjà plus rien.
    .c = Une vie sans mystère : à Ankh-Morpork, cela paraissait louche.
    .d = On fouille son logis, et l’on n’y trouve que de la vaisselle.
    .e = L’Histoire ne retiendra pas son nom, mais son épicier, si.
    .f = Ni faux, ni sortilège : rien qu’un parapluie.
    .g = Son seul pouvoir était de se plaindre, et il a beaucoup servi.
    .h = Le recensement s’allège d’une ligne tout à fait ordinaire.
scene-card-mort =
    .a = Sous le manteau, un sourire sans lèvres et un mot : JE REPASSERAI.

scene-card-cavalier =
    .a = Dans une écurie de louage, un très grand cheval attend qu’on règle sa pension.
    .b = On découvre sous son lit une selle, et un plan du monde barré d’une croix.
    .c = La fin des temps devra revoir son ordre de marche.
    .d = Ses éperons fument encore, et personne n’ose les voler.
scene-card-famine =
    .a = Une balance roule sur le pavé, et toute la ville reprend deux fois du ragoût.
scene-card-mort-aux-rats =
    .a = On ramasse une faux de la taille d’un cure-dent ; dans les caves, c’est la fête.
scene-card-hrun =
    .a = Il faut quatre hommes pour soulever l’épée, et un seul pour plier le pagne.
scene-card-vampire =
    .a = Il reste une cape doublée de rouge et un petit tas de poussière : le cours de l’ail s’effondre.
scene-card-dragon =
    .a = Voilà qui explique les écailles dans l’escalier, et la note de chauffage si modeste.
scene-card-carotte =
    .a = On pourrait se mirer dans ce plastron, et même les voleurs ôtent leur chapeau.
scene-card-dame =
    .a = Deux dés roulent de sa main, et tous les parieurs de la ville perdent en même temps.
scene-card-veterini =
    .a = Au palais, un dossier sur chacun de vous attend désormais un lecteur.
scene-card-jeanson =
    .a = Son tombeau, bâti sur ses propres plans, mesure huit centimètres et joue de l’orgue.
scene-card-vimaire =
    .a = Un cigare s’éteint dans le caniveau, près d’un insigne cabossé.
scene-card-detritus =
    .a = Le Guet perd un sergent, et la ville gagne une colline.
scene-card-bibliothecaire =
    .a = Une banane reste entamée sur un pupitre, et les grimoires tirent sur leurs chaînes.
scene-card-meme =
    .a = Un chapeau pointu reste à son clou, et les abeilles sont les premières prévenues.
scene-card-econome =
    .a = Des pilules roulent de tous côtés ; à l’Université, on mettra un trimestre à s’en apercevoir.

## Epilogues

scene-victory-citoyens =
    .a = La fin du monde est annulée, faute de participants. Ankh-Morpork fête cela par un incendie modeste, puis vend des souvenirs. Dès le lendemain, tout le monde l’avait toujours su.
scene-victory-citoyens-duel =
    .a = Il ne restait qu’un monstre et une personne de la ville, à la mauvaise heure pour le monstre. On ne grandit pas à Ankh-Morpork sans apprendre où frapper.
scene-victory-apocalypse =
    .a = Les sabots résonnent sur le pont d’Airain, et il n’y a plus personne pour réclamer le péage. Le ciel se roule comme un tapis, les mers s’en vont, les étoiles ferment. L’Ankh, lui, mettra encore quelques jours à s’en apercevoir.
scene-victory-apocalypse-duel =
    .a = Deux silhouettes se font face sur la place vide. L’une a des arguments, l’autre a la fin du monde. La discussion est courte.
scene-victory-vampire =
    .a = La ville est très calme, et le restera jusqu’au coucher du soleil. Le Vampire fait poser des rideaux au palais. On a connu des gouvernements qui saignaient davantage.
scene-victory-vampire-bites =
    .a = Ce matin, tout le monde porte une écharpe et trouve le jour bien vif. Personne n’a vu tomber la ville : elle a été bue à petites gorgées.
scene-victory-dragon =
    .a = Une ombre immense se pose sur le palais, qui devient un rez-de-chaussée. Le Dragon s’étend sur l’or de la ville. Il découvrira demain que c’est du laiton.
scene-victory-dragon-ashes =
    .a = Il ne reste plus un héros, ni d’ailleurs un sourcil. Les survivants examinent le Dragon, puis leurs options, et crient « vive le roi ».
scene-victory-lovers =
    .a = Deux cœurs que tout opposait regardent le soir tomber sur l’Ankh, en respirant par la bouche. Il leur en a coûté une ville entière. Les loyers, au moins, vont baisser.
scene-no-victory =
    .a = Il ne reste personne, pas même pour finir le monde. Les rats héritent de la ville, et l’administration s’améliore aussitôt.
scene-no-victory-quiet =
    .a = À force d’attendre, la fin du monde a pris un logement et un petit commerce. Ankh-Morpork fait cela à tous ses envahisseurs.

## The short chronicle

scene-tale-opening =
    .a = Cette année-là, la fin du monde passa par Ankh-Morpork. On y comptait { $count } habitants dignes de soupçon.

scene-tale-pack =
    .a = Les Cavaliers mettent pied à terre chez <b>{ $player }</b> ({ $card }).
    .b = L’Apocalypse commence petit, par <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) ouvre sa porte aux Cavaliers, croyant à une livraison.
    .d = La chevauchée passe sur <b>{ $player }</b> ({ $card }).
    .e = Les Cavaliers ont rendez-vous avec <b>{ $player }</b> ({ $card }), qui l’ignore.

scene-tale-council =
    .a = La cité brûle <b>{ $player }</b> ({ $card }), avec conviction.
    .b = Le bûcher revient à <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) éclaire la place Sator une bonne partie de la soirée.
    .d = Après mûre réflexion, ou à peu près, on brûle <b>{ $player }</b> ({ $card }).
    .e = La justice suit son cours, et <b>{ $player }</b> ({ $card }) part en fumée.

# A card's name, for a host's scene.
with-its-article = { $id ->
        [guerre] { $name }
        [pestilence] { $name }
        [chaos] { $name }
        [famine] { $name }
        [hrun] { $name }
        [jeanson] { $name }
        [meme] { $name }
       *[other] le { $name }
    }
