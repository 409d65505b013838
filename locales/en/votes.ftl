# Voting, by a tap or in words.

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
