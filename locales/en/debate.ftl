# Reading the debate back: /posts, a player's votes, and the grid.

command-posts = Reread a player’s posts
option-posts = Posts kept for /posts: { $value }
lobby-posts = 🔎 During the game, I keep what the players write here, edits included: anyone in the group can reread it with /posts.
button-read-back = 🔎 Reread the debate
button-all-players = 👥 The players
button-their-votes = 🗳 Their votes
button-their-posts = 💬 Their posts
button-vote-grid = 📊 Vote grid
debate-players = 🔎 <b>Reread the debate</b>
    { $kept ->
        [1] Tap a name to read their posts and their votes. The number is how many posts they have.
       *[0] Tap a name to see their votes, and those they received.
    }
debate-unknown-name = I cannot tell who “{ $value }” is at this table.
refused-nothing-to-read = You have no game to reread. To follow one without playing, tap “Reread the debate” under its board, in the group.
refused-not-a-reader = Only the group’s members can reread its debate{ $checked ->
        [1] .
       *[0] , and Telegram will not tell me whether you are one. Try again in a moment.
    }

## Posts

posts-title = 💬 <b>{ $who }</b> · { $count } { $count ->
        [one] post
       *[other] posts
    }
posts-with-word = 🔎 Only those with “{ $word }”
posts-none = No post to show.
posts-how-to-search = <i>To look for a word:</i> <code>/posts { $who } word</code>
posts-not-kept = In this game, I do not keep posts.
posts-erased = This game’s posts have been erased: someone asked to be forgotten.
posts-unread = ⚠️ The group’s ordinary messages do not reach me: I keep only those addressed to me. As an admin, I would read them all.
posts-were-unread = ⚠️ For a while, the group’s messages may not all have reached me: some may be missing.
posts-full = ⚠️ The game’s memory is full: since { $at }, I have kept neither their posts nor their edits.
time-of-a-post = EEE d MMM, HH:mm
day-in-short = D{ $day }{ $bis ->
        [1] bis
       *[0] { "" }
    }
post-heading = No. { $number } · { $time }
post-of-a-former-holder = before the substitution
post-forwarded = forwarded
post-lacks-its-first = ✏️ edit of a message that I had not kept
post-removed = <i>removed</i>
post-edited = ✏️ edited { $time }
post-versions-dropped = <i>Versions in between that are not kept: { $count }</i>
post-attachment = 📎 <i>{ $other ->
        [1] another attachment
       *[0] attachment
    }</i>
button-older-posts = ◀️ Older
button-newer-posts = Newer ▶️
button-all-posts = 💬 All their posts
button-remove-post = 🗑 { $number }
ask-post-removal = 🗑 <b>Remove your post no. { $number }?</b>
post-removal-explained = I erase all its versions, for good. Everyone will still see its time, and the word “removed”. This does not delete it from the group or from pages that I have already sent, and it cancels no vote.
button-confirm-post-removal = 🗑 Yes, remove it
button-keep-post = ↩️ Keep it
toast-post-removed = Post removed.
refused-not-your-post = You can only remove your own posts.
refused-post-already-removed = That post is already removed.
refused-word-too-long = That is too long for a search: a word or two, { $most } letters at most (fewer outside the Latin alphabet).

## Votes

votes-of-a-player = 🗳 <b>How { $who } voted</b>
votes-received = 🎯 <b>Votes received</b>
votes-none-so-far = None so far.
votes-not-cast = <i>Did not vote.</i>
votes-by-the-mj = <i>(entered by the MJ)</i>
votes-ballot-fell = <i>In the end, this ballot named nobody.</i>
votes-standing = { $open ->
        [1] Right now
       *[0] In the end
    }: { $count }
votes-no-voice = no votes
refused-no-such-voter = I cannot tell who “{ $value }” is at this table. Give a player, such as /votes { $example }, or a day, such as /votes { $most }.
grid-title = 📊 <b>Who voted for whom</b>
grid-empty = There has been no public vote yet.
grid-blank = (blank)
grid-name = Name
grid-result = Result
grid-key = <i>– no vote · † no longer alive</i>
grid-open = ⏳ { $day }: the vote is still open.
