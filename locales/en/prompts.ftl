# Prompts. A power has a title and an `.ask`. It may have `.idle` (what silence does), `.chosen`
# (the order in words), `.button` (when it names nobody), and `.first` and `.next` (what to tap).

panel-title = ✦ <b>{ $title }</b>
panel-reminder = { $why ->
        [last-call] 🚨 <b>Last call!</b>
       *[early] ⏰ <b>I am still waiting for your choice.</b>
    }
panel-uses = { $count ->
        [one] You have a single use of it.
       *[other] You have { $count } uses of it.
    }
panel-answer = ✅ Your choice: <b>{ $what }</b>.
panel-sealed = 🔒 Your final choice: <b>{ $what }</b>.
panel-no-answer = You chose nothing.
panel-nothing = nothing
panel-testament = 📜 With no other order, I follow your testament: { $picks }.
panel-idle = If you do not answer, nothing happens.
panel-unvalidated = { $needed ->
        [1] ⚠️ <b>Not validated yet:</b> until you validate it, your target does not count.
       *[0] With no other order, this choice is validated at the deadline.
    }
panel-ally = { $sealed ->
        [1] 🔒 { $who }: { $what } (validated)
       *[0] 🎯 { $who }: { $what }
    }
panel-ally-silent = ▫️ { $who }: no target
panel-until = ⏳ Until { $until }
panel-closed = ⌛️ This is closed.
panel-next = So far: { $picks }. Who else?
panel-more = So far: { $picks }. Add a name, or tap “Done”.
panel-write = ✍️ <b>Write it to me now:</b> your next message will be your answer, and will go to no room.
panel-confirm = ❓ <b>{ $what }</b>: do you confirm? It will be final.
panel-confirm-forbidden = 🚫 A vote against <b>{ $what }</b> is forbidden to you: your ballot would be a blank all day. Do you confirm?
panel-confirm-nothing = ❓ Do you give it up? It will be final.
button-change = ✏️ Change
button-nothing-tonight = 💤 Nothing tonight
button-nothing-today = 💤 Nothing today
button-waive = Give it up
button-withdraw = 🗑 Withdraw
button-confirm = ✅ Confirm
button-done = ✅ Done
button-back = ↩️ Back
button-write = ✍️ Write…
button-answer-with = ✍️ It is my answer: { $title }
button-my-seat = 🃏 Where do I stand?
held-maybe-an-answer = What shall I do with this message?
toast-confirm = One more tap: “Confirm”.
toast-noted = Noted: { $what }.

## The powers of every book

power-elect = Electing the { -leader }
    .ask = Whom do you vote for? Your vote is { $manner ->
        [ballot] public
       *[asked] secret
    }.
    .idle = If you do not vote, it counts as a blank.
power-vote = The council’s vote
    .ask = Whom do you vote against? Your vote is public.
    .idle = If you do not vote, it counts as a blank.
power-testament-vote = Vote testament
    .ask = When the next council opens, I will vote in public, on your behalf, against the first of these names still alive (three at most). You can still change that vote.
power-target = The hunt
    .ask = Who must die tonight? Tap a name, or write “I target #Name#”.
    .idle = With no target, you leave it to your accomplices.
power-validate = Validating the target
    .button = 🔒 Validate my choice
power-testament-target = Target testament
    .ask = Unless you target someone first, shortly before the next hunt closes I will validate for you the first of these names still alive (three at most). Your accomplices will see this testament.
power-successor = Your succession
    .ask = A { -leader }’s last duty: who takes your office?
    .idle = If you do not answer, the office stays empty.
power-testament-successor = Succession testament
    .ask = You are the { -leader }. If you die, your office goes at once to the first of these names still alive. No hurry: /testament brings you back here.
power-shoot = The last shot
    .ask = You have one shot left. Who falls with you?
power-testament-shoot = Last shot testament
    .ask = If you die, your shot at once kills the first of these names still alive. No hurry: /testament brings you back here.
power-couple = The lovers
    .ask = Choose two players, yourself too if you fancy. They will find each other this evening, and neither will outlive the other.
    .idle = If you do not answer, there is no couple.
    .chosen = { $picks }
power-resign = Resigning
    .ask = At the next dawn or verdict, a substitute takes your seat. If there is none, or the game is too far on, lightning does. Until then you can change your mind.
    .button = 🏳️ I resign
    .chosen = to resign

## Words that make a private message look like an order

order-verbs = vote, target, validate, change my vote
panel-moved = ⤵️ <i>Asked again below.</i>
