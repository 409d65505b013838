# Between two games.

button-tell-me = 🔔 Tell me of the next game
will-be-told = 🔔 Noted: I will write to you here, once, as soon as “{ $title }” opens its next sign-up.
button-stop-waiting = 🔕 Do not tell me
no-longer-waiting = 🔕 Noted, I will not tell you.
signup-is-open = 🔔 The sign-up is open in “{ $title }”: <b>{ $book }</b>. The pace and the rules are posted in the group.
refused-too-many-waiting = { $most } people are already waiting for the next game, and I cannot tell any more.
button-play-again = 🔁 Play again, same set-up
refused-set-up-is-gone = I no longer have that game’s set-up. /new prepares another.
button-earlier-games = 📜 Earlier games
earlier-games = 📜 Which game’s chronicle shall I fetch?
earlier-games-too = All the games in my archives:
earlier-games-only = 📜 The chronicle of the current game waits for its end. Here are the earlier ones:
earlier-game = { $date } · { $book }
earlier-game-date = d MMM, HH:mm
refused-chronicle-is-gone = That game is no longer in my archives, which go back { $days } days.
