book = Almuroz débutant
    .pitch = Première expédition ? Neuf classes aux pouvoirs simples, deux camps, et un démon qui a déjà enrôlé quelques recrues. Classe et camp sont tirés séparément : même le soigneur peut être un traître.
    .order-verbs = sonde, gèle, soigne, protège, poignarde, frappe, charme
    .rules =
        <b>Chacun reçoit une classe et un camp</b>, tirés séparément : n’importe quelle classe peut être enrôlée. Les classes en jeu sont secrètes. Le jour 0, on élit le Capitaine.

        <b>La nuit</b>, les Enrôlés choisissent une victime, et chaque classe donne son ordre avant la même échéance ; seuls les soins viennent après. Les blocages passent d’abord, puis les protections, puis les attaques. Un pouvoir bloqué n’est pas dépensé. Au matin, on apprend qui est mort, sa classe et son camp, jamais pourquoi.

        <b>Le jour</b>, on vote publiquement, mais le Sadida et le Pandawa peuvent fausser le compte : seul le nom du condamné est annoncé. À égalité, le Capitaine tranche en secret.

        <b>Pour gagner</b>, les Bons doivent éliminer tous les Enrôlés, et les Enrôlés rester seuls.

        <b>Absences :</b> un jour et une nuit sans signe de vie, et c’est le remplacement ou, dès la nuit 3, la foudre. Pensez à /absent et à /testament.

card-xelor = Xélor
    .rule = De la nuit 2 à la nuit 5, tu peux geler un joueur, jamais le même deux nuits de suite : son ordre de classe ne fait rien. Le Iop y est insensible, et tu n’en sauras rien.
card-sadida = Sadida
    .rule = Tu as quatre poupées, une par nuit, chacune une seule fois. La <b>folle</b> bloque un joueur. La <b>bloqueuse</b> protège un joueur, toi compris. La <b>gonflable</b> t’apprend la classe que les Enrôlés attaquent, et peut la soigner. La <b>sacrifiée</b> met une voix cachée contre un joueur.
card-pandawa = Pandawa
    .rule = Chaque matin, avant le débat, tu peux charmer un joueur : s’il vote contre toi, son bulletin ne compte pas, et il l’ignore.
card-feca = Féca
    .rule = Chaque nuit, tu protèges un joueur : contre les Enrôlés si tu es des Bons, contre la dague et le Iop si tu es des Enrôlés. Jamais le même joueur deux nuits de suite, et toi-même seulement dès la nuit 3.
card-sram = Sram
    .rule = Une fois dans la partie, de nuit, tu poignardes un joueur.
card-iop = Iop
    .rule = Une fois dans la partie, de nuit, tu frappes un joueur, qu’aucun soin ne sauve. Le Xélor ne peut pas te geler, mais la poupée folle t’arrête.
card-sacrieur = Sacrieur
    .rule = Quand tu meurs, tu emportes le joueur de ton choix, et rien ne l’en protège.
topic-defences = Attaques et défenses
    .rule =
        Chaque attaque rencontre les défenses dans cet ordre, et la première qui tient l’arrête.

        1. <b>Bouclier du Féca</b> : les Enrôlés s’il est des Bons ; sinon la dague et le Iop.
        2. <b>Bloqueuse</b> : les Enrôlés, la dague et le Iop.
        3. <b>Gonflable</b> : les Enrôlés.
        4. <b>Soin de l’Eniripsa</b> : les Enrôlés et la dague.

        Rien n’arrête le dernier coup du Sacrieur.

power-shield = Le bouclier
    .ask = Qui protèges-tu cette nuit ?
    .chosen = protéger { $first }

announced-game-opens = ⚔️ <b>Première expédition à Almuroz.</b> Vous êtes { $count } recrues autour du feu, et certaines ont déjà un autre maître.
