# The journal of an MJ who does not play, and their alerts.

button-journal = 📖 The journal
button-players = 👥 The players
journal-phases = 📖 <b>The journal</b>: every order, die, result and cause, as the chronicle will tell them. Which phase?
journal-phase = 📖 <b>Journal</b> · { $phase }
journal-empty = Nothing to tell so far.
journal-players = 👥 Whose sheet do you want to see?
journal-at-risk = ⚠️ Resigned, or long silent: { $names }.
journal-free-orders = ✍️ Free-form order to settle before the phase ends: { $names }.
chronicle-dealt-by-hand = 🎩 The MJ chose the card of: { $names }.

## A player’s sheet

sheet-leads = 🎖 Leads the council.
sheet-lover = 💘 In love with { $who }.
sheet-seen = 👁 Last seen: { $at }.
sheet-unseen = 👁 I have noted no sign of life yet.
sheet-away = 🧳 Due back: { $until }.
sheet-resigned = 🏳️ Has resigned.
sheet-powers = <b>Uses left</b>
sheet-uses = • { $title }: { $count }
sheet-marks = <b>Marks</b>
sheet-testaments = <b>Testaments and standing answers</b>
sheet-orders = <b>Orders of this phase</b>
sheet-mark-on = on { $who }
sheet-mark-by = by { $who }
sheet-mark-until = { $moment ->
        [dawn] until dawn
        [dusk] until the verdict
       *[next-council] for the next council
    }
mark-mj = Death set by the MJ
mark-mj-votes = Votes added by the MJ
mark-lost-vote = Ballot lost with its target
mark-outlived = Has outlived their lover
mark-forfeit = Vote forfeited
mark-extra-vote = One more vote against them
mark-marked = Public mark
mark-blocked = Power blocked
mark-bitten = Bite
mark-prey = The hunt’s prey
mark-breathed-on = The Dragon’s breath
mark-scorched = Burn
mark-ruches-awaited = Invitation to the Ruches, to come
mark-inquiry = Inquiry under way
mark-bombed = Bomb
mark-stepped-in = Has stepped in
mark-empowered = Power strengthened
mark-probed = The Crâ’s target
mark-corpse = A corpse to raise
mark-drunk = Drunk
mark-zombie = Zombie
mark-attack = Attack
mark-healed = Healed
mark-saved-by-dragonnet = Saved by the dragonnet
mark-guard = The Sacrieur’s bond
mark-barrier = Guardian doll
mark-patch = The Sadida’s healing
mark-cure = The Eniripsa’s healing
mark-ward = Warding mask
mark-pack-shield = Shield against the hunt
mark-spell-shield = Shield against spells
mark-tag = Tag
mark-framed = False appearance
mark-protected = Protection
mark-guarded = Bodyguard
mark-won = Has won
mark-won-now = Wins at once
mark-fell-as = Card shown at death
mark-hammered = Majority reached against them
mark-banned = Barred from voting
mark-banned-always = Barred from voting for good
mark-hypnotised = Hypnosis
mark-riddle = Subject of the riddle
mark-wronged = Wrongly condemned
mark-code-word = 🔑 Code word
mark-must-defect = Must change sides
mark-evidence = The Procureur’s evidence
mark-ghost = Ghost
mark-given-up = A death that the ghost will not undo
mark-murder = Murder under way
mark-infection = Infection under way
mark-doomed = Dies at dawn
mark-assailant = Assault
mark-contaminated = Contamination
mark-turned = Has changed sides
mark-immune = Immunity
mark-friends = Pact of friendship
mark-borrowed-time = Living on borrowed time, as long as these live
mark-dictator = Dictateur
mark-decreed = Has issued a decree
mark-about-borrowed = by a borrowed power
mark-about-hunt = against the hunt
mark-about-attack = against attacks
mark-about-power = against powers

## Explaining a death

button-explain = 🔎 Explain { $who }’s death
explanation = <b>The MJ explains { $who }’s death</b> ({ $phase }):
explanation-gives-away = 🔓 <b>This gives away</b> the cause of this death{ $count ->
        [0] , and so perhaps a card in play.
       *[other] , and all that the ticked lines say: powers in play, cards, hidden votes.
    }
explanation-exposes = ⚠️ <b>It also gives away a secret of living players: { $names }.</b>
explanation-discreet = It names no living player.
explanation-choose = Tap a number to add or remove its line (⚠️: it names a living player).
button-publish-explanation = 📣 Publish in the group
explanation-sent = ✅ <b>Published in the group.</b>
    <blockquote>{ $text }</blockquote>
refused-nothing-to-explain = { $who } is alive: there is no death to explain.
refused-already-explained = This explanation has already been published.

## Alerts

told-alert-resigns = 🏳️ <b>{ $who } resigns.</b> The group does not know. If you do nothing, the rules apply at the next dawn or verdict: a substitute early in the game, or else lightning.
told-alert-stays = 👋 <b>{ $who }</b> has thought again, and stays in the game.
told-alert-silent = { $why ->
        [unheard] 🔕 No news of <b>{ $who }</b>, but I cannot hear the group: lightning will not strike.
       *[silent] 🔕 No news of <b>{ $who }</b>, whom I have just warned. Their seat is at stake after { $until }.
    }
told-alert-struck = ⚡️ Lightning has struck <b>{ $who }</b>, { $resigned ->
        [1] who had resigned.
       *[0] who gave no more sign of life.
    }
told-alert-order-waits =
    ⏳ <b>{ $who }’s free-form order</b> ({ $card }):
    { $text }

    If you have not settled it yet, the phase ends: { $until }. I will do nothing with it without you.
told-alert-bench = 🪑 <b>{ $who }</b> has come to the substitutes’ bench.
told-alert-seat-waits = ⚠️ Resigned, or long silent: <b>{ $who }</b>.
told-excused = 🎩 { $why ->
        [resigned] <b>The MJ sets your resignation aside</b>: you keep your seat. If you still want to leave, send /resign again.
       *[silent] <b>The MJ excuses your silence</b>: the count starts again. Send /away if you must be gone.
    }
act-excuse = 🙏 Excuse
    .told = The MJ excuses <b>{ $who }</b>.
    .ask = 🙏 Whom do you excuse?
    .sure = 🙏 <b>{ $who }</b>’s silence is counted from now, and their resignation, if any, is set aside.
button-excuse = 🙏 Excuse { $who }
button-call-substitute = 📣 Call for a substitute in the group
button-from-the-bench = 🪑 Choose from the bench
substitute-wanted = 🪑 <b>The MJ is looking for a substitute</b>, to take over a seat and its card in mid-game. Who will?
toast-substitute-wanted = The call is in the group, with no name. I will tell you if someone comes forward.
bench-empty = 🪑 The bench is empty.
bench-choose = 🪑 Who takes over <b>{ $who }</b>’s seat?
bench-confirm = 🪑 <b>{ $by }</b> takes over <b>{ $who }</b>’s seat, with its card and all that it was told. The group will be told, and the one replaced cannot come back.
bench-done = ✅ <b>{ $by }</b> has taken over <b>{ $who }</b>’s seat.
refused-seat-changed-hands = { $who }’s seat has changed hands since this message: nothing was done.
