# Themes: a host's own scenes and names, and what can be wrong with them.

leader-title = { -leader }
# A card's name, for a host's scene. A book lists the cards that take another article, or none.
with-its-article = the { $name }

check-scenes = 🎬 The scenes, read with an example:
check-scene = { $key }: { $text }

refused-theme-unknown-scene = There is no scene “{ $key }”. Choose among: { $allowed }.
refused-theme-misspelt-scene = There is no scene “{ $key }”. Did you mean “{ $near }”?
refused-theme-scene-for-all = “{ $key }”: only a death and a victory can have a text for one card or one side.
refused-theme-unknown-name = This book has no card or side “{ $value }”. Choose among: { $allowed }.
refused-theme-misspelt-name = This book has no card or side “{ $value }”. Did you mean “{ $near }”?
refused-theme-not-a-text = “{ $key }” takes a text in quotes, or a list of texts.
refused-theme-empty-text = “{ $key }” is empty: write its text, or remove it.
refused-theme-too-many-texts = “{ $key }” can have { $most } texts at most.
refused-theme-open-brace = “{ $value }” lacks a brace. To write a brace as it is, double it.
refused-theme-misspelt-placeholder = I cannot fill in { $value }. Did you mean { $near }?
refused-theme-unknown-placeholder = I cannot fill in { $value }. { $names_count ->
        [0] This scene has nothing to fill in.
       *[other] This scene takes { $names }.
    } To write a brace as it is, double it.
refused-theme-placeholder-elsewhere = { $value } cannot serve in “{ $key }”: the group would have nothing to read there at that moment. { $names_count ->
        [0] This scene has nothing to fill in.
       *[other] This scene takes { $names }.
    }
refused-theme-name-taken = “{ $value }” is already the name of another { $kind ->
        [side] side
        [card] card
        [tag] tag
       *[power] power
    } of this book.
refused-theme-wrong-article = “{ $value }”: give a name with “the”, as in “the Parasite”, or in French with le, la, l’ or les.
refused-theme-leader-article = “{ $value }”: give this title in the singular and with its article, as in “the Commander”.
refused-theme-no-article = “{ $value }” has no article, and will be read as a proper name. Otherwise, add “the”, or in French le, la, l’ or les.
refused-theme-leftovers = Players will still read these names of the book: { $names }. Rename them, or give a deck whose cards are all renamed: the others will leave the book.
refused-theme-dotted-key = This scene already has a text, so it cannot take a dot. Instead of “{ $key }”, write <code>{ $fix }</code>
