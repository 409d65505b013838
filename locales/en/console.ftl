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
act-write = ✉️ Write to…
    .ask = ✉️ Whom do you want to write to?
    .next = ✉️ Write me your message for <b>{ $who }</b>. I will show it to you before I send it.
    .sure = ✉️ <b>Shall I send this to { $who }, in private?</b>
    .send = 📤 Send to { $who }
    .sent = ✅ <b>Sent to { $who }, in private.</b>
act-kill = ☠️ Kill
    .ask = ☠️ Who dies on the spot?
    .sure = ☠️ <b>{ $who }</b> dies now, by your hand.
act-doom = ⌛ Kill in secret
    .ask = ⌛ Who dies at the next dawn, or the next verdict?
    .sure = ⌛ <b>{ $who }</b> will die at the next dawn or verdict, with no cause given. Until then you may reprieve them.
act-reprieve = 🕊 Reprieve
    .ask = 🕊 Whom do you reprieve?
    .sure = 🕊 <b>{ $who }</b> will not die by your hand.
act-revive = ✨ Revive
    .ask = ✨ Who comes back to life?
    .sure = ✨ <b>{ $who }</b> comes back, with their card and all that they heard among the dead.
act-card = 🃏 Change a card
    .ask = 🃏 Whose card changes?
    .next = 🃏 Which card for <b>{ $who }</b>?
    .sure = 🃏 The card of <b>{ $who }</b> becomes: <b>{ $what }</b>, with its powers unused.
act-swap = 🔁 Swap two cards
    .ask = 🔁 Whose card is swapped?
    .next = 🔁 With whom does <b>{ $who }</b> swap?
    .sure = 🔁 <b>{ $who }</b> and <b>{ $what }</b> swap their cards and their sides. The powers come unused.
act-side = 🔀 Change a side
    .ask = 🔀 Whose side changes?
    .next = 🔀 Which side for <b>{ $who }</b>?
    .sure = 🔀 The side of <b>{ $who }</b> becomes: <b>{ $what }</b>. Their card stays.
act-crown = 👑 Crown
    .ask = 👑 Who becomes Dictateur?
    .sure = 👑 <b>{ $who }</b> becomes Dictateur.
act-end = ⏭ End the step
    .sure = ⏭ { $step ->
        [election] The vote closes
        [council] The vote closes
        [hunt] The hunt closes
        [late] Dawn breaks
        [rest] Night falls
       *[other] The result falls
    } now, with the orders given so far.
