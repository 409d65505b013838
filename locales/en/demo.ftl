## The demo's page

demo-tagline = The real bot, without Telegram
demo-skip = Skip to next event
demo-play = Play to the end
demo-halt = Take over
demo-seat = Phone of
demo-you = you
demo-computer = computer
demo-dead = out
demo-bot = bot
demo-tab-group = Group
demo-tab-private = Private
demo-group = The Tavern
demo-members = { $count } members
demo-private-of = private chat with { $who }
demo-pinned = Pinned message
demo-write = Message
demo-send = Send
demo-attach = Attach a picture or a file
demo-commands = Commands
demo-reply = Reply
demo-edit = Edit
demo-edited = edited
demo-react = React
demo-unveil = Reveal
demo-unfold = Unfold or fold
demo-cancel = Cancel
demo-close = OK
demo-photo = Picture
demo-download = Download
demo-latest = Go to the latest message
demo-copied = Copied.
demo-empty = Nothing yet. This is where you will get your card and give your secret orders.
demo-gone = The demo has stopped. Run “conseil demo” to play again.
demo-bad-file = This file is empty, or larger than the 20 MB that a bot can read.
demo-refused = { $kind ->
        [say] Telegram would refuse this message: it is empty or too long, or its picture is unreadable or too large.
        [edit] Telegram would refuse this edit: the text is empty or too long, or the message is gone.
        [react] That message is gone.
        [follow] This link leads out of the demo.
       *[tap] This button no longer answers.
    }
demo-notice-joined = { $who } joined the group
demo-notice-left = { $who } left the group
demo-notice-pinned = { $who } pinned a message

## What to do next

demo-hint-setup = Set the game up in the group (the 📎 paperclip sends a file), then open the sign-up: the computers will join by themselves.
demo-hint-join = You are { $who }; the others are computers. Tap ✋ in the group to play, or type /stop to set up a game of your own.
demo-hint-begin = Everyone is here: start the game with the button in the group, or type /begin.
demo-hint-vote = Your vote is awaited in the group: tap a name on the pinned board, or type “I vote” and a name.
demo-hint-answer = The bot is waiting for your answer in the private chat.
demo-hint-wait = Time only passes when you say so: skip to the next event.
demo-hint-dead = You are out. Watch the rest of the game, or pick up someone else’s phone.
demo-hint-borrowed = You are holding { $who }’s phone: you see their secrets, and can play in their place.
demo-hint-playing = The game is playing itself: a computer holds your seat too.
demo-hint-watching = The game is playing itself.
demo-hint-mj = You are the game master: type /gm in the private chat to see everything and step in, then skip to the next event.
demo-hint-over = That is the end. Type /new in the group to set another game up.

## What the people of the demo type

demo-type-new = /new { $book }
demo-type-language = /language { $code }
demo-type-me = /me
demo-type-testament = /testament
demo-type-order = I pick { $who }, and leave the details to the MJ.
demo-type-vote = { $way ->
        [1] I have a bad feeling about this. I vote #{ $who }#
        [2] Someone has to go. I vote #{ $who }#
        [3] No hard feelings, { $who }… I vote #{ $who }#
        [4] All things considered, I vote #{ $who }#
       *[0] I vote #{ $who }#
    }

## What a computer says of the player it suspects. None may read as an order.

demo-say-hunch = { $way ->
        [1] I have no proof, but I don’t trust { $who }.
        [2] Something is off about { $who }. I can’t say what.
       *[0] I have my doubts about { $who }. A hunch, nothing more.
    }
demo-say-accuses-me = { $way ->
        [1] You were quick to point at me, { $who }. What are you hiding?
        [2] { $who } is after me: an odd way to draw eyes elsewhere.
       *[0] Why me, { $who }? You’re the one who worries me.
    }
demo-say-crowd = { $way ->
        [1] Several of us doubt you, { $who }. Care to explain?
        [2] The case against { $who } looks sound to me.
       *[0] The more I think about it, the more I see why people distrust { $who }.
    }
demo-say-wronged = { $way ->
        [1] { $who } went after { $dead }, who was one of us. I haven’t forgotten.
        [2] Who wanted { $dead } gone? { $who } did. And look how that turned out.
       *[0] { $who }, you were wrong about { $dead }. An honest mistake?
    }
demo-say-accused = { $way ->
        [1] { $dead } suspected { $who }, and is no longer here to say so.
        [2] Read back a little: { $dead } had an eye on { $who }.
       *[0] What if { $dead } was right about { $who }?
    }
