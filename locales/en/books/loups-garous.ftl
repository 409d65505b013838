# Our words for the cards of loups-garous.toml, used only for those that a host leaves untouched.
# A card has its name, its `.rule`, and the question of each chosen power, under the power's name.

-leader = Mayor

book = Werewolves
    .pitch = A quiet village, until someone finds fur on the fences. Each night the werewolves eat somebody; each day they are as shocked as everyone else. The classic game of Werewolf.

shipped-side-village = the Village
    .name = Village
shipped-side-loups = the Wolves
    .name = Wolves
shipped-side-loup-blanc = the White Wolf
    .name = White Wolf
shipped-side-flute = the Flute
    .name = Flute
shipped-tag-charme = charm
shipped-tag-modele = role model

## Cards

shipped-card-villageois = Villager
    .rule = At night, you sleep. By day you listen, compare notes and vote, which is how most games are won.
shipped-card-loup-garou = Werewolf
    .rule = Each night you meet the pack to choose whom to eat. By day nothing sets you apart from an honest villager: see that it stays that way.
shipped-card-voyante = Seer
    .rule =
        Each night you look for a player in your crystal ball, and at dawn you know their card. The hard part is to be believed without being eaten.
        <i>Some tables show only the side. Here you see the card, which does not tell whether its holder has changed sides.</i>
    .probe = Who appears in your crystal ball tonight?
shipped-card-sorciere = Witch
    .rule =
        You have two potions, with one dose of each. One saves the wolves’ victim, even if that is you; the other poisons the player of your choice.
        <i>Tables differ. Here you may pour both in one night, and I no longer tell you the victim once your healing potion is gone.</i>
    .heal = Do you uncork your healing potion?
    .poison = Do you pour your poison tonight?
shipped-card-chasseur = Hunter
    .rule =
        You sleep with your gun. When you die you have one shot left, and you never miss.
        <i>Some tables deny you that shot after poison or grief. Here only lightning does.</i>
    .shoot = You have one cartridge left. Who falls with you?
shipped-card-cupidon = Cupid
    .rule =
        On day 0 your arrows make two lovers, and you may be one of them. Neither outlives the other; if they are of two sides, they can win only as a couple.
        <i>Some tables let you win with your couple. Here you stay with your side, and lovers may vote against each other.</i>
    .link = Whose hearts will your arrows pierce?
shipped-card-petite-fille = Little Girl
    .rule =
        You ought to be asleep, but you listen at doors: you read what the wolves say to one another, without knowing who speaks.
        <i>Round a table, you peek and may be caught. Here only what you repeat can give you away.</i>
shipped-card-salvateur = Defender
    .rule =
        Each night you watch over one house, your own if you like, but never the same one two nights running. No wolf kills anyone there.
        <i>Tables differ. Here you protect the Little Girl too, but can do nothing about poison or infection.</i>
    .protect = Whose house do you watch over tonight?
shipped-card-ancien = Elder
    .rule =
        You are tough: you survive the wolves’ first attack. But if the Village kills you, by its vote, its poison or its gun, all its members lose their powers.
        <i>Some tables tell you that you were bitten, and keep you from infection. Here, neither.</i>
shipped-card-idiot = Village Idiot
    .rule =
        The first time that the council condemns you, your card is shown and nobody has the heart to go on. You live and may still speak, but you never vote again.
        <i>Tables differ. Here a second sentence kills you, and you lose your office if you are Mayor.</i>
shipped-card-bouc-emissaire = Scapegoat
    .rule =
        When the council cannot choose between its suspects, you pay for it. Steer clear of ties.
        <i>Some tables let you choose who votes the next day. Not here, and your fate comes before the Mayor’s casting vote.</i>
shipped-card-corbeau = Raven
    .rule = Each night you may nail an unsigned letter to a door. The whole village reads it in the morning, and whoever lives there starts the council with two votes against them.
    .mark = To whose door do you nail your letter?
shipped-card-renard = Fox
    .rule =
        Each night you may sniff a player and their two neighbours: you learn whether there is a wolf among them, but not which. If there is none, you learn that too, but lose your nose.
        <i>Tables differ. Here you also smell the White Wolf, and anyone who has joined the wolves.</i>
    .sniff = Around whom do you sniff?
shipped-card-montreur-d-ours = Bear Tamer
    .rule =
        At dawn your bear growls if one of your two living neighbours is a wolf, or if you have become one. The whole village hears it, and cannot tell where from.
        <i>Tables differ. Here your neighbours are counted after the night’s deaths.</i>
shipped-card-soeur = Sister
    .rule =
        You know the other Sisters, and have a room in which to confer. In this village, someone you can trust is worth gold.
        <i>Round a table you only make signs, on some nights. Here you talk whenever you like.</i>
shipped-card-villageois-villageois = Villager-Villager
    .rule = Your card is shown to everyone from the start, so there is at least one player to be sure of. People will listen to you, and the wolves know it.
shipped-card-enfant-sauvage = Wild Child
    .rule =
        On day 0 you choose a role model, who is not told. While they live, you are of the Village. If they die, you go back to the wolves who raised you.
        <i>Some tables force a role model on you. Here, if you choose none, you stay with the Village.</i>
    .admire = Whom do you take as your role model?
shipped-card-chien-loup = Wolf-Hound
    .rule =
        The kennel or the forest? On day 0 you may join the wolves for good. If you do nothing, you stay with the Village.
        <i>Some tables never show your card. Here it is shown like any other, and says nothing of your choice.</i>
    .howl = Do you answer the call of the pack?
shipped-card-ange = Angel
    .rule =
        All you want is to leave this village. If the wolves’ hunt or the council removes you before night 2, you win and the game ends. After that, you are just a villager.
        <i>Some tables open with a council whenever the Angel is in play. Here that is one of the host’s settings.</i>
shipped-card-grand-mechant-loup = Big Bad Wolf
    .rule =
        You hunt with the pack, and are still peckish: as long as no wolf has died, you may eat a second victim each night.
        <i>Tables differ. Here the White Wolf and those who have joined you count as wolves, and the Witch does not see your victim.</i>
    .devour = Whom else do you eat tonight?
shipped-card-infect-pere = Wolf Father
    .rule =
        You hunt with the pack. Once in the game you may infect its victim, who is then not eaten: they secretly become a wolf, and keep their card and powers.
        <i>Tables differ. Here neither the Defender, the Witch nor the Elder can stop the infection.</i>
    .infect = Would this victim make a good wolf?
shipped-card-loup-blanc = White Wolf
    .rule =
        You hunt with the pack, which takes you for one of its own, but you play for yourself alone. Every other night, you may kill a wolf.
        <i>Tables differ. Here you strike on even nights, and the pack cannot target you.</i>
    .betray = Which wolf will not see the dawn?
shipped-card-joueur-de-flute = Piper
    .rule =
        Each night your music charms two more players. The charmed know one another, keep their sides and powers, and do not know who holds the flute. You need them all.
        <i>Some tables allow only one a night in a small village. Here it is two, for as long as two are left.</i>
    .charm = Who will hear your flute tonight?

## The names that the file gives to powers, word for word: a host's cards may share them

shipped-order-verbs = save, link
shipped-verb-probe = Probe
shipped-verb-heal = Heal
shipped-verb-poison = Poison
shipped-verb-shoot = Shoot
shipped-verb-mark = Mark
shipped-verb-sniff = Sniff
shipped-verb-growl = Growl
    .sign = 🐻 <b>The bear growls.</b>
shipped-verb-admire = Admire
shipped-verb-howl = Howl
shipped-verb-devour = Devour
shipped-verb-infect = Infect
shipped-verb-betray = Betray
shipped-verb-charm = Charm

## In the MJ's voice

announced-game-opens = 🐺 <b>Something was heard howling near the village.</b> There are { $count } of you living there, and not all of you sleep at night.
