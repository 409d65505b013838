# Special games: their file, their new cards, and what can be wrong with a file.

setup-special = 📎 Special game
special-how =
    📎 <b>A special game for “{ $title }”</b>

    It fits in one text file: your opening story, your house rules, your deck, your own cards. Here are two examples. Change the one you like, or keep it as it is, and <b>send it to me here</b>.
special-example = <b>{ $title }</b> · { $book }, { $mj ->
        [1] with an MJ who settles free-form orders.
       *[0] with or without an MJ.
    }
special-taken = ✅ File adopted for “{ $title }”.{ $mj ->
        [1] { " " }You are its MJ, and do not play.
       *[0] { "" }
    } { $stage ->
        [setup] Go back to the group, and tap “Open the sign-up”.
       *[signup] The group has been told.
    } Another file would replace this one.
special-wrong =
    ❌ { $line ->
        [0] <b>I cannot read this file.</b>
       *[other] <b>Line { NUMBER($line, useGrouping: 0) } of the file.</b>
    } { $cause }
    Nothing has changed: correct it, and send it again.
poster-special = ✨ Special game: <b>{ $title }</b>
poster-new-cards = 🆕 { $names_count ->
        [one] New card
       *[other] New cards
    }: { $names }.
rules-new-cards = 🆕 <b>This game’s new { $count ->
        [one] card
       *[other] cards
    }</b>
rules-new-card =
    🃏 <b>{ $card }</b> · { $side }
    { $rule }
announced-story = 📜 { $text }
free-order = { $question }
    Your order goes to the MJ, who will settle it.

refused-needs-an-mj = A card of this game gives free-form orders: it needs an MJ who does not play.
refused-nothing-to-set-up = This file is for a game that you are setting up, and you have none. Type /new in your group, then send it again.
refused-no-download = Telegram did not hand me this file. Send it again.

## What can be wrong with a file

refused-file-too-large = The file is larger than { $most } kB.
refused-file-not-toml = This is not valid TOML ({ $detail }). Text goes in straight quotes: name = "text".
refused-file-missing-key = The key “{ $key }” is missing.
refused-file-unknown-key = There is no key “{ $key }”.
refused-file-wrong-kind = “{ $key }” takes { $kind ->
        [text] text in quotes.
        [list] a list, in square brackets.
        [table] a table.
        [switch] true or false.
       *[number] a whole number.
    }
refused-file-too-deep = The file is nested more than { $most } levels deep.
refused-file-not-text = This is not a text file. Save it as plain text, with the extension .toml.
refused-file-too-long = “{ $key }” is longer than { $most } characters.
refused-file-empty = The file is empty.
refused-too-many-cards = { $most } new cards at most.
refused-card-name-taken = The name “{ $value }” is empty, or already that of a card or an order.
refused-no-such-limit = I cannot limit “{ $value }”.{ $names_count ->
        [0] { " " }This card has no power that is counted.
       *[other] { " " }Choose from: { $names }.
    }
refused-unknown-move = There is no move “{ $value }”.
refused-deck-two-couples = Only one card may make the couple.
refused-deck-no-room = The new cards do not fit in a deck for { $count } players.
refused-order-too-long = This order is too long: a thousand characters at most.
