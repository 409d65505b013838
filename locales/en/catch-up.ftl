# /me: catching up in one message.

catch-up-title = 🧭 <b>{ $phase }</b> · <i>“{ $title }”</i>
to-do = { $state ->
        [owed] 👉 <b>To do: { $title }</b>
        [answered] ✦ <b>{ $title }</b>
       *[optional] ✦ <b>{ $title }</b>, if you wish
    }
to-do-nothing = { $life ->
        [alive] 👌 <b>No choice is waiting for you just now.</b>
       *[dead] ☠️ <b>You are dead,</b> and no choice is waiting for you.
    }
to-do-testament = 📜 <b>To check: { $title }</b>
button-choice = { $owed ->
        [1] 👉 { $title }
       *[0] ✦ { $title }
    }
catch-up-news = 📰 <b>Since your last visit</b>
catch-up-no-news = 📰 Nothing new since your last visit.
catch-up-told = 🤫 <b>For your eyes only</b>
catch-up-no-votes = 📊 Nobody has voted yet.
catch-up-rest = 🗂 <b>The rest:</b> your seat, the dead, your card and what you learnt earlier.
catch-up-older = <i>Anything older is under “My whole game”.</i>
death-by-verdict = <i>Cause: the council’s verdict.</i>
death-at-night = <i>In the night, cause unknown.</i>
death-unexplained = <i>Cause not revealed.</i>
headline-narration = 🎩 The MJ made an announcement: read it in the group.
button-whole-game = 📖 My whole game
recap-told = 🤫 <b>All that you did and learnt in private</b>
recap-public = 📰 <b>What everyone saw</b>
card-under-spoiler = 🙈 Your card is under here. Tap it when nobody is looking.
time-zone = ZZZZ
