# The table's customs.

## At the set-up and the sign-up

setup-page-customs = 🤝 Table customs
custom-silent_nights = Silent nights: { $value }
custom-players_only = Players only in the thread: { $value }
custom-last_words = Last words: { $value }
custom-open_rooms = Rooms published at the end: { $value }
rule-silent_nights = Silent nights: from the verdict until dawn, nobody writes in the game’s thread.
rule-players_only = Players only: onlookers may read the game’s thread, but not write in it.
rule-last_words = Last words: you may leave some in advance, and the group reads them when you die.
rule-open_rooms = Rooms published at the end: the chronicle will show all that was written in them, and by whom. Only the line to the MJ stays private.
customs-lack-deleting = ⚠️ Without the right to delete messages, I cannot silence anyone: I am counting on you.

## Silence

announced-silent-night = 🤫 Silence until dawn{ $deletes ->
        [1] : I remove whatever is written here.
       *[0] . I have no right to delete your messages, so I am counting on you.
    }
board-silent-night = 🤫 A silent night: nobody writes here before dawn.
board-players-only = 🤫 Only players write in this thread until the game is over.
customs-removed = 🤫 { $custom ->
        [silent_nights] Nights are silent in “{ $title }”, so I removed your message, and it counts for nothing. You can speak again at dawn.
       *[players_only] Only players write in the thread of “{ $title }” until the game is over, so I removed your message.
    }
customs-removed-text = Here it is, for later:
    <blockquote expandable>{ $text }</blockquote>

## Last words

button-last-words = 🪶 My last words
last-words-page = 🪶 <b>Your last words</b> in “{ $title }”. The group will read them when you die, whatever the cause, and never if you survive. Until then you can change them, and { $mj ->
        [1] only the MJ can see them.
       *[0] nobody sees them.
    }
last-words-none = You have left none.
last-words-left = ✅ “{ $text }”
button-write-last-words = { $again ->
        [1] ✍️ Rewrite them
       *[0] ✍️ Write them
    }
button-erase-last-words = 🗑 Erase them
write-last-words = ✍️ <b>Write your last words here</b> for “{ $title }”, in { $most } characters at most. I will show them to you before I keep them.
confirm-last-words = 🪶 When you die, “{ $title }” will read this:
    “{ $text }”
    .button = ✅ Keep these words
announced-last-words = 🪶 Last words from { $who }: “<i>{ $text }</i>”
told-last-words-back = 🪶 The group has read your last words. I am keeping them for your death, and /testament lets you change them.
refused-no-last-words = Nobody leaves last words at this table.
refused-last-words-too-late = Too late: last words are written while you live.

## Whatever a player writes for the table

words-wait = <i>Nothing is done yet: your message has not been passed on, nor counted as an order.</i>
refused-words-too-long = That is too long: { $count } characters, and { $most } is the most. Send me something shorter.
refused-words-not-media = I need plain text here, with no picture or file.

## Rooms opened after the game

rooms-will-open = 📖 At this table, the chronicle will publish all that is written in the rooms, with its authors’ names, even what is anonymous or erased during the game. Only the line to the MJ stays private.
chronicle-rooms = In the rooms
chronicle-room-line = <b>{ $who }</b>: { $text }
chronicle-room-media = 📎 <i>(attachment not kept)</i>
chronicle-rooms-empty = Nobody wrote anything there.
chronicle-rooms-erased = What was written there has been erased, along with the data of someone who asked for that.
