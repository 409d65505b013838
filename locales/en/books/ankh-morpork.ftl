-leader = Patrician

book = Ankh-Morpork
    .pitch = The Horsemen of the Apocalypse have come to town disguised as honest folk, which only makes them more suspicious. Every night they reap. Every day the city burns someone, and hopes it was the right one.
    .order-verbs = probe, bite, save, starve, mark, deflect, scorch, inquire, pledge
    .rules =
        <b>On day 0</b> the Patrician is elected, whose vote counts one and a half.

        <b>At night</b> the Horsemen choose a victim and <b>validate</b> their choice: no validation, no death. The other powers stay open until dawn. In the morning you learn who died and their card, never why.

        <b>By day</b> you vote in public. No vote is a blank, and with more than half blanks there is no pyre. On a tie the Patrician’s choice prevails; otherwise the Bursar burns; otherwise the marked player, if among the tied; otherwise nobody. A vote against your lover, or a Horseman’s against Death, blanks that ballot for the day.

        <b>To win</b>, the Citizens or the Apocalypse must be left alone in town. The Vampire, the Dragon and a couple of two sides each play for themselves. One against one, the Apocalypse always wins. At dawn the Dragon beats a citizen, who beats the Vampire; at dusk it is the reverse. Between Dragon and Vampire, the Patrician wins; with none, the Dragon at dawn and the Vampire at dusk.

        <b>Absence:</b> a day and a night with no sign of life brings a substitute or, from night 3, lightning. Think of /away and /testament.

        The deck is secret.
option-auto_validate = Targets validate themselves: { $value }

side-citoyens = the Citizens
    .goal = rid the city of the Apocalypse, and of the Vampire and the Dragon if they are about.
side-apocalypse = the Apocalypse
    .goal = leave only the Apocalypse, or one of its own alone with anyone.
side-vampire = the Vampire
    .goal = see a dawn at which everyone else alive, Death aside, bears your bite; or end a day alone with one citizen.
side-dragon = the Dragon
    .goal = see a dusk at which only plain or scorched citizens are left with you, two at least; or end a night alone with one citizen.
side-lovers = the Lovers
    .goal = leave only the couple alive, with or without its partisan.

## Cards

card-citoyen = Citizen
    .rule = No power but a vote at the council, and the distrust that passes for life expectancy in Ankh-Morpork.
card-mort = Death
    .rule = You lead the other Horsemen, if there are any. Each night your validated target prevails, unless two other Horsemen validate one same other target. They can neither target you nor vote against you. Your typed orders count only IN CAPITALS.
card-cavalier = { $face ->
        [guerre] War, Horseman
        [pestilence] Pestilence, Horseman
        [chaos] Chaos, Horseman
       *[other] Horseman
    }
    .rule = Each night you target a victim with the other Horsemen, if there are any{ $auto_validate ->
        [1] .
       *[0] , then validate your choice: unvalidated, it does not count.
    } Never vote against Death, or your ballot turns blank.
card-famine = Famine
    .rule = You hunt each night with the Horsemen, and never vote against Death. Each day you may starve a player, whose power will fail in the next night.
card-mort-aux-rats = the Death of Rats
    .rule = SQUEAK. You serve the Apocalypse and share its lair, but you hunt only once every Horseman is dead.
card-hrun = Hrun the Barbarian
    .rule = A citizen, until someone pays better. On night 1 you may pledge yourself to a player: if they are in a couple of two sides, you win with that couple. If the Horsemen attack you while you are still a citizen, and nobody saves you, you live and join their side.
    .turned = Your sword is hired: your card gives you nothing more.
card-vampire = the Vampire
    .rule = Each night you bite one or two players, never the same one twice; they learn of it at dawn. A bite on Death does nothing. If you are in love, your first bite on night 1 goes to your lover.
card-dragon = the Dragon
    .rule = Each day you may scorch a player, who learns of it at dusk. A scorched citizen loses their power for good, and so does Famine. If you are in love, your lover is scorched on day 0.
card-carotte = Captain Carotte
    .rule = On day 0 you name two lovers, yourself too if you like. They find each other that evening, and neither outlives the other.
card-dame = the Lady
    .rule = While you have your favour, you learn each night whom the Horsemen chose. Once a game you may save that victim, even if it is you. But luck is luck: one time in six, your favour is spent in vain.
card-veterini = Lord Vétérini
    .rule = Each night you may mark a player, never the same two nights running: they start the next council with two votes against them. If you die as Patrician, nobody succeeds you.
card-jeanson = Jeanson
    .rule = Once a game, at night, you may call for two days of debate in a row: two councils, with no night between them.
card-vimaire = Commander Vimaire
    .rule = Even dead, you close the case. You leave two names, published at the dawn or verdict after your death: the first then learns the card of the second.
card-detritus = Sergeant Détritus
    .rule = Each day you may turn one player’s ballot, never the same player’s two days running, against the target of your choice. The city learns of it at the verdict, but not that it was you.
card-bibliothecaire = the Librarian
    .rule = Ook. Each night you look a player up, and learn their card at dawn. Your death does not open the Hives, and you cannot write there.
card-meme = Granny Ciredutemps
    .rule = Once a citizen and a member of the Apocalypse are dead, the Hives of Death open: each night you read what the spirits whisper there, and cannot answer.
card-econome = the Bursar
    .rule = When the council ends in a tie that the Patrician does not break, you are the one who burns. Avoid ties, and take your pills.
topic-patricien = The Patrician
    .rule = Elected on day 0, whatever their card. Their ballot counts one and a half, and breaks ties. When they die, the heir in their testament takes over at once; an heir named afterwards waits for the running phase to end. With no heir, or if it was Vétérini, the office stays empty.
topic-ruches = The Hives
    .rule = They open once a member of the Apocalypse and a citizen other than the Librarian are dead. At night the dead write there, all as “the spirits”, and Granny Ciredutemps reads them. No player’s name, no card and no date; everything fades at dawn.

## Powers

power-target = The hunt
    .ask = Who must die tonight? { $auto_validate ->
        [1] Choose your target.
       *[0] Choose your target, then validate it.
    }
    .idle = { $why ->
        [alone] Nobody else hunts: with no validated target, there is no victim.
       *[other] With no validated target, your voice does not count: the others decide without you.
    }
power-starve = Starving
    .ask = Whose power shall fail in the coming night?
power-pledge = Hrun’s oath
    .ask = To whom do you offer your sword? If they are in a couple of two sides, you will win with that couple.
power-bite = The bite
    .ask = At whose neck do you dine tonight?
    .idle = { $why ->
        [lover] With no other name, you bite only your lover.
       *[other] If you do not answer, you bite nobody.
    }
power-scorch = The Dragon’s breath
    .ask = Whom do you scorch this evening?
    .done = ✓ You have already breathed on { $picks }.
power-save = The Lady’s favour
    .ask = Do you save { $about }? Tap the name, and the dice will roll at dawn.
    .idle = If you do not answer, you keep your favour and let the Horsemen come.
    .chosen = to save { $first }
power-testament-save = The Lady’s testament
    .ask = I will sometimes wake you for only a few hours. Whom should I save in your name if you do not answer? No hurry: /testament brings you back here.
power-mark = Vétérini’s mark
    .ask = Who shall start the next council with votes against them?
power-double = Two days of debate
    .ask = Do you want two councils in a row, with no night between them?
    .button = ☀️☀️ Double the day
    .chosen = to double the day
power-inquire = The last case
    .ask = Give two names: they will be published, and the first will learn the card of the second.
    .first = First: who should know?
    .next = And whose card will { $picks } learn?
    .chosen = { $first } learns the card of { $second }
power-testament-inquire = Vimaire’s testament
    .ask = If you die, these two names will be published, and the first will learn the card of the second. No hurry: /testament brings you back here.
    .first = First: who should know?
    .next = And whose card will { $picks } learn?
    .chosen = { $first } learns the card of { $second }
power-deflect = The deflected ballot
    .ask = One ballot, unless it is blank, will count against whomever you like.
    .first = First: whose ballot?
    .next = And against whom will the ballot of { $picks } count?
    .chosen = the vote of { $first } counts against { $second }
power-probe = The stacks
    .ask = Whose card do you want to know? The answer comes at dawn.

refused-target-is-death = Death cannot be targeted.
refused-already-bitten = You have already tried the neck of { $who }.

## In the group

announced-game-opens = 🎲 <b>Welcome to Ankh-Morpork.</b> There are { $count } of you, the river is nearly solid, and some of you have come for the end of the world.
announced-total = { $who }: { $votes ->
        [1] 1 vote
       *[other] { $votes } votes
    }{ $leader ->
        [0] { "" }
       *[other] { " " }· { $leader } from the Patrician
    }{ $marked ->
        [0] { "" }
       *[other] { " " }· { $marked } from the mark
    }
announced-deflected = 🪨 A large hand has deflected the ballot of { $voter }: it counts against <b>{ $target }</b>.
announced-condemned = 🔥 { $why ->
        [leader] A tie: the Patrician’s choice prevails.
        [scapegoat] A tie: the suspects are spared, and the Bursar foots the bill.
        [marked] A tie: Vétérini’s mark decides.
       *[votes] The votes have spoken.
    } <b>{ $who }</b> goes to the pyre.
announced-no-execution = { $why ->
        [no-vote] No vote is left to count: no pyre tonight.
        [lost-vote] Some votes were against a player who has died since the vote closed, and count as blanks. The rest settle nothing: no pyre tonight.
        [too-many-blanks] ⚪️ Too many ballots are blank: no pyre tonight.
        [blank-majority] ⚪️ More than half of the ballots are blank: no pyre tonight.
       *[tie] A tie, and nothing to break it: no pyre tonight.
    }
announced-card = ☠️ <b>{ $who }</b> is dead. Their card: <b>{ $card }</b>.{ $why ->
        [death-and-side] { " " }Their side at the deal: <b>{ $side }</b>.
       *[other] { "" }
    }
announced-heir = 🎖 The late Patrician has named <b>{ $who }</b>, who takes office when this phase ends.
announced-marked = 🖋 <b>{ $who }</b> is in Vétérini’s files, and starts the council with { $votes ->
        [one] one vote
       *[other] { $votes } votes
    } against them.
announced-double-day = ☀️☀️ The calendar is back from Jeanson’s workshop: <b>two days of debate</b> will follow, with no night between them.
announced-named = 📓 Vimaire’s notebook has turned up. It holds two names: <b>{ $names }</b>. The file on one was meant for the other.
won-by-duel = Only two opponents were left, and the one-against-one rule settles it (/rules).
won-by-bites = Everyone whom the Vampire could bite bears the marks.
won-by-ashes = Only plain or scorched citizens are left with the Dragon.
notice-marked = 🖋 { $who } bears Vétérini’s mark.

## To one player

told-card = { $why ->
        [alone] 💀 You are Death, and the whole of the Apocalypse.
        [self] 💀 Your accomplices know that you are Death.
        [pack] 💀 <b>{ $who }</b> is Death.
        [inquiry] 📓 Vimaire’s notebook gives you the card of <b>{ $who }</b>: <b>{ $card }</b>.
       *[probe] 📚 Ook! The card of <b>{ $who }</b>: <b>{ $card }</b>.
    }
told-lover = 💘 Love at first sight: you love <b>{ $who }</b>, who loves you back. If one of you dies, the other follows, and you are forbidden to vote against each other. If you are of two sides, you can now win only together, as the last two alive.
told-pack-victim = 🐎 The hunt is closed: the Horsemen will come for <b>{ $who }</b>.
told-pack-no-victim = 🐎 The hunt is closed. No target was validated, so there is no victim tonight.
told-victim = 🎲 The Horsemen are coming for <b>{ $who }</b>.
told-favour-granted = 🎲 The dice smiled on you: your favour turned the Horsemen away from <b>{ $who }</b>.
told-failed = 🎲 { $why ->
        [higher] A bad roll.
       *[one] A 1.
    } Your favour is spent, and saved nobody.
told-blocked = 🍽 Hunger sapped your strength: your power failed last night, and was not spent.
told-bitten = 🦇 Two small holes in your neck: the Vampire called last night. The bite changes neither your card nor your side.
told-supped = 🦇 Last night you bit <b>{ $names }</b>.
told-first-bite = 🦇 Tonight you bite <b>{ $who }</b> whatever you do, out of love. You may add one other name.
told-scorched = 🐉 Something smells singed, and it is you: the Dragon has breathed. { $why ->
        [lost] <b>You lose your card’s power</b>, but you keep your side.
       *[unharmed] You lose only your eyebrows.
    }
told-breathed = 🐉 You have breathed on <b>{ $who }</b>.
told-partisan = ⚔️ Your oath strikes true: <b>{ $lovers }</b> are a couple of two sides. You now win with them, if they are the last two, with or without you.
told-pledge-in-vain = ⚔️ { $who } has no use for your sword, and your oath comes to nothing.
told-citizen-again = ⚔️ The couple you served is no more: you are back with the Citizens.
told-recruited = ⚔️ The Horsemen came for you, and made you a better offer. <b>You now serve the Apocalypse</b>, and will hunt once every Horseman is dead.
told-ruches = 🐝 <b>The Hives of Death have just opened.</b>
told-room-entered = { $room_id ->
        [graveyard] 🪦 <b>The graveyard is open to you.</b> Write to me here, and the other dead will read it.
        [ruches] { $life ->
            [alive] 🐝 At night you will read here what the spirits whisper. It all fades at dawn.
           *[dead] 🐝 At night the dead may whisper in the Hives, which Granny Ciredutemps reads if that card is in play. No player’s name, no card, no date; it all fades at dawn.
        }
       *[pack] 💬 <b>The lair of the Apocalypse is open to you.</b> { $why ->
            [alone] Nobody else is there for now.
           *[other] Write to me here, and your accomplices will read it.
        }
    }

## Rooms

room-pack = Lair of the Apocalypse
room-ruches = Hives of Death
    .mask = The spirits
