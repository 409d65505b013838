# Prompts. A power has a title and an `.ask`. It may have `.idle` (what silence does), `.chosen`
# (the order in words), `.button` (when it names nobody), and `.first` and `.next` (what to tap).
# `.done` lists whom it has already reached, and `.dead` closes a testament that outlives its author.
# `.ask`, `.idle` and `.first` get the power's situation as $why.

panel-title = ✦ <b>{ $title }</b>
panel-reminder = { $why ->
        [last-call] 🚨 <b>Last call!</b>
        [count] 📊 <b>The vote is closed, and its ballots are on the board.</b> You can still act before the verdict.
       *[early] ⏰ <b>I am still waiting for your choice.</b>
    }
panel-uses = { $count ->
        [one] You have a single use of it.
       *[other] You have { $count } uses of it.
    }
panel-answer = ✅ Your choice: <b>{ $what }</b>.
panel-sealed = 🔒 Your final choice: <b>{ $what }</b>.
panel-no-answer = You chose nothing.
panel-was = ▫️ You had chosen: { $what }.
panel-by-testament = 📜 Your choice, by testament: <b>{ $what }</b>.
panel-void = 🚫 After a forbidden vote, your ballot counts as a blank today, whatever you choose.
panel-testament-unused = { $why ->
        [overridden] 📜 This choice comes before your testament ({ $picks }), which still stands for later.
       *[no-name] 📜 Your testament ({ $picks }) does not apply here.
    }
panel-gone = ⚠️ I can no longer choose { $picks }{ $all ->
        [1] : as it stands, this testament will not serve.
       *[0] .
    }
panel-forbidden = 🚫 You may not vote against { $picks }: if this testament comes to that, your ballot will be a blank all day.
panel-count = { $why ->
        [exactly] Choose { $count }.
        [any] You may choose several.
       *[most] You may choose up to { $count }.
    }
panel-paused = ⏸ The game is paused: when it resumes, you will have at least { $length } left.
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
panel-ally-testament = 📜 { $who }: { $what } (by testament, unless they choose otherwise)
panel-ally-silent = ▫️ { $who }: no target
panel-until = ⏳ Until { $until }
panel-closed = { $why ->
        [served] 📜 This testament has served: <b>{ $picks }</b>.
        [testament] 📜 You did not answer, so your testament stood as your order: <b>{ $picks }</b>.
        [overridden] ✖️ This testament is cancelled: your own hunting order replaced it.
        [no-name] ✖️ This testament did not serve: none of its names could be chosen.
        [barred] ✖️ This testament did not serve: you may not vote at this council.
        [hunt-closed] ✖️ This testament did not serve: the hunt had already closed.
        [unvalidated] ✖️ This target was never validated, so it did not count.
        [void] 🚫 After a forbidden vote, your ballot counted as a blank.
        [dropped] ✖️ A death cancelled this order.
        [dead] ✖️ Your death puts an end to it.
        [waiting] ⏸ This choice waits for as long as your death can be undone.
        [spent] ⌛️ This power is used up.
        [lost] ✖️ You no longer have this power, so this choice has no effect.
        [tonight] 🌙 This is your order for tonight. You can still change it below.
        [replaced] 🔁 This seat is no longer yours.
        [over] 🏁 The game is over.
       *[other] ⌛️ This is closed.
    }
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
button-done-before = { $who } ✓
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
    .ask = { $why ->
        [now] As you are away, I will vote for you right now
       *[other] When the next council opens, I will vote for you
    }, in public, against the first of these names still alive. You can still change that vote. During a declared absence, this testament serves at every council.
power-target = The hunt
    .ask = Who must die tonight? Tap a name, or write “I target #Name#”.
    .idle = { $why ->
        [alone] Nobody else hunts: with no target, there is no attack.
       *[other] With no target, you leave it to your accomplices.
    }
power-validate = Validating the target
    .button = 🔒 Validate my choice
    .chosen = { $picks_count ->
        [0] your choice is validated
       *[other] { $first }
    }
power-testament-target = Target testament
    .ask = Unless you target someone first, shortly before the next hunt closes I will validate for you the first of these names still alive.{ $why ->
        [alone] { "" }
       *[other] { " " }Your accomplices will see this testament.
    }
power-successor = Your succession
    .ask = A { -leader }’s last duty: who takes your office?
    .idle = If you do not answer, the office stays empty.
power-testament-successor = Succession testament
    .ask = You are the { -leader }. If you die, your office goes at once to the first of these names still alive. No hurry: /testament brings you back here.
power-shoot = The last shot
    .ask = You have one shot left. Who falls with you?
power-testament-shoot = Last shot testament
    .ask = If you die, unless by lightning, your shot at once kills the first of these names still alive. No hurry: /testament brings you back here.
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
