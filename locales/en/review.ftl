# The MJ's review of each dawn and verdict.

rule-review = Review by an MJ who does not play: { $value ->
        [1] yes
       *[0] no
    }
rule-review_minutes = A review lasts { $value } min at most
lobby-review = 🔍 The MJ reviews each dawn and verdict before it is published, within { $length }, and may spare or add a death.
refused-review-needs-an-mj = The review needs an MJ who does not play. Become the MJ, or turn it off in the options (mj=yes, or review=no).

## What the players read

announced-under-review = 🔍 <b>Orders are closed.</b> { $step ->
        [late] The dawn
       *[dusk] The verdict
    } goes to the MJ first, as it always does, and will be out by { $until }.
announced-still-under-review = 🔍 That is the end of the MJ’s review: orders stay closed.
announced-review-switched = 🔍 { $answer ->
        [yes] From now on, the MJ reviews each dawn and verdict before it is announced.
       *[no] From now on, dawns and verdicts come out with no review.
    }
announced-pardoned = 🎩 The MJ lets <b>{ $who }</b> live.
board-under-review = 🔍 Orders are closed while the MJ reviews. { $step ->
        [late] Dawn
       *[dusk] Verdict
    }, at the latest: { $until }
refused-under-review = Orders are closed during the MJ’s review, so this one did not count. /status says when it ends.
chronicle-pardoned = The council condemns <b>{ $who }</b>, and the MJ grants a pardon.
chronicle-death-averted = 🕊 The MJ spares <b>{ $who }</b>, who would have died: { $cause }.

## What the MJ reads

mark-mj-spares = Sheltered by the MJ
button-review = 🔍 The review
console-under-review = 🔍 <b>Orders are closed: a result is waiting for your review.</b>
review-begins-now = ⏭ Orders close now, and the result comes to you for review.
review-title = 🔍 <b>{ $step ->
        [late] A dawn to review
       *[dusk] A verdict to review
    }</b> · { $phase }
review-until = No player knows any of this. If you do nothing, I will publish it by { $until }.
review-paused = ⏸ The game is paused: nothing will be published until it resumes.
review-hidden = 🤫 <b>Causes and secrets</b>
review-public = 📣 <b>The group will read</b>
review-ends-the-game = ⚠️ <b>This result ends the game.</b>
review-add-death = ⌛ Who else dies? The group will not be told the cause.
review-published = ✅ This result is published.
review-stale = This result has already been published, so nothing was changed.
review-changed = The result is no longer the one that you read, so nothing was done. Here it is now.
scene-too-late = The result has come out without this scene. You can still tell it to the group.
review-setting = 🔍 { $on ->
        [1] No result is waiting. Each dawn and verdict comes to you here first, and publishes itself after { $length }.
       *[0] Dawns and verdicts come out without you. With the review, you have { $length } to amend them.
    } If you change this, the group is told.
button-switch-review = { $on ->
        [1] Stop reviewing
       *[0] 🔍 Review each result
    }
button-amend = { $act ->
        [spare] 🕊 Spare { $who }
        [unspare] ↩️ Stop sparing { $who }
       *[reprieve] ↩️ Do not kill { $who }
    }
button-add-death = ⌛ Add a death
button-write-scene = 🎬 Write the scene
button-erase-scene = 🗑 Drop the scene
button-publish = { $ends ->
        [1] ⚠️ Publish, and end the game
       *[0] ✅ Publish
    }
refused-no-review = No result is waiting for a review, so nothing was done.
refused-review-unchanged = The review is already set that way.

act-scene = 🎬 The scene
    .next = 🎬 Write me the scene. The group will read it just before the result, in place of my own telling, even if the result publishes itself.
    .sure = 🎬 <b>Shall I keep this as the scene?</b> It replaces the last one, and goes out with the result.
    .send = 🎬 Keep it for the result
    .sent = ✅ <b>The scene is kept.</b> The group will read it when the result is published.
act-spare = 🕊 Spare
    .ask = 🕊 Who survives the next dawn or verdict?
    .sure = 🕊 Nothing will kill <b>{ $who }</b> at the next dawn or verdict. The group learns of it only if the council condemns them.
    .told = The MJ shelters <b>{ $who }</b> from the next dawn or verdict.
act-unspare = ↩️ Stop sparing
    .ask = ↩️ Who is no longer sheltered?
    .sure = ↩️ <b>{ $who }</b> is no longer sheltered.
    .told = The MJ no longer spares <b>{ $who }</b>.
act-publish = ✅ Publish
    .sure = ✅ The result comes out at once.
    .told = The MJ publishes the result.
act-review = 🔍 Set the review
    .ask = 🔍 Do you review each dawn and verdict?
    .sure = 🔍 The group will be told of this change.
    .told = { $who ->
        [yes] Results now go to the MJ first.
       *[no] Results no longer go to the MJ first.
    }
