"""Lines that waited share a message, where replies and edits still find them."""

from contextlib import contextmanager
from unittest.mock import patch

from core.store import outbox
from tests.support.party import texts


@contextmanager
def waiting(game):
    """What is written meanwhile is handled, and only then sent."""
    read = outbox.read

    def nothing_yet(redis, chat, is_whole=True):
        owed = read(redis, chat, is_whole)
        owed.stored, owed.letters = [], []
        return owed

    with (
        patch.object(outbox, "read", nothing_yet),
        patch.object(outbox, "waiting_chats", lambda _: []),
    ):
        yield
    game.harness.wait_idle()


def test_an_edit_changes_its_own_line_and_names_nobody_to_an_eavesdropper(party):
    deck = "loup-garou loup-garou loup-garou petite-fille" + " villageois" * 4
    game = party(deck, book="loups-garous")
    (first, second, reader), spy = game.holders("loup-garou"), game["petite-fille"]
    game.go_to("night 1")
    seen = {user: len(user.private.messages) for user in (reader, spy)}
    with waiting(game):
        own = game.whisper(first, "Pomme")
        other = game.whisper(second, "Poire")
        game.whisper(first, "Prune")
    for author, line, text in ((first, own, "Cerise"), (second, other, "Figue")):
        author.edit(line, text)
        game.harness.wait_idle()
    for user, since in seen.items():
        (shown,) = texts(user.private, since)
        assert [line.splitlines()[1] for line in shown.split("\n\n")] == [
            "Cerise",
            "Figue",
            "Prune",
        ]
        names = [shown.count(game.label(author)) for author in (first, second)]
        assert (names, shown.count("modifié")) == ([0, 0] if user is spy else [2, 1], 2)

    shared = reader.private.messages[-1]
    game.whisper(reader, "Bien vu", reply_to=shared)
    assert game.last(second).endswith("Bien vu")
    first.edit(own, "long " * 790)
    game.harness.wait_idle()
    assert "Cerise" not in shared.text and "Prune" in shared.text
    assert game.last(reader).endswith("long")
    second.edit(other, "Noix")
    game.harness.wait_idle()
    assert "Noix" in shared.text and "long" not in shared.text


def test_an_mj_who_answers_several_authors_at_once_is_asked_for_whom(party, harness):
    game = party(users=[harness.telegram.user(f"J{n}") for n in range(7)])
    mj, deck = game.host, "cavalier,cavalier,citoyen,citoyen,citoyen,citoyen"
    game.start_with_mj(f"ankh-morpork deck={deck}")
    wolves = game.holders("cavalier")
    for wolf in wolves:
        game.whisper(wolf, "Bonsoir")
        game.tap(wolf, "Repaire")
    seen = len(mj.private.messages)
    with waiting(game):
        for wolf in wolves:
            game.whisper(wolf, "Pomme")
    (shared,) = mj.private.messages[seen:]
    game.whisper(mj, "Vraiment ?", reply_to=shared)
    assert {button.text for button in mj.private.messages[-1].buttons} >= set(
        map(game.label, wolves)
    )
