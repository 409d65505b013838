# What can be wrong with the file of a written book.

special-warning = ⚠️ { $line ->
        [0] { $cause }
       *[other] <b>Line { NUMBER($line, useGrouping: 0) } of the file.</b> { $cause }
    }
check-no-new-card = This file is correct. It adds no card to its book.
refused-misspelt-book = There is no book “{ $value }”. Did you mean “{ $near }”?
refused-book-not-written = “{ $key }” is only for written books. At the top of the file, put <code>book = "loups-garous"</code>, <code>"mafia"</code> or <code>"libre"</code>.
refused-book-too-many = { $kind ->
        [side] A book has { $most } sides at most, counting those of the book it starts from.
        [card] A book has { $most } cards at most, counting those of the book it starts from.
        [tag] A book has { $most } tags at most.
       *[power] A card has { $most } powers at most.
    }
refused-book-long-list = “{ $key }” takes { $most } values at most.

## Names

refused-book-name-empty = The name “{ $value }” has no letter and no digit.
refused-book-name-reserved = “{ $value }” is one of the rules’ own words, and cannot name { $kind ->
        [side] a side.
        [card] a card.
        [tag] a tag.
       *[power] a power.
    } Choose another name.
refused-book-name-twice = “{ $value }” would be taken for “{ $other }”, higher up in the file. Case, accents and an article are not enough to tell two { $kind ->
        [side] sides
       *[card] cards
    } apart.
refused-book-name-of-a-tag = “{ $value }” is already a tag of this book. Choose another name.
refused-book-tag-is-a-name = “{ $value }” is already a card or a side, and cannot name a tag.
refused-book-powers-share-name = Two powers of this card are called “{ $value }”, so an order would not say which. Give one a <code>name</code> of its own.
refused-book-misspelt-name = There is no { $kind ->
        [side] side
        [card] card
        [tag] tag
       *[name] card, side or tag
    } “{ $value }”. Did you mean “{ $near }”?
refused-book-unknown-name = There is no { $kind ->
        [side] side
        [card] card
        [tag] tag
       *[name] card, side or tag
    } “{ $value }”.{ $kind ->
        [tag] { " " }A tag exists once a power gives it: <code>do = "tag { $value }"</code>.
       *[other] { "" }
    }{ $some ->
        [0] { "" }
       *[other] { " " }Choose from: { $allowed }.
    }
refused-book-other-kind = “{ $value }” is { $other ->
        [side] a side,
        [card] a card,
       *[tag] a tag,
    } and this takes { $kind ->
        [side] a side.
        [card] a card.
       *[tag] a tag.
    }
refused-book-card-comes-later = “{ $value }” must be written above the card that uses it.
refused-book-tag-never-given = This card uses the tag “{ $value }”, which no power gives any more.

## Words

refused-book-misspelt-word = I do not understand “{ $value }”. Did you mean “{ $near }”?
refused-book-unknown-word = I do not understand “{ $value }”. Choose from: { $allowed }.
refused-book-word-alone = “{ $value }” needs { $kind ->
        [side] the name of a side.
        [card] the name of a card.
        [tag] the name of a tag.
        [n] a number.
       *[name] the name of a card, a side or a tag.
    }
refused-book-word-of-another-key = “{ $value }” does not go here. Write: <code>{ $allowed } = "{ $value }"</code>

## Sides

refused-book-no-pack = One side must hunt at night: write <code>hunts = true</code> under its <code>[[side]]</code>.
refused-book-two-packs = Only one side may hunt, and here are { $names }. To change the book’s, write it again under its name, without <code>hunts</code>.
refused-book-pack-wins = The side that hunts wins by <code>"last"</code> or by <code>"parity"</code>.
refused-book-with-the-pack = “with” can only name the side that hunts: { $pack }.
refused-book-no-card = This book has no card. Each begins with <code>[[card]]</code>.
refused-book-hopeless = The side “{ $name }” cannot win: { $why ->
        [empty] no card is of it, and no power leads to it.
        [no-tag] none of its cards gives the tag “{ $tag }”.
        [no-weight] its cards weigh nothing in a vote.
       *[never] it never wins as a side, and none of its cards has the effect “win”.
    }

## Powers

refused-book-effect-alone = A power also says when it acts. For example: <code>power = {"{"} when = "night", pick = 1, do = "{ $value }" {"}"}</code>
refused-book-wrong-moment = “{ $value }” is not possible at the moment “{ $moment }”. For <code>when</code>, choose from: { $allowed }.
refused-book-wrong-pick = “{ $value }” is aimed at { $count ->
        [1] one picked player.
       *[other] { $count } picked players.
    } Write: <code>pick = { $count }</code>
refused-book-wrong-subject = “{ $value }” acts only on { $subject ->
        [me] the card’s holder.
       *[picked] the picked players.
    } Take out the key <code>on</code>.
refused-book-trigger-picks = At the moment “{ $moment }”, a power fires by itself and picks nobody. Take out <code>pick</code>, and say with <code>on</code> whom it touches.
refused-book-death-picks = A dead player picks only one name. Write: <code>pick = 1</code>
refused-book-needs-a-pick = “{ $value }” supposes that this power picks someone. Add <code>pick = 1</code>, or take out this line.
refused-book-tie-condemns = On a tie, a power must condemn its holder. Write: <code>do = "condemn"</code>
refused-book-one-move = One power can do only one of these, and only once: block, swap, redirect.
refused-book-until-what = Only a power that does <code>"see any SIDE"</code> is lost on a no.
refused-book-nothing-to-ask = This power fires by itself, so its question would never be asked.
refused-book-nobody-allowed = Nobody is both an ally and not an ally.
refused-book-no-such-round = This power will never serve: { $why ->
        [day-zero] the moment “{ $moment }” only comes in round 0.
       *[night] the moment “{ $moment }” comes at night, and the first night is round 1.
    }
refused-book-not-an-attack = This power will never serve: neither a verdict nor grief is an attack.
refused-book-tag-of-another = “{ $name }” uses the tag “{ $value }” without giving it. A player only sees the tags that they gave themselves.

## Proposed decks

refused-book-proposal-twice = Another proposal already begins at { $count } players.
refused-book-proposal-too-long = This proposal names { $count } cards, and begins at { $least } players.
refused-book-never-proposed = No proposal deals { $names }: you will have to add { $names_count ->
        [one] it
       *[other] them
    } to the deck yourself.
refused-book-proposed-no-more = The proposals deal “{ $value }”, which is no card of this book. If you renamed or removed it, do the same on { $lines_count ->
        [one] line
       *[other] lines
    } { $lines }.
