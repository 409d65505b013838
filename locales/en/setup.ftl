# Setting a game up, and joining it.

## Set-up and sign-up

lobby-title = 🎲 <b>{ $book }</b> · { $stage ->
        [setup] set-up
        [signup] sign-up is open
        [running] game in progress
       *[over] game over
    }
lobby-host = { $mj ->
        [1] 🎩 MJ, not playing: { $host }
       *[0] 🎩 Host: { $host }
    }
lobby-lengths = ⏱ Custom pace: days of { $day }, nights of { $night }.
lobby-speed = ⏩ Speed × { $speed }, already counted in these lengths.
lobby-no-hour = 🕰 No regular hour: each step begins when the last one ends.
time-of-day = { $hours }:{ $minutes }
lobby-hour = 🕰 Votes close at { $hour } ({ $zone }).
lobby-deck = 🃏 The host has chosen the deck: { $count } cards.
lobby-open-deck = 🃏 Deck chosen by the host, { $count } cards: { $names }.
lobby-length = ⌛ Likely length: { $length } with { $players } players.
length-in-days = { $days } days
lobby-players = { $names_count ->
        [0] 👥 Nobody yet.
       *[other] 👥 <b>Players ({ $names_count }):</b> { $names }
    }
lobby-bench = 🪑 Substitutes: { $names }
lobby-how = Tap “Join”, then “Start” if Telegram asks: I deal the cards in private. { $exactly ->
        [0] From { $least } players on
       *[other] With { $exactly } players
    }, { $host } can begin the game.
lobby-short-deck = ⚠️ { $count } players for { $cards } cards: before beginning, { $host } must add to the deck or shorten the list. You can still tap “Join”.
lobby-cancelled = This game is cancelled. /new opens another.
pace-forum = Forum
    .summary = 🐢 Forum pace: days of 48 h, nights of 23 h 30.
pace-express = Express
    .summary = 🐇 Express pace: a day and a night every 24 h.
pace-soiree = Soirée
    .summary = 🔥 Soirée pace: days of 8 min, nights of 4 min.
option-lightning = Lightning on the silent: { $value }
setup-how = { $page ->
        [book] { $host }, which book?
        [pace] { $host }, which pace?
        [hour] { $host }, at what time do votes close?
        [timezone] { $host }, in which time zone?
        [options] { $host }, tap an option to change it.
        [customs] { $host }, tap a custom to adopt it or drop it.
        [drop-file] ⚠️ { $host }, moving to { $book } drops your special game: its story, its cards, its deck and all that its file has set.
        [drop-deck] ⚠️ { $host }, moving to { $book } erases the deck that you have chosen.
        [lang] { $host }, in which language?
       *[main] { $host }, change what you like, then open the sign-up.
    }
setup-page-book = 📖 Book
setup-page-pace = ⏱ Pace
setup-page-hour = 🕰 Hour
setup-page-timezone = 🌍 Time zone
setup-page-options = ⚙️ Options
setup-page-lang = 💬 Language
setup-deck = 🃏 Deck
setup-mj = { $mj ->
        [1] 🙋 Play instead of being the MJ
       *[0] 🎩 Be the MJ, and not play
    }
deck-editor =
    🃏 <b>Deck</b>
    { $count ->
        [0] For now I draw it myself, to suit the number of players. Tap cards to choose your own.
       *[other] Cards chosen: { $count }. Players signed up: { $players }. The game needs one card each to begin.
    }
deck-side = { $sign } { $side }: { $count }
deck-sides-drawn = 🔴 { $side }: drawn at the deal, whatever the card.
deck-is-short = ⚠️ { $host }, “{ $title }” now has { $count } players for { $cards } cards. Add a card, or take someone off with /kick in the group.
button-change-book = Move to { $book }
button-keep-book = ↩️ Change nothing
deck-is-public = Since you play, the whole group will see the deck that you choose. Only an MJ keeps it secret.
button-proposed-deck = 🎲 Let Conseil choose
button-open-signup = ✅ Open the sign-up
button-cancel = Cancel
button-join = ✋ Join
button-leave = Leave
button-begin = ▶️ Begin
button-substitute = 🪑 Become a substitute
joined = ✋ You have a seat in the game of “{ $title }”. Your card will come here as soon as the host begins. Meanwhile: /rules.
joined-bench = 🪑 You are a substitute for “{ $title }”. I will write to you here if a seat comes free.
told-seat-name = 🏷 In the game of “{ $title }”, you are <b>{ $who }</b>: votes and announcements call you by that name.
told-off-the-bench = ✋ A seat has come free in the game of “{ $title }”: it is yours, under the name <b>{ $who }</b>. Your card will come here as soon as the host begins.
told-off-the-list = 🚪 { $why ->
        [left] You are no longer in the group “{ $title }”, so I have taken you off its game’s list. If you come back, you can join again.
       *[removed] The host or an admin has taken you off the list of “{ $title }”.
    }
leave-the-list = You are on the list of “{ $title }”, with no card yet.
toast-left = Noted: you are off the list.

## A group's defaults

command-settings = The group’s default settings
defaults-title = 🛠 <b>The group’s settings</b>: each new game starts from these.
    📖 { $book }
defaults-host = { $mj ->
        [1] 🎩 The host is the MJ, and does not play
       *[0] 🙋 The host plays
    }
button-reset = ↩️ Reset
button-finished = ✅ Done
refused-not-admin = Only the group’s admins can do that.
refused-too-many-hosted = You already host { $most } games, which is the limit. /games lists them.
refused-too-many-joined = You are already in { $most } games, which is the limit. /games lists them.

## Games

refused-no-game = There is no game here. /new opens one.
refused-game-exists = A game is already open here. /stop ends it.
refused-signup-exists = A game is already open here: I have just posted it again. /stop cancels it.
refused-not-in-the-group = This game is for the members of its group. Join the group first, then tap the button again.
refused-not-begun = The game has not begun. The host starts it with /begin.
refused-begun = The game has already begun.
refused-signup-not-open = The sign-up is not open yet.
refused-already-joined = You are already on the list.
refused-mj-does-not-play = You are this game’s MJ, so you cannot play in it.
refused-was-replaced = You know a card of this game, so you cannot come back to it.
refused-table-full = It is full: { $most } at most.
refused-not-seated = You are not playing in this game.
refused-no-seat = You are not playing in any running game. /help says how to start.
refused-not-host = Only the game’s host can do that.
refused-not-host-or-admin = Only the game’s host and the group’s admins can do that.
refused-anonymous = I cannot tell who is behind an anonymous message. Write under your own name, or use the buttons.
refused-no-such-day = Give a day from 0 to { $most }, such as /votes { $most }.
refused-group-only = That is done in the game’s group.
refused-unknown-command = I do not know that command. /help lists them.
refused-unknown-button = That button or link no longer leads anywhere.
refused-old-button = That button is from a past phase. /status shows where the game stands.
refused-fault = An error kept me from handling that, so nothing was counted. Try again in a moment.

## Settings and decks

refused-unknown-book = There is no book “{ $value }”. Choose from: { $allowed }.
refused-unknown-card = There is no card “{ $value }”. Choose from: { $allowed }.
refused-unknown-option = There is no option “{ $key }”. Choose from: { $allowed }.
refused-wrong-value = “{ $value }” will not do for { $key }. Choose from: { $allowed }.
refused-wrong-choice = “{ $value }” will not do for { $key }. Choose from: { $choices }.
refused-table-size = It takes { $least } to { $most } players, and there are { $count }.
refused-no-regular-hour = This game would have no regular hour: only the forum and express paces have one, with no change to the speed or to a step’s length. Give up the hour, or those settings.
refused-deck-size = The deck has { $cards } cards for { $count } players: it needs one each.
refused-deck-twice = This card can be dealt only once: { $card }.
refused-deck-no-pack = This deck has no pack: nobody hunts at night.
refused-deck-only-pack = This deck has only a pack: there is nobody to hunt.
refused-deck-won = With this deck, the game would be won as soon as the cards are dealt.
