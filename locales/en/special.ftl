# Special games: their file, their new cards, and what can be wrong with a file.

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
