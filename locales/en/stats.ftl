# Statistics, and being forgotten.

command-stats = Wins and rankings
command-forget = Erase my data
refused-no-stats = No statistics yet: I count only the games that were played to their end.
refused-no-such-player = { $count ->
        [0] Nobody has finished a game here under the name “{ $value }”.
       *[other] Several players are called “{ $value }”.
    } Anyone can type /stats me.
stats-group = 📊 <b>{ $count } finished { $count ->
        [one] game
       *[other] games
    }</b> in this group. Nights a game: { $rounds }.
stats-book = 📖 <b>{ $book }</b> ({ $count })
stats-wins = • { $name }: { $count } { $count ->
        [one] win
       *[other] wins
    }
stats-draws = • no winner: { $count }
stats-ranking = 🏆 <b>Ranking</b>, in wins out of games played
stats-rank = { $who }: { $won } of { $count }
stats-player =
    📊 <b>{ $who }</b>
    Games finished: { $count }. Won: { $won }. Ended alive: { $alive }.
stats-side = • with { $name }: { $won } { $won ->
        [one] win
       *[other] wins
    } of { $count }
refused-still-in-a-game = You are still part of the game in “{ $title }”. I can forget you once it is over.
forget-confirm = 🧽 If you confirm, I erase your settings and your statistics. In my archives, your name becomes “Anon” and the rooms of your games are emptied. This is final. Messages and files already sent stay in Telegram.
button-forget = 🧽 Erase everything
forgotten = Done: I know nothing about you any more. The last traces will leave my disk within { $minutes } minutes. Only the backups that whoever runs me may have made remain.
