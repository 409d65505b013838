# The console of an MJ who does not play, and what the players hear of its use.

announced-narration = 🎩 { $text }
announced-mj-strikes = 🎩 The MJ has so decided:
announced-revived = ✨ <b>{ $who }</b> comes back to life.
announced-cut-short = ⏭ The MJ moves the clock on{ $step ->
        [hunt] : the hunt is closed, and the night ends { $until }.
       *[other] .
    }
announced-fault = ⏸ <b>An error of mine forces me to pause the game.</b> Nothing that I confirmed is lost, and the clocks are stopped. Tell whoever runs me (game <code>{ $game }</code>), then type /resume.
told-mj-writes = 🎩 <b>The MJ writes to you:</b> { $text }
told-you-are-back = ✨ <b>You are alive again</b>, with your card. You may speak in the group once more.
told-card-changed = 🎩 <b>The MJ changes your card.</b> Here is the new one.
told-pack-left = 🚪 <b>{ $who }</b> is no longer on your side: the MJ has so decided.
told-side-changed = 🎩 <b>The MJ changes your side.</b> Yours from now on: { $side }. /me tells you how to win.

## The console

command-gm = Write to the MJ, or open the console
told-console-opens = 🎩 <b>The game in “{ $title }” begins, and you are its MJ.</b> I keep the clocks and apply the rules; your console shows you everything, and lets you step in when you wish. /gm opens it again.
told-console-closes = 🎩 The game in “{ $title }” is over, and your console closes. The ending and the chronicle are in the group. Thank you for running it!
told-free-order =
    ✍️ <b>Free-form order from { $who }</b> ({ $card }):
    { $text }

    It is yours to settle, from the console. The order may still change until the deadline.
told-free-order-withdrawn = ✍️ <b>{ $who }</b> ({ $card }) gives no order this time.
mj-unreachable = 🎩 Before you begin, open our private chat: that is where I keep your MJ’s console.
mj-reachable = 🎩 Good, your console will arrive here. Go back to the group to begin the game.
button-console = 🎩 Open the console
console-title = 🎩 <b>The MJ’s console</b> · “{ $title }”, { $phase }
console-until = ⏳ Next deadline: { $until }.
console-seat = <b>{ $who }</b>: { $card } · { $side }
console-done = ✅ Done, and the chronicle will say so.
console-stale = The game has moved on since this screen: nothing was done. Here is the console as it stands.
console-changed = What follows is no longer what you read, so nothing was done. Read it again before you confirm.
console-already = That is already done, and I have not done it again.
console-last = ↩️ Last act, which can still be undone: <i>{ $what }</i>
console-votes = 🗳 At the next count: { $what } against <b>{ $who }</b>.
console-die = 🎲 The die with { $faces } faces shows: <b>{ $number }</b>.
forecast-final = ⚠️ This closes the step, and cannot be undone.
forecast-election = ⚠️ The election goes on: if it chooses someone, the office will be theirs.
forecast-count = { $hidden ->
        [1] This game’s count may hide votes, so the group will not know until the chronicle.
       *[0] The group will learn of it with the verdict, and not before.
    }
forecast-ending = ⚠️ { $when ->
        [now] <b>This ends the game, for good.</b>
        [soon] <b>This ends the game</b> once the dead have made their last choices, unless those turn things round.
       *[later] <b>If nothing changes until then, this death will end the game.</b>
    } Victory to: { $winner }.
forecast-nobody = nobody
forecast-goes-on = { $hunters ->
        [0] ⚠️ <b>Nobody will be left to hunt at night.</b> The game goes on for now, but may end as early as the next dawn or verdict.
       *[1] ▶️ The game goes on.
    }
forecast-group = 📣 <b>The group will read:</b>
    <blockquote>{ $text }</blockquote>
forecast-unseen = 🤫 { $board ->
        [1] Nothing will be announced to the group, but its board may change.
       *[0] Nothing will be announced to the group.
    }
forecast-private = ✉️ <b>In private:</b>
forecast-nobody-told = Nobody will be told in private.
forecast-told = <i>To { $names }:</i> { $text }
forecast-dealt = 🃏 Your new card: <b>{ $card }</b> · { $side }.
forecast-onlookers = 👁 These secrets will also be read by: { $names }.
button-end-game = ⚠️ Confirm, and end the game
console-orders = 📝 Orders
console-orders-title = 📝 <b>Orders</b> · { $phase }{ $count ->
        [0] : none so far.
       *[other] { "" }
    }
console-awaited = … { $title }: <i>no answer yet</i>
console-rooms = 💬 Rooms
console-rooms-title = 💬 { $count ->
        [0] Nobody has spoken in a room yet.
       *[other] Which room do you want to read back?
    } { $on ->
        [1] All that is said there reaches you here, live.
       *[0] The live feed is off.
    }
console-room = 💬 <b>{ $room }</b>
console-line = <b>{ $who }</b>: { $text }
button-listen = { $on ->
        [1] 🔕 Turn the live feed off
       *[0] 🔔 Listen live
    }
button-refresh = 🔄 Refresh
button-earlier = ⏪ Earlier
button-do-it = ✅ Confirm
button-other-reader = ↪️ Someone else
button-the-group = 📣 The whole group
button-as-mj = 🎩 As MJ of “{ $title }”
draft-for-whom = 🎩 <b>Who is this message for?</b> Nobody has read it yet.
draft-changed = That message has changed since this screen, so nothing was sent. Here is its latest version.
refused-mj-text-only = As MJ, you can only give me text to pass on: nothing was sent.
refused-seated-mj = You are on the list of players, and an MJ sees every card. Leave the list first.
refused-not-mj = The console is for an MJ who does not play. The host makes that choice when setting the game up.

act-narrate = 📣 Narrate
    .next = 📣 Write me what the group should read. I will show it to you before I send it.
    .sure = 📣 <b>Shall I send this to the group?</b>
    .send = 📣 Send to the whole group
    .sent = ✅ <b>Sent to the group.</b>
    .told = The MJ narrates: { $who }
act-write = ✉️ Write to…
    .ask = ✉️ Whom do you want to write to?
    .next = ✉️ Write me your message for <b>{ $who }</b>. I will show it to you before I send it.
    .sure = ✉️ <b>Shall I send this to { $who }, in private?</b>
    .send = 📤 Send to { $who }
    .sent = ✅ <b>Sent to { $who }, in private.</b>
    .told = The MJ writes to <b>{ $who }</b>: { $what }
act-kill = ☠️ Kill
    .ask = ☠️ Who dies on the spot?
    .sure = ☠️ <b>{ $who }</b> dies now, by your hand.
    .told = The MJ kills <b>{ $who }</b>.
act-doom = ⌛ Kill in secret
    .ask = ⌛ Who dies at the next dawn, or the next verdict?
    .sure = ⌛ <b>{ $who }</b> will die at the next dawn or verdict, with no cause given. Until then you may reprieve them.
    .told = The MJ dooms <b>{ $who }</b>.
act-reprieve = 🕊 Reprieve
    .ask = 🕊 Whom do you reprieve?
    .sure = 🕊 <b>{ $who }</b> will not die by your hand.
    .told = The MJ reprieves <b>{ $who }</b>.
act-revive = ✨ Revive
    .ask = ✨ Who comes back to life?
    .sure = ✨ <b>{ $who }</b> comes back, with their card and all that they heard among the dead.
    .told = The MJ revives <b>{ $who }</b>.
act-card = 🃏 Change a card
    .ask = 🃏 Whose card changes?
    .next = 🃏 Which card for <b>{ $who }</b>?
    .sure = 🃏 The card of <b>{ $who }</b> becomes: <b>{ $what }</b>, with its powers unused.
    .told = The MJ changes the card of <b>{ $who }</b>: { $what }.
act-swap = 🔁 Swap two cards
    .ask = 🔁 Whose card is swapped?
    .next = 🔁 With whom does <b>{ $who }</b> swap?
    .sure = 🔁 <b>{ $who }</b> and <b>{ $what }</b> swap their cards and their sides. The powers come unused.
    .told = The MJ swaps the cards of <b>{ $who }</b> and <b>{ $what }</b>.
act-side = 🔀 Change a side
    .ask = 🔀 Whose side changes?
    .next = 🔀 Which side for <b>{ $who }</b>?
    .sure = 🔀 The side of <b>{ $who }</b> becomes: <b>{ $what }</b>. Their card stays.
    .told = The MJ changes the side of <b>{ $who }</b>: { $what }.
act-crown = 👑 Crown
    .ask = 👑 Who becomes Dictator?
    .sure = 👑 <b>{ $who }</b> becomes Dictator.
    .told = The MJ crowns <b>{ $who }</b>.
act-end = ⏭ End the step
    .sure = ⏭ { $step ->
        [election] The vote closes
        [council] The vote closes
        [hunt] The hunt closes
        [late] Dawn breaks
        [rest] Night falls
       *[other] The result falls
    } now, with the orders given so far.
    .told = The MJ ends the running step.
act-order = 📝 Give an order for…
    .ask = 📝 For whom?
    .next = 📝 Which order do you give for <b>{ $who }</b>? Those still missing begin with “…”.
    .sure = 📝 <b>Shall I take this order for { $who }?</b> It does not count as a sign of life.
    .send = 📝 Give this order for { $who }
    .sent = ✅ <b>Order given for { $who }.</b>
    .told = The MJ gives an order for <b>{ $who }</b>.
order-for = 📝 <b>{ $title }</b>, for <b>{ $who }</b>
order-standing = Their order as it stands: { $what }.
order-picked = Picked so far: { $picks }.
order-type = Write me the order. I will show it to you before I take it.
button-give-order = ✅ Give this order
button-type-order = ✍️ Type it
button-no-order = 🚫 Nothing, or withdraw theirs
act-votes = 🗳 Add or remove votes
    .ask = 🗳 Against whom?
    .next = 🗳 How many votes more, or fewer, against <b>{ $who }</b>?
    .sure = 🗳 <b>{ $what }</b> to the votes against <b>{ $who }</b>, at the council’s next count. A total never goes below zero.
    .told = The MJ counts { $what } against <b>{ $who }</b>.
act-leader = 🎖 Name the { -leader }
    .ask = 🎖 Who becomes { -leader }?
    .sure = 🎖 <b>{ $who }</b> becomes { -leader } at once. No heir is awaited any more.
    .told = The MJ names <b>{ $who }</b> { -leader }.
act-couple = 💘 Form the couple
    .ask = 💘 Who falls in love?
    .next = 💘 With whom does <b>{ $who }</b> fall in love?
    .sure = 💘 <b>{ $who }</b> and <b>{ $what }</b> are in love. No card will form another couple.
    .told = The MJ makes lovers of <b>{ $who }</b> and <b>{ $what }</b>.
act-refund = ♻️ Give a use back
    .ask = ♻️ Who gets a use back?
    .next = ♻️ Of which power of <b>{ $who }</b>?
    .sure = ♻️ <b>{ $who }</b> gets one use back: <b>{ $what }</b>.
    .told = The MJ gives <b>{ $who }</b> a use back.
act-win = 🏆 Declare a winner
    .ask = 🏆 Who wins?
    .sure = 🏆 You give the victory to: <b>{ $who }</b>. The game will count in /stats.
    .told = The MJ ends the game. Victory to: <b>{ $who }</b>.
act-roll = 🎲 Roll a die
    .ask = 🎲 How many faces?
    .next = 🎲 Who sees this die with { $who } faces?
    .sure = 🎲 I roll a die with <b>{ $who }</b> faces, <b>{ $what }</b>. The chronicle will keep the result.
    .told = The MJ rolls a die with { $who } faces, { $what }.
roll-public = before the group
roll-private = in secret
act-undo = ↩️ Undo the last act
    .sure =
        ↩️ <b>Shall I undo this, and all that followed from it?</b>
        <i>{ $what }</i>
        Orders given since still stand, if they are still possible. What has been read, among the dead too, is not forgotten.
    .told = The MJ takes an act back: <s>{ $what }</s>

acts-lives = ☠️ Life and death
    .ask = ☠️ <b>Life and death.</b> Each act shows you its effects before you confirm.
acts-roles = 🃏 Cards and roles
    .ask = 🃏 <b>Cards and roles.</b> Each act shows you its effects before you confirm.
acts-rulings = ⚖️ Arbitrate
    .ask = ⚖️ <b>Arbitrate</b>: an order for someone, votes at the council, a die.
acts-endings = 🏁 Bring to an end
    .ask = 🏁 <b>End</b> the step, or the game. Neither can be undone.
