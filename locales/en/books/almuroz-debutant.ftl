book = Almuroz débutant
    .pitch = Your first expedition? Nine classes with simple powers, two sides, and a demon who has already enrolled a few recruits. Class and side are dealt apart: even the healer may be a traitor.
    .order-verbs = probe, freeze, heal, shield, stab, smash, charm
    .rules =
        <b>Everyone gets a class and a side</b>, dealt apart: any class may be enrolled. The classes in play are secret. On day 0 the Capitaine is elected.

        <b>At night</b> the Enrôlés choose a victim, and every class gives its order by the same deadline; only heals come later. Blocks come first, then protections, then attacks. A blocked power is not spent. In the morning you learn who died, their class and their side, never why.

        <b>By day</b> you vote in public, but the Sadida and the Pandawa can bend the count: only the name of the condemned is announced. The Capitaine breaks a tie in secret.

        <b>To win</b>, the Bons must remove every Enrôlé, and the Enrôlés must be left alone.

        <b>Absence:</b> a day and a night with no sign of life brings a substitute or, from night 3, lightning. Think of /away and /testament.

card-xelor = Xélor
    .rule = On nights 2 to 5 you may freeze a player, never the same two nights running: their class order does nothing. The Iop ignores it, and you are not told.
card-sadida = Sadida
    .rule = You have four dolls, one a night, each once a game. The <b>folle</b> blocks a player. The <b>bloqueuse</b> protects a player, yourself too. The <b>gonflable</b> tells you the class that the Enrôlés attack, and may heal it. The <b>sacrifiée</b> casts a hidden vote against a player.
card-pandawa = Pandawa
    .rule = Each morning, before the debate, you may charm a player: if they vote against you, their ballot does not count, and they never know.
card-feca = Féca
    .rule = Each night you shield a player: from the Enrôlés if you are of the Bons, from the dagger and the Iop if you are enrolled. Never the same player two nights running, and yourself only from night 3.
card-sram = Sram
    .rule = Once a game, at night, you stab a player.
card-iop = Iop
    .rule = Once a game, at night, you smash a player, whom no heal can save. The Xélor cannot freeze you, but the folle stops you.
card-sacrieur = Sacrieur
    .rule = When you die, you take the player of your choice with you, and nothing protects them.
topic-defences = Attacks and defences
    .rule =
        Each attack meets the defences in this order, and the first that holds ends it.

        1. <b>The Féca’s shield</b>: the Enrôlés if he is of the Bons; otherwise the dagger and the Iop.
        2. <b>The bloqueuse</b>: the Enrôlés, the dagger and the Iop.
        3. <b>The gonflable</b>: the Enrôlés.
        4. <b>The Eniripsa’s heal</b>: the Enrôlés and the dagger.

        Nothing stops the Sacrieur’s last blow.

power-shield = The shield
    .ask = Whom do you shield tonight?
    .chosen = to shield { $first }

announced-game-opens = ⚔️ <b>A first expedition to Almuroz.</b> There are { $count } recruits around the fire, and some already have another master.
