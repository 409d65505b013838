# The bot's own words: arrival, set-up, sign-up, commands and menus.

## Arrival and help

welcome-group = 👋 Hello! I am <b>Conseil</b>, a game master (MJ) for slow, forum-style werewolf games. The council meets here, secrets travel in private, and I keep the clocks.
lacks-heading = Buttons and commands are enough to play. As an admin I would do better:
lacks-reading = • As long as your messages do not reach me, “I vote #Name#” does not count, and lightning strikes nobody.
lacks-pinning = • Without the right to pin, the voting board gets lost in the thread (/status finds it).
lacks-deleting = • Without the right to delete, I cannot silence the dead.
lacks-nothing = I have all the rights I need.
button-new-game = 🎲 New game
button-add-to-group = ➕ Add me to a group
help-group =
    <b>Conseil</b> runs your werewolf game: by day you talk and vote here; by night, everything happens in private.

    /new: set a game up
    /begin: deal the cards (the host)
    { $reads ->
        [1] /vote Name: vote, as with the buttons or “I vote #Name#”
       *[0] /vote@{ $bot } Name: vote, as with the buttons
    }
    /status: where the game stands
    /votes: all of today’s votes (/votes 2 for day 2)
    /rules: the rules (/rules card for one card)
    /chronicle, /stats: after the game

    The host and the admins: /pause, /resume, /extend 12h, /replace, /host, /stop, /language, /settings.
    In private: /me, /testament, /away.
help-private =
    I am <b>Conseil</b>, a game master for slow, forum-style werewolf games. To play, add me to a group and type /new, or tap “Join” under a sign-up.

    /me: your card, what you know, your open choices
    /testament: leave your orders in advance
    /away: declare an absence
    /games: your games
    /rules: the rules and the cards
    /language: your language
    /resign: leave a game
    /gm: write to the MJ, or your console if that is you
    /stats, /chronicle: your finished games
    /forget: erase your data

    If you have a secret room, what you write to me is passed on to it.
command-new = Set a game up
command-begin = Deal the cards
command-vote = Vote
command-status = Where the game stands
command-votes = All the votes of a day
command-rules = The rules and the cards
command-language = Change the language
command-help = How to play
command-me = My card, what I know, my choices
command-testament = Leave my orders in advance
command-away = Declare an absence
command-games = My games
command-resign = Leave a game
ask-in-private = Ask me that in private.
answered-in-private = I have answered you in private.
button-open-chat = 💬 Open the chat
language-private = Which language should I write to you in?
language-group = Which language should I run this group’s games in?
language-set = Very well, I speak English.
rules-title = 📖 <b>{ $book }</b>
rules-shelf = 📚 Which book shall I open?
rules-card =
    🃏 <b>{ $name }</b>

    { $rule }

    <b>Side:</b> { $side }.
    <b>To win:</b> { $goal }
button-read-cards = 🃏 Read the cards in private
button-other-books = 📚 Other books

## Set-up and sign-up

poster-title = 🎲 <b>{ $book }</b> · { $stage ->
        [setup] set-up
        [signup] sign-up is open
        [running] game in progress
       *[over] game over
    }
poster-host = { $mj ->
        [1] 🎩 MJ, not playing: { $host }
       *[0] 🎩 Host: { $host }
    }
poster-speed = ⏩ All of it { $speed } times faster.
time-of-day = { $hours }:{ $minutes }
poster-hour = 🕰 Votes close at { $hour } ({ $zone }).
poster-deck = 🃏 The host has chosen the deck: { $count } cards.
poster-open-deck = 🃏 Deck chosen by the host, { $count } cards: { $names }.
poster-length = ⌛ Likely length: { $length } with { $players } players.
length-in-days = { $days } days
poster-players = { $names_count ->
        [0] 👥 Nobody yet.
       *[other] 👥 <b>Players ({ $names_count }):</b> { $names }
    }
poster-bench = 🪑 Substitutes: { $names }
poster-how = Tap “Join”, then “Start” if Telegram asks: I deal the cards in private. { $exactly ->
        [0] From { $least } players on
       *[other] With { $exactly } players
    }, { $host } can begin the game.
poster-cancelled = This game is cancelled. /new opens another.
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

## The council

button-blank = ⚪️ Blank
button-ready = ⏩ Ready
button-vote-here = 🗳 Vote from here
toast-voted = { $target ->
        [blank] Blank vote recorded.
       *[other] Vote recorded { $day ->
            [0] for
           *[other] against
        } { $target }.
    }
toast-forbidden-vote = A vote against { $who } is forbidden to you: your ballot would be a blank all day. Tap that name again to cast it anyway.
toast-ready = { $ready ->
        [1] Noted. If all the living do the same, we move on. Nobody sees who is ready.
       *[0] Noted: you want more time.
    }
unknown-name = I cannot tell whom you mean, so nothing is counted. One of these?
edits-do-not-count = An edited message does not count. To vote or to target, send a new message.
hunt-is-private = A target counts only here, in private, and never in the group.
dead-do-not-speak = 🤫 The dead do not speak in the council, so I removed your message from “{ $title }”. /me says where you may talk.
dead-edit-too-old = 🤫 The dead do not speak in the council. If you have just edited an old message in “{ $title }”, delete it: it is too old for me to remove.
votes-none = No public vote on day { $day }.
history-heading = <b>· { $phase } ·</b>
history-order = ✦ { $title }: { $what }

## A player's own affairs

which-game = <i>“{ $title }”</i>
recap-takes-over = 🔁 <b>A seat has come free: you now play under the name { $who }.</b> Here is its card, and all that it was told.
recap-seat = { $life ->
        [alive] 🙂 You play under the name <b>{ $who }</b>, and you are alive.
       *[dead] ☠️ You played under the name <b>{ $who }</b>.
    }
recap-away = 🧳 Away until { $until }.
recap-room = 💬 Room: { $room }.
button-digests = { $on ->
        [1] 🔕 Turn private digests off
       *[0] 🔔 Turn private digests on
    }
toast-digests = { $on ->
        [1] You will get a digest at each dawn and verdict.
       *[0] No more digests. Your results and your choices will still come.
    }
button-testaments = 📜 My testaments
testament-menu = 📜 <b>Your testaments</b> for “{ $title }”: orders left in advance, which I follow if you are not there. Which one shall I open?
testament-left = ✅ { $title }: <b>{ $what }</b>
absence-menu = 🧳 Until when are you away from “{ $title }”? I will tell the group, and lightning will spare you until then.
absence-noted = 🧳 You are away until { $until }. The group has been told.
absence-over = 👋 Welcome back! The group has been told.
button-until = until { $until }
button-back-again = 👋 I am back
button-still-here = 👋 I am here
toast-here = There you are! The lightning can wait.
games-signup = 🎲 <b>{ $title }</b> · { $book }, not begun yet.
games-running =
    🎲 <b>{ $title }</b> · { $book }, { $phase }, until { $until }.{ $owed ->
        [0] { "" }
        [one] { " " }⏰ One choice awaits you.
       *[other] { " " }⏰ { $owed } choices await you.
    }

## Rooms

held-which-room = Which room should this message go to?
held-which-hunt = You hunt in several games tonight: open the one you mean.
held-looks-like-an-order = That looks like an order, but I have not counted it. /me reopens your choices and their buttons.
held-not-sent = <i>Nobody has been sent your message yet.</i>
held-discarded = Message forgotten: nobody will read it.
button-send-to = 💬 Send to: { $room }
button-discard = 🗑 Do not send
button-vote-in-public = 🗳 Vote in public: { $target }
button-mute = { $muted ->
        [1] 🔔 Unmute: { $room }
       *[0] 🔕 Mute: { $room }
    }
toast-muted = { $muted ->
        [1] { $room }: you will no longer get its messages.
       *[0] { $room }: you will get its messages again.
    }
held-unknown-reply = The message that you are answering leads to no room that is open to you: nothing was sent.
held-dropped = ⚠️ I keep only { $most } messages waiting. The oldest, “{ $text }”, will not be sent to anyone.
relayed = { $sign } Message sent to: <b>{ $room }</b>.
relayed-and-remembered = { $sign } Message sent to: <b>{ $room }</b>. The next ones go there too, marked with this sign. After 10 quiet minutes, or if someone writes to you from elsewhere, I will ask again.
sent-bare = Here, text goes without its formatting and its links.
edit-not-sent = Nobody will see that edit, and it changes nothing. Send a new message.
button-write-to-mj = 🎩 Write to the MJ
mj-line-open = 🎩 <b>Write your question here</b>, within 10 minutes: only the MJ will read it. The console itself is for the MJ alone.
which-mj = 🎩 Which game’s MJ do you want to write to? Nothing has been sent yet.
