# Running a game: pauses, extensions, substitutes, the host's role, and stopping.

command-pause = Pause the game
command-resume = Resume the game
command-extend = Extend the running phase
command-replace = Give a seat to a substitute
command-host = Hand the host’s role over
command-stop = Stop the game

extend-menu = ⏳ How much longer?{ $grid ->
        [1] { " " }The deadline keeps its usual hour, so I round up to the next day.
       *[0] { "" }
    }
extend-asked = ⏳ Extension asked for: { $length }.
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
announced-signup-expired = 🕸 A week has gone by with no new player and no start, so I am putting the cards away. /new opens another game.
told-left-the-group = 🚪 You are no longer in the group “{ $title }”, but <b>your seat is kept</b>: ask to be invited back to follow the council. { $stage ->
        [running] Until then, /vote and /status work here, and /resign frees your seat. With no sign of life, you will lose it in the end.
       *[other] If you no longer want to play, /resign takes you off the list.
    }

## What most of the living must agree to

motion-stop = 🛑 <b>Should the game stop?</b> The living decide.
motion-pause = ⏸ <b>Should the game be paused again?</b> The living decide.
motion-resume = ▶️ <b>Should the game resume?</b> The living decide.
motion-extend = ⏳ <b>Should we add another { $length }?</b> The living decide.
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
refused-no-substitute = There is no substitute. People become one with the 🪑 button under the game’s sign-up.
refused-still-playing = Someone who plays can replace only a player who has resigned, or has been silent for a day and a night. { $who } has done neither.
refused-already-host = { $who } is the host already.
refused-mj-stays = Only the MJ, and admins who are not playing, can change the MJ.
