"""Readers see what the author sees: formatting, pictures, albums and edits."""

import pytest

from locales.catalog import Html, plain
from tgbot.fake_telegram.texts import bot_text
from tgbot.render.splitting import LONGEST_MESSAGE, split

URL = 'https://example.org/?a=1&b="><b>2'


@pytest.fixture
def den(party):
    game = party("mort cavalier citoyen citoyen citoyen")
    return game, game["cavalier"], game["mort"]


def styled(message):
    """Each formatted part of a message, after its header."""
    units = message.text.encode("utf-16-le")
    return [
        (each["type"], covered, *(each[key] for key in ("url", "language") if key in each))
        for each in message.entities
        for covered in [units[2 * each["offset"] :][: 2 * each["length"]].decode("utf-16-le")]
        if each["type"] not in ("bold", "italic")
    ]


def test_formatting_is_kept_even_in_capitals(den):
    game, rider, mort = den
    entities = [
        {"type": "strikethrough", "offset": 3, "length": 3},
        {"type": "text_link", "offset": 7, "length": 3, "url": URL},
        {"type": "pre", "offset": 11, "length": 3, "language": "c"},
    ]
    game.whisper(rider, "🐺 Ana Ben a<b", entities=entities)
    assert styled(mort.private.messages[-1]) == [
        ("strikethrough", "Ana"),
        ("text_link", "Ben", URL),
        ("pre", "a<b", "c"),
    ]
    game.whisper(mort, "🐺 Ana Ben a<b", entities=entities)
    assert styled(rider.private.messages[-1])[1:] == [
        ("text_link", "BEN", URL),
        ("pre", "A<B", "c"),
    ]


def test_a_long_spoiler_stays_hidden_in_every_part(den):
    game, rider, mort = den
    text, seen = ("mot secret\n" * 400)[:4096].strip(), len(mort.private.messages)
    own = game.whisper(
        rider, text, entities=[{"type": "spoiler", "offset": 0, "length": len(text)}]
    )
    parts = mort.private.messages[seen:]
    assert len(parts) == 2
    assert "\n".join(hidden for part in parts for _, hidden in styled(part)).split() == text.split()
    rider.edit(own, "Plus court")
    game.harness.wait_idle()
    assert [message.text.splitlines()[-1] for message in mort.private.messages[seen:]] == [
        "Plus court"
    ]


@pytest.mark.parametrize(
    "html",
    [
        "<b>x</b>\n" * 300,
        f"<blockquote expandable><i>{'&amp;' * 9000}</i></blockquote>",
        "".join(f'<a href="https://example.org/{"x" * 900}">{n}</a> ' for n in range(40)) * 3,
        f'<pre><code class="language-c">{"ligne entière" * 20 + chr(10)}{"y" * 5000}</code></pre>',
    ],
    ids=["tags", "nested", "links", "code"],
)
def test_every_part_of_a_long_text_is_one_that_telegram_takes(html):
    parts = [bot_text({"text": part, "parse_mode": "HTML"}, None) for part in split(html)]
    assert len(parts) > 1
    assert all(part.entities and len(part.plain) <= LONGEST_MESSAGE for part in parts)
    assert "".join("".join(part.plain for part in parts).split()) == "".join(
        plain(Html(html)).split()
    )


def test_a_picture_has_its_caption_once_and_an_album_one_header(den):
    game, rider, mort = den
    seen = len(mort.private.messages)
    rider.send_media(rider.private, "photo", "regarde")
    for caption in ("un album", None, None):
        rider.send_media(rider.private, "photo", caption, album="1")
    rider.send_media(rider.private, "sticker")
    rider.send_media(rider.private, "photo", "é" * 1024)
    game.harness.wait_idle()
    header = f"💬 Repaire de l’Apocalypse · {rider.first_name}"
    assert [(message.media, message.text) for message in mort.private.messages[seen:]] == [
        ("photo", f"{header}\nregarde"),
        ("photo", f"{header}\nun album"),
        *[("photo", "")] * 2,
        *((None, header), ("sticker", "")),
        *((None, f"{header}\n{'é' * 1024}"), ("photo", "")),
    ]


def test_a_held_album_is_asked_about_once_and_sent_whole(den):
    game, rider, mort = den
    asked = len(rider.private.messages)
    for caption in ("cible facile", None, None):
        rider.send_media(rider.private, "photo", caption, album="1")
    game.harness.wait_idle()
    assert sum(message.from_bot for message in rider.private.messages[asked:]) == 1
    game.tap(rider, "Envoyer")
    assert sum(message.media == "photo" for message in mort.private.messages) == 3


def test_an_edit_reaches_the_readers_in_place(den):
    game, rider, mort = den
    own, picture = (
        game.whisper(rider, "Ana ment"),
        rider.send_media(rider.private, "photo", "avant"),
    )
    game.harness.wait_idle()
    line, copy = mort.private.messages[-2:]
    rider.edit(own, "Ana ment")  # as when someone reacts to it
    game.harness.wait_idle()
    assert line.edits == 0
    rider.edit(own, "Ben ment")
    rider.edit(picture, "après")
    game.harness.wait_idle()
    assert line.text.endswith("(modifié)\nBen ment") and copy.text.endswith("(modifié)\naprès")
    for caption in ("autre", "dernière"):
        rider.edit(picture, caption, media="photo" if caption == "autre" else "")
        game.harness.wait_idle()
    assert copy.deleted
    assert mort.private.messages[-1].attachment == picture.attachment
    assert mort.private.messages[-1].text.endswith("dernière")

    held = game.whisper(rider, "cible Ana")
    rider.edit(held, "plutôt Ben")
    game.tap(rider, "Envoyer")
    assert game.last(mort).endswith("plutôt Ben")
