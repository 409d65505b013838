# The council's board.

board-title = 📋 <b>{ $phase }</b>{ $step ->
        [election] { " " }· electing the { -leader }
        [drawn] { " " }· introductions
        [council] { " " }· the council
        [eve] { " " }· vote closed
        [dusk] { " " }· vote closed
        [evening] { " " }· evening falls
        [rest] { " " }· over, and no council
        [over] { " " }· game over
       *[other] { "" }
    }
board-leader = 🎖 { -leader }: { $who }{ $votes ->
        [1] { "" }
       *[other] { " " }(whose ballot counts { $votes })
    }
count-row = { $target ->
        [blank] ⚪️ Blank
       *[other] 🗳 <b>{ $target }</b>
    } ({ $votes }) ← { $names }
count-weighted = { $who } ×{ $votes }
count-extra = { $votes } from the start
count-score = <b>{ $who }</b> { $votes }
count-totals = 📊 { $scores }
board-blanks-prevail = ⚪️ <b>As things stand, nobody is condemned:</b> too many ballots are blank or missing.
board-closed = <i>This board is closed. The current one is further down.</i>
board-copy = 🗒 <i>A copy of the board, made { $at }. It is not kept up to date.</i>
button-withdraw-vote = ↩️ Withdraw
time-of-a-vote = EEE HH:mm
votes-changes = <blockquote expandable><b>Each vote, in order</b>
    { $lines }</blockquote>
board-silent = <i>No vote yet: { $names }</i>
board-hidden-votes = <i>These are the public ballots: the final count may differ from them.</i>
board-living = 👥 Alive ({ $names_count }): { $names }
board-dead = ☠️ { $who }: { $card }
board-dead-side = ☠️ { $who }: { $side }
board-fallen = ☠️ { $who }
board-until = ⏳ { $step ->
        [election] Vote closes
        [drawn] The day ends
        [council] Vote closes
        [eve] Result
        [dusk] Verdict
        [hammer] Vote closes, at the latest
        [evening] Nightfall
        [rest] Nightfall
       *[hunt] Dawn
    }: { $until }
board-hammer = 🔨 <b>{ $votes } votes</b> against one name, or { $votes } blank votes, close the vote at once.
board-hammer-testaments = Ballots cast by testament ({ $names }) do not count towards it.
board-paused = ⏸ The game is paused.
board-how = Tap a name, or write “I vote #Name#”. You can change your mind { $hammer ->
        [1] while the vote is open
       *[0] until the end
    }. “Ready” shortens the day if everyone taps it.
board-how-deaf = Tap a name, or type <code>/vote@{ $bot } Name</code>. As long as your messages do not reach me, a vote in plain words does not count here. “Ready” shortens the day if everyone taps it.
board-how-unseen = { $manner ->
        [secret] The vote is secret: your ballot is waiting in our private chat.
        [talk] There is no vote today.
       *[drawn] The { -leader } will be drawn by lot.
    } “Ready” shortens the day if everyone taps it.
board-how-night = Done for tonight? Tap “Ready”, whatever your card: if everyone does, the night moves on.
