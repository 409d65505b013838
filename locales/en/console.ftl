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
told-side-changed = 🎩 <b>The MJ changes your side.</b> Yours from now on: { $side }. /me tells you how to win.
