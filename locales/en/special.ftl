# Special games: their file, their new cards, and what can be wrong with a file.

setup-special = 📎 Special game
special-how =
    📎 <b>A special game for “{ $title }”</b>

    It fits in one text file: your opening story, your house rules, your deck, your own cards and scenes. Here are three examples, then two whole books, in which you can invent powers and sides. Change the one you like, or keep it as it is, and <b>send it to me here</b>.
special-example = <b>{ $title }</b> · { $book }, { $mj ->
        [1] with an MJ who settles free-form orders.
       *[0] with or without an MJ.
    }
special-whole-book = <b>{ $book }</b> · the whole book, with all its sides and cards.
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
special-also-wrong = Also check { $lines_count ->
        [one] line
       *[other] lines
    } { $lines }.
special-unchanged = Nothing has changed: correct it, and send it again.
lobby-special = ✨ Special game: <b>{ $title }</b>
lobby-new-cards = 🆕 { $names_count ->
        [one] New card
       *[other] New cards
    }: { $names }.
lobby-many-new-cards = 🆕 { $count } new cards: /rules describes them.
rules-new-sides = 🆕 <b>This game’s own sides</b>
rules-too-many-new = 🆕 This game has rules of its own, too long to show here: read them before you join.
deck-so-far = 🃏 { $names }
refused-book-needs-a-file = The book “libre” has no side and no card: it is written in a file. Type /new, then tap “Special game”.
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

refused-new-card-not-dealt = The card “{ $card }” was announced, but is not in the deck. Add it before you start the game.
refused-needs-an-mj = A card of this game gives free-form orders: it needs an MJ who does not play.
refused-nothing-to-set-up = This file is for a game that you are setting up, and you have none. Type /new in your group, then send it again.
refused-no-download = Telegram did not hand me this file. Send it again.

## What can be wrong with a file

refused-file-too-large = The file is larger than { $most } kB.
refused-file-not-toml = This is not valid TOML: { $cause ->
        [bare] text goes in straight quotes.
        [curly] these quotes are curly, and must be straight.
        [open-text] a quote is not closed on this line. Text of several lines goes in triple quotes.
        [open-long-text] the triple quotes that open this text are never closed.
        [several-lines] text of several lines goes in triple quotes.
        [inner-quote] a quote within the text ends it too soon. Put \ before it, or use another kind of quote.
        [after-text] the line goes on after the quote that ends the text.
        [backslash] within text, a backslash is written twice.
        [invisible] this line holds an invisible character. Type it again.
        [comma] a comma is missing.
        [extra] there is one sign too many.
        [open-list] the bracket that opens this list is never closed.
        [no-brackets] a list goes in square brackets.
        [braces] braces open and close on the same line.
        [no-value] a value is missing after the = sign.
        [switch] true and false are in lower case.
        [decimal] a decimal number takes a point.
        [equals] a key is followed by the = sign.
        [comment] a comment begins with #.
        [header] a header stands alone on its line, in square brackets.
       *[line] a line is either key = value, a [header] or a # comment.
    }{ $has_fix ->
        [1] { " " }Write: <code>{ $fix }</code>
       *[0] { "" }
    }
refused-file-missing-key = The key “{ $key }” is missing.
refused-file-unknown-key = There is no key “{ $key }”. Choose from: { $allowed }.
refused-file-misspelt-key = There is no key “{ $key }”. Write: <code>{ $fix }</code>
refused-file-key-goes-first = “{ $key }” goes at the top of the file, before the first header in square brackets: move this line up.
refused-file-key-goes-under = “{ $key }” goes under the header <code>{ $header }</code>.
refused-file-twice = “{ $key }” is given twice.{ $key ->
        [name] { " " }A header is probably missing above this line: each card has its own <code>[[card]]</code>, and each phase of a case its <code>[[phase]]</code>.
       *[other] { " " }Keep only one.
    }
refused-file-twice-in-braces = This line gives a key for the second time.
refused-file-wrong-kind = “{ $key }” takes { $kind ->
        [text] text in quotes.
        [text-items] a list of texts, each in quotes.
        [list] a list, in square brackets.
        [table] a header in square brackets, then lines of key = value.
        [table-items] a header <code>[[{ $key }]]</code>, then lines of key = value.
        [switch] true or false.
       *[number] a number.
    }
refused-file-too-many-keys = The file has more than { $most } keys, tables and lists.
refused-file-too-many-values = The file’s lists have more than { $most } values.
refused-file-long-word = This number or word is longer than { $most } characters.
refused-misspelt-card = There is no card “{ $value }”. Did you mean “{ $near }”?
refused-misspelt-power = There is no card or power “{ $value }”. Did you mean “{ $near }”?
refused-unknown-power = There is no card or power “{ $value }”. These cards lend their powers: { $cards }.
refused-nothing-to-lend = “{ $value }” has no power to lend. These cards have: { $cards }.
refused-no-such-moment = A free-form order is given by "night" or by "day", not “{ $value }”.
refused-question-without-order = “ask” is the question of a free-form order, and this card gives none. Add <code>order = "night"</code> or <code>order = "day"</code>.
refused-card-without-text = This card’s text is empty: write what its holder will read.
refused-card-left-out = The card “{ $value }” is not in the deck: it would be announced, and never dealt. Add it to “deck”, or take it out of the file.
refused-deck-length = It takes one card a player, so { $least } to { $most }, and the deck has { $count }.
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
