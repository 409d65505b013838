# Running a game: pauses, extensions, substitutes, the host's role, and stopping.

command-pause = Pause the game
command-resume = Resume the game
command-extend = Extend the running phase
command-replace = Give a seat to a substitute
command-kick = Take someone off the list
command-host = Hand the host’s role over
command-stop = Stop the game

after-the-pause = { $length } after the game resumes
deadline-date = New deadline: { $until }.
deadline-left = Once the game resumes, at least { $length } will be left.
extend-menu = ⏳ How much longer?{ $grid ->
        [1] { " " }The deadline keeps its usual hour.
       *[0] { "" }
    }
extend-rounded = ⏳ The deadline keeps its usual hour, so adding { $length } means adding <b>{ $real }</b>.
button-extend = ✅ Confirm: { $length } more
extend-asked = ⏳ Extension asked for.
button-never-mind = ↩️ Change nothing
nothing-changed = Nothing has changed.
choose-kick = 🚪 Who comes off the list?
kicked = 🚪 <b>{ $who }</b> is off the list.
host-confirm = 🎩 { $fate ->
        [follows] <b>{ $who }</b> will be the MJ, and will see every card. { $mj } will lose the console
       *[closes] <b>{ $who }</b> will be the host, with no console: <b>the game will have no MJ any more</b>, and { $mj } will lose the console
    }{ $barred ->
        [1] , and cannot play in this game.
       *[0] .
    }
choose-replace = 🔁 Which seat goes to the first substitute? Its holder cannot come back.
choose-host = 🎩 Who becomes the host? For someone who is not playing, reply /host to one of their messages.
seat-chosen = Done: { $who }.
stop-confirm = Stopping the game is final: every card will be shown.
stop-confirmed = Stop confirmed.
button-stop = 🛑 Stop the game

announced-new-host = 🎩 <b>{ $who }</b> is now the game’s { $mj ->
        [1] MJ. The console is waiting in private: /gm.
       *[0] host.
    }
told-left-the-group = 🚪 You are no longer in the group “{ $title }”, but <b>your seat is kept</b>: ask to be invited back to follow the council. Until then, /vote and /status work here, and /resign frees your seat. With no sign of life, you will lose it in the end.
announced-signup-expired = 🕸 A week has gone by with no new player and no start, so I am putting the cards away. /new opens another game.

## What most of the living must agree to

motion-stop = 🛑 <b>Should the game stop?</b> It would be final, and every card would be shown. The living decide.
motion-pause = ⏸ <b>Should the game be paused again?</b> It would be for a month at most. The living decide.
motion-extend = ⏳ <b>Should we extend again?</b> The living decide.
motion-resume = ▶️ <b>Should the game resume?</b> The living decide.
motion-count = { $names_count ->
        [0] In favour: nobody. It takes { $needed } votes.
       *[other] In favour: { $names } ({ $names_count } of the { $needed } votes needed).
    }
button-agree = 👍 I am in favour
toast-motion = { $backs ->
        [1] Your vote is counted.
       *[0] Your vote is withdrawn.
    }

## Refusals

refused-extension-length = Give a length of { $most } days at most: /extend 12h, /extend 30min or /extend 2d.
refused-no-substitute = There is no substitute. People become one with the 🪑 button.
refused-deadline-moved = The deadline has changed since this message, so nothing was done. Type /extend again.
refused-not-on-the-list = That person is no longer on the list, or already holds a card.
refused-nobody-to-kick = { $stage ->
        [running] There is no substitute. For someone who holds a card, use /replace.
       *[other] There is nobody on the list.
    }
refused-bench-stays = Someone who plays does not choose the substitutes: only a host or an admin who is not playing can take one off.
refused-still-playing = Someone who plays can replace only a player who has resigned, or has been silent for a day and a night. { $who } has done neither.
refused-already-host = { $who } is the host already.
refused-mj-stays = Only the MJ, and admins who are not playing, can change the MJ.
