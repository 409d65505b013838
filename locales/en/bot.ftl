# The bot's own words: arrival, help and menus.

welcome-group = 👋 Hello! I am <b>Conseil</b>, a game master (MJ) for slow, forum-style werewolf games. The council meets here, secrets travel in private, and I keep the clocks.
lacks-heading = Buttons and commands are enough to play. As an admin I would do better:
lacks-reading = • As long as your messages do not reach me, “I vote #Name#” does not count, and lightning strikes nobody.
lacks-pinning = • Without the right to pin, the voting board gets lost in the thread (/status finds it).
lacks-deleting = • Without the right to delete, I cannot silence the dead, nor keep a night silent or a thread for its players.
lacks-nothing = I have all the rights I need.
button-new-game = 🎲 New game
button-add-to-group = ➕ Add me to a group
help-group =
    <b>Conseil</b> runs your werewolf game: by day you talk and vote here; by night, everything happens in private.

    /new: set a game up
    /begin: deal the cards (the host)
    { $reads ->
        [1] /vote Name: vote, as with the buttons or “I vote #Name#”
       *[0] /vote@{ $bot } Name: vote, as with the buttons
    }
    /unvote: withdraw your vote
    /status: where the game stands
    /votes: all of today’s votes (/votes 2 for day 2, /votes Name for one player)
    /posts Name: reread their posts, in private
    /rules: the rules (/rules card for one card)
    /chronicle, /stats: after the game

    The host and the admins: /pause, /resume, /extend 12h, /replace, /kick, /host, /stop, /language, /settings.
    In private: /me, /testament, /away.
help-private =
    I am <b>Conseil</b>, a game master for slow, forum-style werewolf games. To play, add me to a group and type /new, or tap “Join” under a sign-up.

    /me: what to do, what you missed, your card
    /posts Name, /votes Name: reread a player
    /testament: leave your orders in advance
    /away: declare an absence
    /games: your games
    /rules: the rules and the cards
    /language: your language
    /resign: leave a game
    /gm: write to the MJ, or your console if that is you
    /stats, /chronicle: your finished games
    /forget: erase your data

    If you have a secret room, what you write to me is passed on to it.
command-new = Set a game up
command-begin = Deal the cards
command-vote = Vote
command-unvote = Withdraw my vote
command-status = Where the game stands
command-votes = The votes of a day or of a player
command-rules = The rules and the cards
command-language = Change the language
command-help = How to play
command-me = What to do, what I missed, my card
command-testament = Leave my orders in advance
command-away = Declare an absence
command-games = My games
command-resign = Leave a game
ask-in-private = Ask me that in private.
answered-in-private = I have answered you in private.
button-open-chat = 💬 Open the chat
language-private = Which language should I write to you in?
language-group = Which language should I run this group’s games in?
language-set = Very well, I speak English.
rules-title = 📖 <b>{ $book }</b>
rules-shelf = 📚 Which book shall I open?
rules-card =
    🃏 <b>{ $name }</b>

    { $rule }

    <b>Side:</b> { $side }.
    <b>To win:</b> { $goal }
button-read-cards = 🃏 Read the cards in private
button-other-books = 📚 Other books
