book = Almuroz for Beginners
    .pitch = Your first expedition? Nine classes with simple powers, two sides, and a demon who has already enlisted a few recruits. Class and side are dealt apart: even the healer may be a traitor.
    .order-verbs = probe, freeze, heal, shield, stab, smash, charm
    .rules =
        <b>Everyone gets a class and a side</b>, dealt apart: any class may be enlisted. The classes in play are secret. On day 0 the Captain is elected.

        <b>At night</b> the Enlisted choose a victim, and every class gives its order by the same deadline; only heals come later. Blocks come first, then protections, then attacks. A blocked power is not spent. In the morning you learn who died, their class and their side, never why.

        <b>By day</b> you vote in public, but the Sadida and the Pandawa can bend the count: only the name of the condemned is announced. The Captain breaks a tie in secret.

        <b>To win</b>, the Good must remove all the Enlisted, and the Enlisted must be left alone.

        <b>Absence:</b> a day and a night with no sign of life brings a substitute or, from night 3, lightning. Think of /away and /testament.

card-xelor = Xélor
    .rule = On nights 2 to 5 you may freeze a player, never the same two nights running: their class order does nothing. The Iop ignores it, and you are not told.
card-sadida = Sadida
    .rule = You have four dolls, one a night, each once a game. The <b>mad doll</b> blocks a player. The <b>blocker doll</b> protects a player, yourself too. The <b>inflatable doll</b> tells you the class that the Enlisted attack, and may heal it. The <b>sacrificial doll</b> casts a hidden vote against a player.
card-pandawa = Pandawa
    .rule = Each morning, before the debate, you may charm a player: if they vote against you, their ballot does not count, and they never know.
card-feca = Féca
    .rule = Each night you shield a player: from the Enlisted if you are of the Good, from the dagger and the Iop if you are enlisted. Never the same player two nights running, and yourself only from night 3.
card-sram = Sram
    .rule = Once a game, at night, you stab a player.
card-iop = Iop
    .rule = Once a game, at night, you smash a player, whom no heal can save. The Xélor cannot freeze you, but the mad doll stops you.
card-sacrieur = Sacrieur
    .rule = When you die, you take the player of your choice with you, and nothing protects them.
topic-defences = Attacks and defences
    .rule =
        Each attack meets the defences in this order, and the first that holds ends it.

        1. <b>The Féca’s shield</b>: the Enlisted if the Féca is one of the Good; otherwise the dagger and the Iop.
        2. <b>The blocker doll</b>: the Enlisted, the dagger and the Iop.
        3. <b>The inflatable doll</b>: the Enlisted.
        4. <b>The Eniripsa’s heal</b>: the Enlisted and the dagger.

        Nothing stops the Sacrieur’s last blow.

power-shield = The shield
    .ask = Whom do you shield tonight?
    .chosen = to shield { $first }

announced-game-opens = ⚔️ <b>A first expedition to Almuroz.</b> There are { $count } recruits around the fire, and some already have another master.
