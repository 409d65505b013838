# Preparing a table: its start date, cards dealt by hand, a charter, and a second MJ.

button-prepare = { $mj ->
        [1] 🎩 Prepare the table
       *[0] 📅 Start date
    }
prepare-title = 🛠 <b>Preparing “{ $title }”</b>
refused-mj-prepares = This needs an MJ who does not play, and this game has none.

## The start date

button-start-date = 📅 Choose the start date
button-no-start-date = 🗑 Drop the date
prepare-no-start = 📅 No start date: you begin the game when you like.
lobby-start = 📅 Starts: { $at }, unless the host begins sooner.
start-day = EEE d MMM
start-hour = HH:mm
start-which-day = 📅 Which day? I will deal the cards myself, if the table is ready.
start-which-hour = 📅 { $day }: at what time ({ $zone })?
announced-start-set = 📅 The game will start: { $at }.
announced-start-dropped = 📅 The game no longer has a start date: the host will begin it.
announced-start-missed = 📅 <b>It is time to start, but I cannot deal</b>: { $why ->
        [signup-not-open] the sign-up is not open.
        [table-size] there are too few players ({ $count }).
        [deck-size] there are not as many cards as players.
       *[other] the table is not ready.
    } The host can choose another date, or type /begin.
refused-start-date = Choose a time to come, within { $days } days.

## Cards dealt by hand

lobby-by-hand = 🤲 The MJ may deal some or all of the cards by hand.
button-by-hand = 🤲 Deal by hand
button-by-chance = 🎲 By chance
prepare-by-hand = 🤲 Cards dealt by hand: { $count }.
hands-title = 🤲 <b>Dealing by hand.</b> { $count ->
        [0] Nobody is on the list yet.
       *[other] Tap a name to choose their card; the others will be drawn. The table knows that you may, and only the chronicle will say if you did.
    }
hand-chosen = • <b>{ $who }</b>: { $card }
hand-which-card = 🤲 Which card for <b>{ $who }</b>?
refused-hand-taken = This card is already given, or is no longer in the deck.
refused-hand-not-in-deck = The deck does not hold enough of this card: { $card }.
refused-deal-is-private = The cards cannot be dealt like this. The MJ will see why in private: “Prepare the table”, then “Deal by hand”.

## The charter

button-charter = 📜 My charter
button-no-charter = 🗑 Drop the charter
button-adopt-charter = 📜 Show this charter to the group
prepare-charter = 📜 { $has_one ->
        [1] Your charter is shown with the sign-up.
       *[0] No charter of your own.
    }
lobby-charter = 📜 <b>The MJ’s charter, which you accept by playing:</b>
    { $text }
charter-how = Write me your charter in one message, of { $most } characters at most. I will show it to you before I post it.
charter-sure = <b>Shall I show this in the sign-up of “{ $title }”?</b> Nobody has read it yet.
announced-charter-changed = 📜 { $has_one ->
        [1] <b>The MJ has changed their charter.</b> Whoever does not accept it can still leave.
            { $text }
       *[0] The MJ has dropped their charter.
    }
refused-charter-too-long = This charter has { $count } characters, and { $most } is the most. Send me a shorter one.

## The second MJ

button-second-mj = 🎩 Second MJ
lobby-second-mj = 🎩 Second MJ: { $who }
second-mj-how = 🎩 <b>A second MJ</b> sees and can do all that you can, and can never play in this game. I post a call in the group, and present each volunteer to you here. You do the naming.
button-call-second-mj = 📣 Post the call in the group
second-mj-called = 📣 The call is in the group. I will present each volunteer to you here.
second-mj-wanted = 🎩 <b>{ $host } is looking for a second MJ</b>, who will see every card and will not play.
button-be-second-mj = 🎩 Volunteer
second-mj-terms = 🎩 <b>Second MJ of “{ $title }”</b>: if { $host } names you, you will see every card and every room, with the same console and the same alerts. You can then never play in this game, not from the bench, and not after stepping down.
button-consent = ✅ I agree
second-mj-consented = 🎩 I have told { $host }. I will write to you if you are named.
second-mj-candidate = 🎩 <b>{ $who }</b> agrees to be the second MJ of “{ $title }”, and would then see all its secrets.
button-name-second-mj = 🎩 Name { $who }
second-mj-named = 🎩 <b>You are now the second MJ of “{ $title }”.</b> During the game, /gm opens your console.
second-mj-is = 🎩 Second MJ: <b>{ $who }</b>. Stepping down closes their console, and does not let them play.
button-dismiss = { $own ->
        [1] Step down
       *[0] Dismiss { $who }
    }
second-mj-dismissed = 🎩 The game no longer has a second MJ.
other-mj-acted = 🎩 <b>{ $who }</b> has just acted in “{ $title }”:
    { $what }
announced-second-mj = 🎩 <b>{ $who }</b> becomes the second MJ, and will see every card.
announced-second-mj-gone = 🎩 <b>{ $who }</b> is no longer the second MJ.
refused-already-mj = You are already an MJ of this game.
refused-second-mj-exists = This game already has a second MJ: { $who }.
refused-second-mj-has-a-stake = An MJ sees every card, so it cannot be someone who is on the list or the bench, or has held a seat.
refused-no-consent = This person no longer volunteers.
