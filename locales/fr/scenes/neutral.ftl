# Scenes that fit any setting: for a book with no voice of its own, or one that has used up its own.
# Each attribute is a variant. docs/languages.md says what a scene may and may not tell.

scene-nightfall =
    .a = Les conversations s’éteignent une à une. Chacun se retire avec ses soupçons, et vérifie deux fois sa porte.
    .b = On se souhaite bonne nuit. Certains le pensent.
    .c = L’obscurité gagne les coins, puis le reste. Tout ce qui s’est dit aujourd’hui va maintenant avoir des conséquences.
    .d = La dernière lumière tient bon quelques instants. Puis il n’y a plus que des bruits, et l’imagination pour les expliquer.
    .e = Le silence revient, plus lourd que les disputes. On s’allonge sans fermer les yeux.
    .f = Les visages disparaissent dans l’ombre. C’est un repos pour ceux qui ont dû composer le leur toute la journée.
    .g = Chacun repasse ce qu’il a dit, et devant qui. Il est trop tard pour en retirer un mot.
    .h = Il faut bien dormir un jour. C’est là-dessus que comptent ceux qui veillent.
    .i = On se sépare sans se tourner tout à fait le dos. Le chemin du retour n’a jamais paru si long.
    .j = Le froid arrive avec le noir. Quelque part, une décision est déjà prise.
    .k = Plus une voix, plus un pas. Les heures qui viennent appartiennent à ceux qui savent s’en servir.

scene-dawn =
    .a = La lumière revient sans rien promettre. On sort, et l’on cherche des yeux les visages connus.
    .b = Une première porte s’ouvre, puis une autre. Personne n’ose encore compter.
    .c = La nuit se retire et garde ses explications. Il reste à voir ce qu’elle laisse.
    .d = On s’éveille avec un soulagement un peu honteux. Puis on pense aux autres.
    .e = Les ombres reprennent leur taille ordinaire. Les mines, elles, ne trompent personne : on a mal dormi.
    .f = Quelqu’un commence l’appel à mi-voix. Chaque réponse se fait attendre un peu trop.
    .g = Le matin a l’air innocent. Tout le monde, ici, a cet air-là.
    .h = Les bruits familiers reviennent l’un après l’autre. On tend l’oreille pour savoir s’il en manque.
    .i = On se retrouve au même endroit qu’hier. Les premiers arrivés surveillent l’entrée.
    .j = Il fait assez clair pour y voir. Reste à trouver le courage de regarder.
    .k = La longue attente prend fin. Les nouvelles vont plus vite que les salutations.

scene-quiet-dawn =
    .a = On compte, puis on recompte. Le total refuse de baisser.
    .b = La nuit n’a pris personne. On aimerait s’en réjouir, si seulement on savait pourquoi.
    .c = Le dernier retardataire arrive en bâillant. On l’aurait presque embrassé.
    .d = Pas un cri, pas une place vide de plus. Ce calme ressemble à une respiration qu’on retient.
    .e = On avait préparé des mots de circonstance. Ils serviront une autre fois.
    .f = Tous ceux d’hier soir sont là. Il y en a sûrement que cela contrarie.
    .g = Un rire nerveux éclate, et gagne tout le monde. Il ne dure pas.
    .h = Chance, calcul ou maladresse : la mort a passé son tour. Chacun a déjà sa théorie.
    .i = Les mauvaises nouvelles ne viennent pas. On les attend encore un moment, par habitude.
    .j = Voilà un matin sans deuil. C’est un sursis, et nul ne le prend pour une paix.

scene-council =
    .a = Le cercle se forme. Chacun a un nom en tête, et attend qu’un autre le prononce.
    .b = On promet de rester calme et de s’en tenir aux faits. La promesse tient une minute.
    .c = Parler, c’est se découvrir. Se taire, c’est pire.
    .d = Les places se choisissent avec soin. On remarque qui s’assied près de qui.
    .e = Tout le monde ici jure de sa bonne foi. Cela fait au moins un serment de trop.
    .f = Les preuves manquent, mais pas les certitudes. Il va falloir faire avec.
    .g = On ressort les phrases de chacun, mot pour mot. Elles ont pris un autre sens.
    .h = Quelqu’un s’éclaircit la gorge. Tous les regards y voient déjà un aveu.
    .i = La vérité est ici, assise parmi vous. Elle n’a pas l’intention de demander la parole.
    .j = Une erreur se paiera cher, et l’hésitation aussi. La parole est à qui la prend.
    .k = Les amitiés restent à l’entrée. On les reprendra en sortant, s’il y a lieu.
    .l = On se dévisage comme au premier jour. Personne n’a l’air coupable, ou alors tout le monde.

scene-condemned =
    .a = Le nom de { $player } tombe dans le silence. Un vide se fait tout autour.
    .b = { $player } cherche un regard ami. Tous sont occupés ailleurs.
    .c = { $player } avait encore un argument. L’heure des arguments est passée.
    .d = On demande à { $player } de se lever. Cela prend un temps infini.
    .e = Il fallait un nom, et c’est celui de { $player }. Chacun espère très fort avoir eu raison.
    .f = { $player } fait répéter le résultat. Il ne change pas.
    .g = Les voisins de { $player } s’écartent d’un pas. Ils diront qu’ils s’en doutaient depuis le début.
    .h = { $player } écoute la sentence sans ciller. Impossible de dire si c’est de l’innocence ou du métier.
    .i = Le brouhaha cesse d’un coup. { $player } comprend avant qu’on le lui dise.
    .j = { $player } regarde l’assemblée, visage après visage. Plusieurs s’en souviendront longtemps.
    .k = Personne ne veut l’annoncer à { $player }. Quelqu’un finit par s’en charger, trop vite et trop fort.
    .l = { $player } laisse échapper un petit rire. Personne ne le reprend.

scene-no-execution =
    .a = Beaucoup de mots, et pas de sentence. On repart avec les soupçons qu’on avait apportés.
    .b = Le doute a le dernier mot. Quelqu’un, dans l’assemblée, respire mieux.
    .c = On appellera cela de la prudence. On saura bientôt si c’en était.
    .d = Les doigts tendus retombent. Personne n’est satisfait, ce qui est une forme d’accord.
    .e = La séance se défait sans conclure. Les accusés du jour n’oublieront rien.
    .f = Aucun innocent ne paiera pour ce conseil. Aucun coupable non plus.
    .g = On remet la décision à plus tard. C’est supposer qu’il y aura un plus tard.
    .h = Chacun attendait que les autres tranchent. Les autres aussi.
    .i = Le conseil se lève les mains propres. Elles tremblent un peu.
    .j = Il s’en est dit assez pour fâcher tout le monde. Pas assez pour perdre quelqu’un.
    .k = L’occasion passe. On la regarde s’éloigner en se rejetant la faute.
    .l = Le verdict tient en un haussement d’épaules. Le danger, lui, reste entier.

scene-death-night =
    .a = On appelle { $player }, une fois, deux fois. À la troisième, on a compris.
    .b = La porte de { $player } est entrouverte. Personne n’a envie de la pousser.
    .c = { $player } avait dit « à demain ». C’était beaucoup s’avancer.
    .d = La place de { $player } reste vide. On évite de la regarder, et l’on ne voit qu’elle.
    .e = On trouve { $player } aux premières lueurs. Il n’y a plus rien à faire, sinon prévenir les autres.
    .f = Quelqu’un revient en courant de chez { $player }. Son visage dispense de toute question.
    .g = Les affaires de { $player } sont prêtes pour la journée. Elles attendront.
    .h = { $player } ne verra pas ce matin. Personne n’a rien entendu, ou personne ne le dit.
    .i = On croit d’abord que { $player } dort encore. On voudrait le croire plus longtemps.
    .j = Il manque une voix ce matin, celle de { $player }. Ses dernières paroles prennent soudain du poids.
    .k = La nuit s’est arrêtée chez { $player }. Elle n’a pas laissé de mot.

scene-death-other =
    .a = Un cri fait tourner les têtes. Pour { $player }, il est déjà trop tard.
    .b = La nouvelle passe de bouche en bouche. Elle porte le nom de { $player }.
    .c = On cherche { $player } du regard. On cherchera longtemps.
    .d = L’histoire de { $player } s’interrompt au milieu d’une phrase. Personne n’en connaîtra la fin.
    .e = Quelqu’un s’agenouille près de { $player }, puis secoue la tête. Le cercle se resserre.
    .f = Il faut rayer le nom de { $player }. La main hésite, puis s’exécute.
    .g = { $player } avait des projets pour la suite. La suite se fera autrement.
    .h = On n’a pas eu le temps de dire adieu à { $player }. On ne l’a jamais, ici.
    .i = Le malheur connaît le chemin, à présent. Il va droit chez { $player }.
    .j = On étend un drap sur { $player }. Les questions, elles, restent à découvert.
    .k = Le silence se fait autour de { $player }. Celui-là ne sera pas rompu.
    .l = { $player } quitte l’histoire sans saluer. Ceux qui restent se comptent du coin de l’œil.

## Epilogues

scene-victory =
    .a = Il n’y a plus rien à cacher, ni personne à convaincre. Ceux qui l’emportent raconteront cette histoire à leur façon, et nul ne viendra les contredire.
scene-victory-lovers =
    .a = Tout séparait ces deux cœurs, à commencer par leur camp. Ils ont menti à tout le monde, sauf l’un à l’autre, et l’avenir leur appartient.
scene-victory-parity =
    .a = Un jour, on se compte, et le compte n’y est plus. Ceux qui se cachaient n’ont plus besoin de baisser la voix.
scene-victory-all =
    .a = Cela s’est fait sans bruit, une personne après l’autre. Quand on a voulu s’en inquiéter, il ne restait personne à prévenir.
scene-victory-win-now =
    .a = Tout le monde surveillait la bataille. Quelqu’un jouait à un autre jeu, et vient de le gagner.
scene-no-victory =
    .a = La dernière voix s’est tue. Chacun aura eu raison de se méfier, et il ne reste personne pour s’en vanter.
scene-no-victory-mj =
    .a = L’histoire s’arrête avant d’avoir choisi ses vainqueurs. Chacun repart avec ses soupçons, et la certitude qu’il allait gagner.
scene-no-victory-quiet =
    .a = Les matins calmes ont fini par devenir une habitude. On vivra donc côte à côte, sans jamais savoir, en dormant d’un œil.
scene-no-victory-bystanders =
    .a = Ceux qui voulaient l’emporter se sont détruits jusqu’au dernier. Restent ceux qui n’en demandaient pas tant.

## The short chronicle, where every cause is known.

scene-tale-opening =
    .a = Ils étaient { $count } au premier jour, et tous juraient de leur innocence.

scene-tale-pack =
    .a = La chasse s’arrête devant la porte de <b>{ $player }</b> ({ $card }).
    .b = Les chasseurs ont choisi <b>{ $player }</b> ({ $card }), et rien ne les retient.
    .c = <b>{ $player }</b> ({ $card }) tombe sous les coups de la chasse.
    .d = C’est au tour de <b>{ $player }</b> ({ $card }) de croiser les chasseurs.
    .e = La chasse repart, et ne laisse aucune chance à <b>{ $player }</b> ({ $card }).

scene-tale-council =
    .a = Le conseil se décide, et <b>{ $player }</b> ({ $card }) le paie de sa vie.
    .b = <b>{ $player }</b> ({ $card }) ne survit pas au verdict.
    .c = Les débats s’achèvent sur la condamnation de <b>{ $player }</b> ({ $card }).
    .d = Il faut un coupable : ce sera <b>{ $player }</b> ({ $card }).
    .e = La sentence tombe sur <b>{ $player }</b> ({ $card }).

scene-tale-quiet =
    .a = La nuit passe sans prendre personne.
    .b = Au matin, personne ne manque.
    .c = Tout le monde revoit le jour.
    .d = L’aube ne trouve aucun corps.
    .e = Pour une fois, la nuit ne coûte rien.

scene-tale-no-execution =
    .a = Le conseil se sépare sans condamner.
    .b = On débat beaucoup, et l’on ne condamne personne.
    .c = Aucun nom ne sort du conseil.
    .d = Le verdict épargne tout le monde.
    .e = Le doute l’emporte sur les accusations.
scene-tale-grief =
    .a = <b>{ $player }</b> ({ $card }) ne survit pas à son amour, et meurt de chagrin.
scene-tale-shot =
    .a = Un dernier coup, porté en mourant, emporte <b>{ $player }</b> ({ $card }).
scene-tale-lightning =
    .a = La foudre frappe <b>{ $player }</b> ({ $card }), pour absence ou abandon.
    .b = <b>{ $player }</b> ({ $card }) a déserté la partie, et la foudre le lui fait payer.
    .c = La foudre tombe sur le siège vide de <b>{ $player }</b> ({ $card }).
scene-tale-mj =
    .a = La main du MJ s’abat sur <b>{ $player }</b> ({ $card }).
scene-tale-attack-by =
    .a = <b>{ $killer }</b> ({ $killer_card }) frappe dans le noir, et <b>{ $player }</b> ({ $card }) ne se relève pas.
    .b = <b>{ $player }</b> ({ $card }) ne voit pas venir le coup de <b>{ $killer }</b> ({ $killer_card }).
    .c = <b>{ $killer }</b> ({ $killer_card }) a ses propres comptes à régler, et <b>{ $player }</b> ({ $card }) en fait les frais.
    .d = <b>{ $player }</b> ({ $card }) succombe à une attaque de <b>{ $killer }</b> ({ $killer_card }).
scene-tale-power-by =
    .a = <b>{ $killer }</b> ({ $killer_card }) emporte <b>{ $player }</b> ({ $card }), que rien ne peut défendre.
    .b = Le pouvoir de <b>{ $killer }</b> ({ $killer_card }) ne laisse aucune chance à <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) doit sa fin à <b>{ $killer }</b> ({ $killer_card }).
scene-tale-own-power =
    .a = <b>{ $player }</b> ({ $card }) paie son pouvoir de sa vie.
    .b = Sa propre carte est fatale à <b>{ $player }</b> ({ $card }).
