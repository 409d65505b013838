# A player's own affairs.

which-game = <i>“{ $title }”</i>
recap-takes-over = 🔁 <b>A seat has come free: you now play under the name { $who }.</b> Here is its card, and all that it was told.
recap-seat = { $life ->
        [alive] 🙂 You play under the name <b>{ $who }</b>, and you are alive.
       *[dead] ☠️ You played under the name <b>{ $who }</b>.
    }
recap-turned = 🔄 <b>You have changed sides:</b> you now play for { $side }.
recap-power-lost = 🔌 <b>You no longer have this card’s power.</b>
recap-rule-as-dealt = What your card says, apart from what belongs to its old side: { $rule }
recap-hunts = Each night you take part in choosing the victim.
recap-lover = 💘 Your lover: <b>{ $who }</b>. That goal holds only if you are of one side; otherwise you win only together, as the last two alive.
recap-spent = ⌛️ Already used up: { $names }.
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
button-owed = ⏰ Before you go: { $title }
testament-menu = 📜 <b>Your testaments</b> for “{ $title }”: orders left in advance, which I follow if you are not there. Which one shall I open?
testament-left = ✅ { $title }: <b>{ $what }</b>
absence-menu = 🧳 Until when are you away from “{ $title }”? I will tell the group, and lightning will spare you until then.
absence-noted = 🧳 You are away until { $until }. The group has been told. I will not send you the choices that close before you are back; /me still offers them.
absence-over = 👋 Welcome back! The group has been told.
button-until = until { $until }
button-back-again = 👋 I am back
button-still-here = 👋 I am here
toast-here = There you are! The lightning can wait.
games-signup = 🎲 <b>{ $title }</b> · { $book }, not begun yet.
games-running =
    🎲 <b>{ $title }</b> · { $book }, { $phase }, { $paused ->
        [1] paused
       *[0] until { $until }
    }.{ $owed ->
        [0] { "" }
        [one] { " " }⏰ One choice awaits you.
       *[other] { " " }⏰ { $owed } choices await you.
    }
