# Voting, by a tap or in words.

button-blank = ⚪️ Blank
button-ready = ⏩ Ready
button-vote-here = 🗳 Vote from here
toast-voted = { $target ->
        [none] Vote withdrawn.
        [blank] Blank vote recorded.
       *[other] Vote recorded { $verb ->
            [elect] for
           *[other] against
        } { $target }.
    }
toast-forbidden-vote = A vote against { $who } is forbidden to you: your ballot would be a blank all day. Tap that name again to cast it anyway.
toast-ready = { $ready ->
        [1] Noted. If all the living do the same, we move on. Nobody sees who is ready.
       *[0] Noted: you want more time.
    }
ask-vote = I am not sure, so I have counted nothing. If that is a vote, tap your choice.
ask-edited-vote = An edited message does not count. If that is a vote, tap your choice.
ask-target = I am not sure, so I have counted nothing. If you are choosing a target, tap their name.
ask-validation = I am not sure, so I have validated nothing. Validate your choice of <b>{ $who }</b>? You cannot change it afterwards.
ask-forbidden-vote = ⚠️ <b>Your vote against { $who } is not counted.</b> It is forbidden to you: if you stand by it, your ballot is a blank all day, even if you change it.
forbidden-vote-looks-cast = In the group I answered it like any other vote, so as not to give you away. The board will show it only if you stand by it.
vote-is-void = 🚫 Your vote shows on the board, but it will count as a blank: a forbidden vote has voided your ballot for the day.
button-vote-anyway = Vote against { $who } anyway
button-change-nothing = ✖️ Change nothing
button-no-target = ↩️ Withdraw my target
button-validate-for-good = 🔒 Yes, validate
toast-nothing-changed = Understood: nothing changes.
refused-no-vote-to-withdraw = You have no vote to withdraw.
refused-not-your-question = That question is for someone else. To vote, use the board.
refused-question-closed = That question no longer needs an answer: nothing has changed.
edits-do-not-count = An edited message does not count. To vote or to target, send a new message.
hunt-is-private = A target counts only here, in private, and never in the group.
dead-do-not-speak = 🤫 The dead do not speak in the council, so I removed your message from “{ $title }”. /me says where you may talk.
dead-edit-too-old = 🤫 The dead do not speak in the council. If you have just edited an old message in “{ $title }”, delete it: it is too old for me to remove.
votes-none = No public vote on day { $day }.
history-heading = <b>· { $phase } ·</b>
history-order = ✦ { $title }: { $what }
