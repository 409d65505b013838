# Standing for election, and naming one's seat.

## Candidacies

button-stand = 🙋 Stand for election
board-candidates = 🙋 <b>Candidates</b> (anyone can be elected):
board-candidate = • <b>{ $who }</b>
board-candidate-says = • <b>{ $who }</b>: “{ $text }”
candidacy-page = 🙋 <b>The election in “{ $title }”</b>. If you stand, your name goes to the top of the board, with a few words from you if you like. It is not a vote, and anyone can be elected.
candidacy-none = You are not standing.
candidacy-bare = ✅ You are on the board as a candidate.
candidacy-says = ✅ You are on the board as a candidate: “{ $text }”
button-stand-with-words = { $again ->
        [1] ✍️ Write other words
       *[0] ✍️ Stand, with a few words
    }
button-stand-bare = 🙋 Stand, with no speech
button-withdraw-candidacy = Stand down
write-candidacy = ✍️ <b>Why elect you?</b> Write it here for “{ $title }”, in { $most } characters at most. I will show it to you before I post it.
confirm-candidacy = 🙋 Everyone in “{ $title }” will read this on the board, under your name:
    “{ $text }”
    .button = ✅ Post my candidacy
refused-no-election = You can stand only during the election of day 0.

## Seat names

button-seat-name = 🏷 Choose my seat name
seat-and-holder = { $who } ({ $holder })
seat-name-page = 🏷 In “{ $title }”, you play under the name <b>{ $who }</b>.

    Until the deal you can choose another, such as your forum name. I keep it for this group’s next games. It does not hide you: the board shows your Telegram name beside it.
seat-name-given-way = ⚠️ “{ $name }” already means someone else at this table.
button-write-seat-name = ✍️ Choose another name
button-drop-seat-name = Go back to my Telegram name
write-seat-name = ✍️ <b>Write your seat name here</b> for “{ $title }”, in { $most } characters at most.
confirm-seat-name = 🏷 In “{ $title }”, you will be called <b>{ $text }</b>.
    .button = ✅ Take this name
refused-names-are-fixed = The cards are dealt, so names stay as they are until the next game.
refused-name-unusable = That name could not stand for you in a vote. Send me another.
refused-name-taken = “{ $name }” already means someone else at this table. Send me another name.
