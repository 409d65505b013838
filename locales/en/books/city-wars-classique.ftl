book = Classic City Wars
    .pitch = The city is at war. By night the Mavericks raid it; by day they queue at the baker’s like everyone else. The first edition: eleven cards, and a council every day.
    .charter = { -charter }
    .order-verbs = probe, save, poison, infect, hack, defend, spy, shoot
    .rules =
        <b>On day 0</b> the Mayor is elected in public, and has a double vote. The cards in play are announced.

        <b>At night</b> the Mavericks choose a victim. In the morning you learn who died and their card, never why.

        <b>Every day</b> you vote in public, and most votes is condemned. On a tie the Mayor’s choice prevails; otherwise nobody. Between the close of the vote and the verdict, whoever leads may appeal to the Lawyer.

        <b>To win</b>, the Residents must remove every Maverick, and the Mavericks must be left alone in town. A couple of two sides plays for itself.

        <b>The dead</b> read every secret, and tell none.

        <b>Option.</b> <i>Dictator</i>: as the city empties, the Mayor takes full powers.

        <b>Absence:</b> a day and a night with no sign of life brings a substitute or, from night 3, lightning. Think of /away and /testament.

card-pandemoniaque = Pandemonic Maverick
    .rule = You hunt with the Mavericks. Once a game you may contaminate instead of killing, and your choice overrides theirs: your target loses their power and joins you.
card-sniper = Sniper
    .rule = You have two bullets, and fire by yourself on each night that the Mavericks go out. On the die: 1 to 3, you keep your bullet; 4, you recognise a Maverick; 5, you also drive them off; 6, you kill one and the others flee.
card-infirmiere = Nurse
    .rule = I wake you every night. You have a cure, to save the Mavericks’ victim even if it is you, and a poison: one dose of each, never both in a night. While you keep it, the cure saves you from the council.
card-h4cker = H4cker
    .rule = At each council, until the verdict, you may hack a ballot: it is cancelled only if that changes the verdict. Then, on the die: 1 to 3, you lose your power; on 1, the city learns your name; on 6, some of its letters.

power-infect = The virus
    .ask = Who must join the Mavericks?
    .button = 🦠 Contaminate…
    .first = Whom do you contaminate? Your choice will override the others’.
    .chosen = to contaminate { $first }
power-selfcure = The cure for yourself
    .ask = Should I use your cure to save you from a sentence?
    .idle = If you do not answer, it is yes.
power-appeal = The appeal
    .ask = You lead the count. Do you appeal to the Lawyer? If one can still plead, I will tell them, and they will do as they please.
    .button = 📣 I appeal
    .chosen = to appeal

announced-game-opens = 🏙 <b>The city is at war.</b> There are { $count } of you behind the barricades, and the enemy is already inside.
