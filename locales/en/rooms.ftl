# Writing in a room.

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
