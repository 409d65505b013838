# Why something was refused. None of these may rest on a secret that its reader lacks.

## Orders

refused-game-over = This game is over.
refused-dead = The dead cannot do that.
refused-no-power = You do not have that power just now.
refused-spent = That power is used up.
refused-not-called = That power serves only when I ask you for it.
refused-wrong-time = This is not the time for that.
refused-too-late = Too late: the deadline has passed.
refused-final = Your choice is final.
refused-binding = This choice can still be changed, but not withdrawn.
refused-prompt-closed = That choice is no longer open. /me shows those that are.
refused-not-an-option = { $who } is not among the options.
refused-dead-target = { $who } is dead.
refused-not-oneself = That power cannot be aimed at yourself.
refused-twice-running = You cannot choose { $who } twice running.
refused-same-name = The names must differ.
refused-too-few = { $count ->
        [one] It takes one name.
       *[other] It takes { $count } names.
    }
refused-too-many = { $count ->
        [0] That order takes no name.
        [one] One name, no more.
       *[other] { $count } names at most.
    }
refused-hunt-closed = Tonight’s hunt is closed.
refused-no-target = Choose a target first.
refused-target-in-pack = { $who } is on your side.
refused-capitals = Your target and your validation count only IN CAPITALS. The buttons always work.
refused-text-only = This answer must be text: nothing was taken.
refused-no-public-vote = No public vote is open just now.
refused-no-ready = “Ready” does nothing just now.
refused-all-ready = Everyone is ready already: the deadline will not move again.
refused-paused = The game is paused already.
refused-not-paused = The game is not paused.
refused-motion-closed = That proposal is no longer being voted on.

## Absences and rooms

refused-not-away = You are not away.
refused-absence-length = An absence can last until { $until }, and no longer.
refused-absence-format = I did not understand that length. Try /away 2d, /away 36h or /away 28/12, or just /away.
refused-no-room = You have no room to write in just now, and no human MJ runs this game, so nobody got that message. /rules answers questions on the rules, and /me shows what you can do.
refused-room-closed = That room is not open to you just now: nothing was sent.
refused-words-only = That room takes only text: nothing was sent.
refused-forbidden-word = “{ $word }” cannot be written here: no player’s name, no card’s name, no date. Nothing was sent; find a way round.
refused-already-sent = That message has already gone.
refused-never-sent = That message was sent to nobody, and I no longer have it. Write it again.
refused-no-edit = { $room }: you cannot edit that message there. Its readers keep what they read.
refused-no-mj = The console is for an MJ who does not play, and your game has none: I run it, and nobody reads your questions. /rules describes the book and each card.
