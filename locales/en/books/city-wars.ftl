-leader = Mayor
-charter =
    📜 <b>By joining, you accept the charter:</b>
    • the game is played here and with me, not in other chats;
    • you answer in time, or give notice with /away;
    • no hounding and no grudges: every game starts afresh;
    • puzzled by a death? The chronicle will explain it at the end.

book = 21XX: City Wars
    .pitch = The year is 21XX. Mavericks hide among the inhabitants, and nothing tells them apart before curfew. Every night a signal goes dark. Every day the council unplugs another, with no guarantee.
    .charter = { -charter }
    .order-verbs = probe, save, poison, infect, hypnotise, accuse, hack, defend, spy, shoot, ban
    .rules =
        <b>On day 0</b> the Mayor is elected by secret ballot, and has a double vote. The cards in play are announced.

        <b>At night</b> the Mavericks choose a victim. In the morning you learn who died and their card, never why. If they tried a contamination, or the Sniper killed, there is no council and night falls again that evening.

        <b>By day</b> you vote in public, and most votes is condemned. On a tie the Mayor’s choice prevails; otherwise the Scapegoat pays; otherwise nobody. The Prosecutor and the H4cker can bend the count, and some of the condemned get away.

        <b>To win</b>, the Residents must remove every Maverick, and the Mavericks must be left alone in town. The Announcer and a couple of two sides each play for themselves.

        <b>The dead</b> read every secret, and tell none.

        <b>Options.</b> <i>Tomodachi</i>: three friends may save a lover from grief, and one lover may die for the other. <i>Ghost Trick</i>: whoever dies in a chain (of grief, by the Hunter’s shot, or when borrowed time runs out) may undo a later death. <i>Dictator</i>: as the city empties, the Mayor takes full powers.

        <b>Absence:</b> a day and a night with no sign of life brings a substitute or, from night 3, lightning. Think of /away and /testament.
option-tomodachi = Tomodachi: { $value }
option-ghost_trick = Ghost Trick: { $value }
option-speakerine_targets = Hypnotised each night: { $value }
option-leader = Mayor: { $value ->
        [drawn] drawn by lot
       *[elected] elected
    }
option-dictator_at = Dictator: { $value ->
        [0] never
       *[other] at { $value } survivors
    }
option-dictator_decree = The Dictator’s decree: { $value }
option-dictator_fatal = The Dictator’s death ends the game: { $value }

side-habitants = the Residents
    .goal = remove every Maverick.
side-mavericks = the Mavericks
    .goal = leave only Mavericks in the city.
side-speakerine = the Announcer
    .goal = be alive when every other living player is hypnotised.

## Cards

card-habitant = Resident
    .rule = No power and no implant: a vote at the council, and your instinct.
card-maverick = Maverick
    .rule = Each night you choose a victim with the other Mavericks, if there are any: the commonest target prevails, and on a tie the first given. By day, blend in.
card-pandemoniaque = Pandemonic Maverick
    .rule = You hunt with the Mavericks. While you live they may, once a game, contaminate instead of killing: their target loses their power and joins them. There is no council the next day.
card-repenti = Penitent
    .rule = You hunt with the Mavericks, but doubt gnaws at you. During a council, write your code word in the group or tell me in private: if you survive the verdict, you become a plain Resident. The Opportunist must then cross the other way; if they go first, you follow.
card-opportuniste = Opportunist
    .rule = You are with the Residents, while it pays. During a council, write your code word in the group or tell me in private: if you survive the verdict, you become a Maverick, and may bring them one player’s card. The Penitent must then cross the other way; if they go first, you follow.
card-speakerine = Announcer
    .rule = Each night you hypnotise { $speakerine_targets ->
        [1] a player, who learns
       *[other] up to two players, who learn
    } of it at dawn but not who you are. You play for yourself alone: if the Residents or the Mavericks win, you lose.
card-cupidon = Cupid
    .rule = On day 0 you name two lovers, yourself too if you like. They find each other that evening, and { $tomodachi ->
        [1] either may die of grief at losing the other.
       *[0] neither outlives the other.
    }
card-voyante = Seer
    .rule = Each night you probe a player. At dawn you learn their card, and whether they are contaminated.
card-peste = Little Pest
    .rule = Each night you may listen to the Mavericks: you read their room without the names, and learn their target. Half the time they spot you. If you answer no, it is for the whole game.
card-sniper = Sniper
    .rule = You have two bullets, and fire by yourself on each night that the Mavericks go out. On the die: 1 to 3, you keep your bullet; 4, you recognise a Maverick; 5, you also drive them off; 6, you kill one, the others flee, and there is no council.
card-ingenieur = Engineer
    .rule = Your armour stops the Mavericks’ first murder of you, and nothing else. Hold on: the whole city runs thanks to you, and when you die every Resident loses their power.
card-appat = Bait
    .rule = The council always pardons you. If the Mavericks come to kill you, you may run, but then the Nurse cannot help. On the die: 1 to 3, you die; 4, you die and leave a clue to one of them; 5 or 6, you get away and recognise one.
card-infirmiere = Nurse
    .rule = I wake you when a murder is under way. You have a cure, to save the victim even if it is you, and a poison: one dose of each, never both in a night. While you keep it, the cure saves you from the council and from the Hunter’s shot.
card-procureur = Prosecutor
    .rule = Once a game, during a council, you accuse a player in secret. On the die: 1 or 2, nothing; 3, one hidden vote against you; 4, two; 5, two hidden votes against them; 6, the evidence condemns them whatever the votes.
card-bouc = Scapegoat
    .rule = When the council ends in a tie that the Mayor does not break, you are the one condemned. You then choose who loses their vote at the next council.
card-h4cker = H4cker
    .rule = At each council, until the verdict, you may hack a ballot: it is cancelled only if that changes the verdict. Then, on the die: 1 to 3, you lose your power; on 1 or 6, the city learns your name.
card-avocat = Lawyer
    .rule = At each council, until the verdict, you tell me whom you would defend, yourself too. If one of them is condemned, you save them. You win only one case in a game.
card-hunter = Hunter
    .rule = When you die, unless by lightning, you fire one last time: the player of your choice dies too.
topic-maire = The Mayor
    .rule = Elected or drawn on day 0, whatever their card. Their ballot counts double, and breaks ties. When they die they name a successor, there and then or by testament; otherwise the office stays empty.
topic-dictateur = The Dictator
    .rule = An option. At the first dawn with no more than the announced number of players alive, the Mayor becomes Dictator, and their ballot counts three. If the host allows it, they may once condemn by decree, in place of the vote; the condemned can still be saved. If the host so chose, their death gives the opposite side victory at once. Their successor is a plain Mayor.
topic-tomodachi = Tomodachi
    .rule =
        An option. On night 1 the lovers choose three friends, who are not told. When a lover dies, the other has one chance in four of surviving for each friend still alive.

        Each lover may also promise to die in the other’s place. The survivor cannot be touched at the next council, but lives on borrowed time: if all who tried to kill them die, they follow.
topic-ghost-trick = Ghost Trick
    .rule = An option. Whoever dies in a chain (of grief, by the Hunter’s shot, or when borrowed time runs out) may stay as a ghost. While a ghost waits, each new death is announced without its card, and its consequences are held back. The ghost may bring one of those dead back, once; one who declines or says nothing keeps the power. A death stands once every ghost has given it up. Nothing undoes lightning.

## Powers

choice-hunt = The raid
    .ask = The city sleeps. Choose your target with the buttons, or write “I target #Name#”.
    .idle = { $why ->
        [alone] Nobody else hunts: with no target, there is no raid.
       *[other] With no target, you leave it to the other Mavericks.
    }
power-target = The raid
    .ask = Who must die tonight?
    .button = 🔪 Murder…
    .first = Who must die?
    .chosen = to murder { $first }
power-infect = The virus
    .ask = Who must join the Mavericks?
    .button = 🦠 Contaminate…
    .first = Whom do you contaminate? There will be no council tomorrow.
    .chosen = to contaminate { $first }
power-bullet = The bullets
power-armour = The armour
power-virus = The contamination
power-couple = The lovers
    .idle = If you do not answer, there is no couple.
    .chosen = { $picks }
    .ask = Choose two players, yourself too if you fancy. They will find each other this evening, and { $tomodachi ->
        [1] either may die of grief at losing the other.
       *[0] neither will outlive the other.
    }
power-codeword = Your code word
    .ask = To change it, tap a word, or write your own with the last button. Choose one that you will not write by accident.
    .idle = If you do not answer, you keep the one that I gave you.
power-repent = Repentance
    .ask = { $why ->
        [owed] Your counterpart has changed sides, so it is your turn.
       *[other] Do you leave the Mavericks? If you survive this council, you become a plain Resident. Writing your code word in the group does the same.
    }
    .idle = { $why ->
        [owed] Whatever you answer, if you survive this council you become a plain Resident.
       *[other] If you do not answer, you stay a Maverick.
    }
    .button = 🕊 I repent
    .chosen = to join the Residents
power-betray = Betrayal
    .ask = { $why ->
        [done] If you survive this council, you go over to the Mavericks: that is settled. Whose card do you bring them? You may give or change the name until the vote closes.
        [owed] Your counterpart has changed sides, so it is your turn. Whose card do you bring the Mavericks?
       *[other] Do you go over to the Mavericks, if you survive this council? Writing your code word in the group does the same.
    }
    .idle = { $why ->
        [owed] Whatever you answer, if you survive this council you become a Maverick. With no name, you bring no card.
       *[other] If you do not answer, you stay with the Residents.
    }
    .first = { $why ->
        [done] Tap a name; with none, you bring no card.
       *[other] To betray, tap the player whose card you bring them.
    }
    .alone = 🐍 Betray, with no gift
    .chosen = to join the Mavericks{ $picks_count ->
        [0] { "" }
       *[other] , with the card of { $first }
    }
power-hypnotise = The late show
    .ask = Who will not be able to look away from the screen?
    .done = ✓ Already hypnotised: { $picks }.
power-probe = The vision
    .ask = Whose card do you want to know? The answer comes at dawn.
power-spy = An ear to the door
    .ask = Do you spy on the Mavericks tonight? They may spot you. “No” gives it up <b>for the whole game</b>.
    .idle = If you do not answer, you skip only this night.
power-flee = The escape plan
    .ask = If the Mavericks come to kill you, do you try to run? Your answer stands until you change it: /testament brings you back here.
    .idle = If you do not answer, you stay put.
choice-dose = The night shift
    .ask = { $about_count ->
        [0] No emergency tonight.
       *[other] They bring you { $about }.
    } You may use only one dose a night.
    .idle = If you do not answer, you use nothing.
power-save = The cure
    .ask = Do you save the victim?
    .button = 💉 Give the cure…
    .first = To give your cure, tap their name.
    .chosen = to save { $first }
power-poison = The poison
    .ask = Whom do you poison?
    .button = 🧪 Pour the poison…
    .first = ☠️ Who gets your <b>poison</b>?
    .chosen = to poison { $first }
power-testament-save = The Nurse’s testament
    .ask = I will sometimes wake you for only a few hours. Whom should I save in your name if you do not answer? No hurry: /testament brings you back here.
power-selfcure = The cure for yourself
    .ask = Should I use your cure to save you from a sentence or from the Hunter’s shot?
    .idle = If you do not answer, it is yes.
power-accuse = The accusation
    .ask = Do you accuse someone today? The die rolls when the vote closes, and may turn against you.
power-ban = The Scapegoat’s revenge
    .ask = The city made you pay for its dithering. Who loses their vote at the next council? One voter must remain.
power-testament-ban = The Scapegoat’s testament
    .ask = If a tie condemns you, who loses their vote at the next council? No hurry: /testament brings you back here.
power-hack = The hack
    .ask = Whose ballot do you erase? Nothing happens, and you risk nothing, unless it changes the verdict.
    .chosen = to erase the ballot of { $first }
power-defend = The plea
    .ask = Whom do you defend today? Give as many names as you like: your power is spent only if it saves one of them.
power-testament-defend = The Lawyer’s testament
    .ask = Whom should I defend in your name, at councils where you tell me nothing? No hurry: /testament brings you back here.
power-decree = The decree
    .ask = Once a game you may condemn a player, whatever the votes. Is today the day?
    .chosen = to condemn { $first }
power-friends = Tomodachi
    .ask = Choose the friends of your couple, who will not be told. The more of them live, the better the chance that one of you outlives the other. The last choice by either of you counts.
    .idle = { $why ->
        [chosen] Unless you choose others, your lover’s choice counts.
       *[other] If neither of you chooses, I draw them by lot.
    }
power-sacrifice = The sacrifice
    .ask = If your lover is to die, do you die in their place? Your answer stands until you change it: /testament brings you back here.
    .idle = If you do not answer, it is no.
power-ghost = Ghost Trick
    .ask = Your soul lingers. Do you stay, to undo one of the deaths to come? Until then the graveyard is closed to you.
    .idle = If you do not answer, you go to the graveyard.
    .chosen = to stay as a ghost
power-testament-ghost = Ghost testament
    .ask = If you die in a chain (of grief, by the Hunter’s shot, or when borrowed time runs out), do you stay as a ghost, to undo one of the deaths to come?
    .chosen = to stay as a ghost
power-revive = Changing a fate
    .ask = You may bring one of these dead back to life, once a game. If you give them up, you keep your power for later deaths.
    .idle = If you do not answer, you bring nobody back: these deaths stand, unless another ghost steps in.
    .chosen = to bring back { $first }
power-testament-revive = Revival testament
    .ask = If you become a ghost, I will at once bring back to life, in your name, the first of these players to die.
    .dead = 👻 This testament can no longer change. It serves only a ghost.

refused-immune = A sacrifice protects { $who } during this council.
refused-banned = The Scapegoat has taken your vote for this council.
refused-friend-is-lover = Friends are chosen outside the couple.
refused-not-a-word = It must be one word, of 3 to 30 letters.
refused-deck-turncoats = The Penitent and the Opportunist are dealt together or not at all, and never with the Pandemonic Maverick or the Little Pest.

## In the group

announced-game-opens = 🏙 <b>The year 21XX. Maverick alert.</b> The city gates close on { $count } signals, and some of them lie.
announced-no-council = 🚪 <b>Quarantine: no council today.</b> Next curfew: { $until }.
announced-condemned = 🔌 { $why ->
        [leader] A tie: the Mayor’s choice prevails. The council
        [scapegoat] A tie: someone must take the blame. The council
        [decree] By decree, the Dictator
        [evidence] Without counting the votes, the council
       *[other] The council
    } condemns <b>{ $who }</b>.
announced-card = ☠️ Signal lost: <b>{ $who }</b>. Their card: <b>{ $card }</b>.
announced-contaminated = 🦠 The autopsy finds the virus: <b>{ $who }</b> served the Mavericks.
announced-fallen = 👻 <b>{ $who }</b> falls, but a ghost is about: their card stays hidden while that fate can change.
announced-revived = { $why ->
        [ghost] 👻 Ghost Trick! Time runs back, and <b>{ $who }</b> gets up as if nothing had happened.
       *[other] ✨ <b>{ $who }</b> comes back to life.
    }
announced-spared = 🕊 A twist: <b>{ $who }</b> escapes the sentence.
announced-evidence = 📁 The Prosecutor produces damning evidence against <b>{ $who }</b>.
announced-hacked = 💻 The ballot box is breached: the ballot of <b>{ $voter }</b> is erased.
announced-hacker = 📡 The breach is traced: the H4cker is <b>{ $who }</b>.
announced-hacker-letters = 📡 The H4cker left traces. Their name holds: <b>{ $letters }</b>.
announced-banned = 🐐 The Scapegoat takes revenge: <b>{ $who }</b> will not vote at the next council.
announced-immune = 💞 Someone gave their life for <b>{ $who }</b>, whom nothing can condemn at the next council.
announced-powers-lost = 🔋 <b>Blackout.</b> Without the Engineer nothing works: every Resident loses their power.
announced-dictator = 👑 State of emergency: <b>{ $who }</b> becomes Dictator. Their vote now counts { $votes }.
won-by-regicide = The Dictator has fallen, which gives victory to the opposite side.
won-by-hypnosis = Every other survivor is under hypnosis.
announced-riddle = 🧩 On the run, the Bait scratched a clue on a wall: the name of one Maverick { $clue ->
        [length] has <b>{ $value }</b> letters
        [starts] starts with <b>{ $value }</b>
        [ends] ends with <b>{ $value }</b>
       *[contains] holds the letter <b>{ $value }</b>
    }.
notice-banned = 🐐 { $who }: no vote for one council.
notice-immune = 💞 { $who }: untouchable for one council.
notice-dictator = 👑 Dictator: { $who }
board-dead = ☠️ { $who }: { $card }{ $face ->
        [contaminated] { " " }(🦠 a Maverick by contamination)
       *[other] { "" }
    }

## To one player

told-card = { $why ->
        [betrayal] 🐍 A gift from the Opportunist: the card of <b>{ $who }</b> is <b>{ $card }</b>.
       *[probe] 🔮 Your vision shows the card of <b>{ $who }</b>: <b>{ $card }</b>.
    }
told-lover = 💘 Love at first sight: you love <b>{ $who }</b>, who loves you back. If one of you dies, { $tomodachi ->
        [1] the other may die of grief: only your friends can prevent it.
       *[0] the other follows.
    } If you are of two sides, you can now win only together, as the last two alive{ $tomodachi ->
        [1] , unless one of you outlives the other.
       *[0] .
    }
told-contaminated = { $why ->
        [self] 🦠 The virus rewrote your code last night. <b>You now serve the Mavericks</b>, and lose your card’s power. The city knows nothing.
       *[seen] 🦠 But <b>{ $who }</b> carries the virus, and serves the Mavericks.
    }
told-pack-chose = { $power ->
        [infect] 🦠 { $who } wants to contaminate <b>{ $target }</b>.
       *[target] 🎯 { $who } targets <b>{ $target }</b>.
    }
told-pack-validated = 🔒 { $who } validates their choice: to { $power ->
        [infect] contaminate
       *[target] murder
    } <b>{ $target }</b>.
told-hypnotised = 📺 You spent the night staring at the screen: the Announcer has hypnotised you. That changes neither your card nor your side. To win, the Announcer must survive and hypnotise everyone alive.
told-broadcast = 📺 Your show has worked: you have hypnotised <b>{ $names }</b>.
told-spy = 👂 A noise behind the door: <b>{ $who }</b>, the Little Pest, is listening to you tonight.
told-victim = { $why ->
        [overheard] 👂 The Mavericks have decided: they are after <b>{ $who }</b>.
       *[woken] 🚑 Emergency: the Mavericks have attacked <b>{ $who }</b>.
    }
told-maverick = { $why ->
        [grazed] 🎯 Your bullet only grazed, but the flash showed you a face.
        [stopped] 🎯 Your bullet broke up the raid, and the flash showed you a face.
       *[fled] 🏃 The Mavericks came for you. You shook them off, and saw a face.
    } <b>{ $who }</b> is a Maverick.
told-sniper-killed = 🎯 Dead centre: your bullet hit <b>{ $who }</b>, a Maverick who will not see the day. The others fled.
told-armour-broken = 🛡 The Mavericks came for you. Your armour held{ $why ->
        [holds] , and can hold again.
       *[other] , but it will not hold again.
    }
told-cure-given = 💉 Your cure saved <b>{ $who }</b>.
told-cure-taken = 💉 Your cure saved your life. That dose is gone.
told-plea-won = ⚖️ Your plea saved <b>{ $who }</b>.
told-appeal = 📣 <b>{ $who }</b> leads the count and appeals to the Lawyer. It is up to you.
told-hack-lost = 💻 The firewall fried your machine: you can hack no more.
told-code-word = 🔑 Your code word: <b>{ $word }</b>. Writing it in the group during a council makes you change sides, for good.
told-code-word-heard = 🔑 I read your code word: if you survive this council, you change sides.
told-side = 🔄 <b>You have changed sides</b>: you now play with { $side }, with no other power. { $side_id ->
        [mavericks] To win, only Mavericks must be left.
       *[habitants] To win, remove every Maverick.
    }
told-must-defect = ⚖️ Your counterpart has changed sides{ $why ->
        [together] , on the same evening as you.
       *[next] . Balance demands it: you too will change after the next council, whether you ask or not.
    }
told-friends-proposed = 🤝 { $who } chooses as your couple’s friends: { $names }.
told-friends = 🤝 The friends of your couple: <b>{ $names }</b>. They do not know; try to keep them alive.
told-grief-survived = 💔 Your lover is gone, but your friends hold you back: you survive the grief, and play for your own side again.
told-sacrificed-for = 💞 <b>{ $who }</b> has died in your place. You live on borrowed time: once all who tried to kill you are dead, you will follow.
told-ghost-waits = 👻 You are a ghost. At each new death, I will ask whether you want to undo it.
told-you-are-back = { $why ->
        [ghost] 👻 <b>A ghost has changed your fate: you are alive again</b>
       *[other] ✨ <b>You are alive again</b>
    }, with your card. You may speak in the group.
told-room-entered = { $room_id ->
        [graveyard] 🪦 <b>The graveyard is open to you.</b> Write to me here, and the other dead will read it.
        [wings] 👁 <b>You are in the wings:</b> you will read the orders and secrets of the living. Repeat none of it. /me lets you mute them.
        [couple] 💘 <b>You two have a private line.</b> Write to me here, and your lover will read it.
       *[pack] 💬 <b>The Mavericks’ channel is open to you.</b> { $why ->
            [alone] Nobody else is there for now.
           *[other] Write to me here, and your accomplices will read it.
        }
    }

## Rooms

room-pack = Mavericks’ channel
    .mask = A voice
room-couple = Lovers’ line
room-wings = Wings
