# When Telegram, or a group, gets in the way.

refused-overtaken = This order reached me after a more recent one: the more recent one counts.
missed-letters = 📬 I could not write { $where ->
        [group] here
       *[private] to you
    } for a while. Here is what you missed.
told-bot-removed = ⏸ I have been removed from the group “{ $title }”, so the game is paused. Have me added back, then type /resume there. If I am not back by { $until }, I will stop the game, with no winner.
told-bot-removed-from-signup = 🚪 I have been removed from the group “{ $title }”, so the game cannot begin. Have me added back. If it has not begun by { $until }, I will cancel the sign-up.
told-bot-is-back = 👋 I am back in the group “{ $title }”. The game stays paused until /resume is typed there, or until { $until } at the latest.
told-bot-never-returned = 🛑 I was not added back to the group “{ $title }”, so the game ends here, and counts in no statistics.
told-resumed = ▶️ <b>The game in “{ $title }” resumes.</b> Next deadline: { $until }. /me shows your card and your choices again.
announced-deserted = 🕸 Nobody gives any sign of life, so I am stopping the game: it counts in no statistics.
announced-outage = 🔌 <b>An outage cut me off from you</b> between { $at } and { $until }. A vote or an order given in that time may have been lost: check your vote on the board (/status), and your choices in private (/me).
told-check-orders = 🔌 An outage cut me off from “{ $title }” between { $at } and { $until }. If you gave an order in that time, it may have been lost: check your choices and their deadlines with /me.
refused-admin-unchecked = Telegram did not tell me whether you are an admin of this group, so I did nothing. Try again in a moment.
refused-silence-unproven = I cannot hear what is said in this group, so nothing shows that { $who } is silent. Someone who plays can then only replace a player who has resigned.
letter-delayed = 📬 One of my messages is not getting through. I am keeping it, and will try again. Meanwhile, { $where ->
        [group] /status shows where the game stands.
       *[private] /me shows all that you know, and your choices.
    }
letter-lost = 📭 { $count ->
        [one] One of my messages is missing here: Telegram refused it.
       *[other] { $count } of my messages are missing here: Telegram refused them.
    } { $where ->
        [group] /status, /votes and /chronicle have what matters.
       *[private] /me shows all that you know, and your choices.
    }
file-delayed = 📎 I cannot get { $name } through to this chat. I will try again; if files are not allowed here, ask me for it in private.
file-lost = 📎 The file { $name } is missing here: Telegram refused it.
refused-bot-is-out = I am no longer in this group: add me back before resuming the game.
