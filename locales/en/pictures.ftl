## The pictures of cards and scenes

# A host types these as captions.
picture-of-nightfall = Nightfall
picture-of-dawn = Dawn
picture-of-quiet-dawn = Quiet dawn
picture-of-death = Death
picture-of-council = Council
picture-of-condemned = Condemned
picture-of-no-execution = No execution
picture-of-victory = Victory
picture-of-back = Back
# Before a name, it says that a card is meant and not a scene.
picture-card-word = card

button-pictures = 🖼 Pictures
button-all-pictures = 🖼 All the pictures
button-remove-picture = 🗑 Remove this picture

pictures-title = 🖼 <b>The pictures of “{ $title }”</b>
pictures-how =
    Before the deal, send me a photo or a GIF here, with the name of a card or a scene as its caption. A new picture replaces the old one.

    🃏 A <b>card</b>’s picture goes blurred to whoever is dealt it, then to the group when the card is shown there. The others get the back of a card, which you can choose with the caption “{ $back }”.

    🎬 The <b>scenes</b>: { $scenes }.
pictures-who-sees = { $public ->
        [1] Anyone can look at these pictures, so describing one proves nothing. If you choose a secret deck, only you can.
       *[0] While the deck is secret, nobody else can look at these pictures. Two holders of the same card could recognise each other by describing theirs.
    }
pictures-two-kinds = ⚠️ The cards mix photos and GIFs, and a notification says which of the two has come. So that a glance at a phone tells nothing, use only one kind, “{ $back }” included.
pictures-count = { $count ->
        [0] No pictures yet.
        [one] One picture. Tap its name to see it.
       *[other] { $count } pictures. Tap a name to see one.
    }
picture-shown = <b>{ $name }</b>{ $host ->
        [1] : to replace this picture, send another with the same caption.
       *[0] { "" }
    }
picture-kept = ✅ { $replaces ->
        [1] Picture replaced
       *[0] Picture kept
    } for { $kind ->
        [card] the card <b>{ $name }</b>.
        [back] the back of the cards that have none of their own.
       *[scene] the scene <b>{ $name }</b>.
    }
picture-moved = It is no longer that of “{ $name }”.
picture-namesake = A card has that name too. For the card, use the caption “card { $name }”.
picture-not-kept = { $why ->
        [file] I need a photo or a GIF, not a file, a video or a sticker: nothing was kept. Send it again as a photo, with its caption.
        [album] This picture of the album has no caption, so it was not kept. Edit it to give it the name of a card or a scene.
        [bare] This picture has no caption, so it was not kept. Edit it to give it the name of a card or a scene.
       *[unknown] This caption names no card and no scene of this game: nothing has changed.
    }
picture-nearest = Did you mean <b>{ $name }</b>?
picture-stays = “{ $name }” keeps the picture that this message gave it.
picture-removed = Picture removed.

picture-dealt = 🃏 Your card’s picture or, failing that, its back.
picture-revealed = 🃏 <b>{ $who }</b>: { $card }
picture-lost = 🖼 There was a picture here, which Telegram did not take.
picture-with-draft = 🖼 With your picture, this once.

refused-pictures-secret = The deck is secret, and the list of pictures could give it away.
refused-pictures-fixed = The cards are dealt, so the pictures no longer change. This one stays as you first sent it.
refused-picture-late = The cards are dealt, so the pictures no longer change. This one was neither kept nor passed on. If it was for a room, send it again with another caption.
refused-picture-not-host = This picture was neither kept nor passed on. Only a game’s host can give it pictures, before the deal.
refused-picture-gone = That picture is no longer there.
refused-mj-text-or-picture = As MJ, you can only give me text, a photo or a GIF to pass on: nothing was sent.
