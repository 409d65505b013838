"""What a written book refuses, declares and keeps off the board."""

import re

import pytest

from core.books.written.effects import EFFECTS
from core.books.written.events import EVENTS
from core.engine import decks
from core.engine.event_kinds import COMMON
from core.engine.events import Refused
from core.engine.options import read_settings
from core.engine.views.board import board_of
from core.files import shelf
from tests.support import ROOT
from tests.support.engine_game import Played


@pytest.mark.parametrize(
    ("name", "deck", "reason"),
    [
        ("mafia", "goon goon goon townie doublevoter", "deck-won"),
        ("mafia", "goon jester survivor survivor jester", None),
        ("mafia", "goon goon townie townie doublevoter", None),
        ("mafia", "goon goon goon townie serial-killer", None),
        ("loups-garous", "loup-blanc villageois villageois villageois villageois", None),
        (
            "loups-garous",
            "loup-blanc loup-garou loup-garou loup-garou loup-garou",
            "deck-only-pack",
        ),
    ],
)
def test_a_deck_is_refused_only_if_it_leaves_nothing_to_play(name, deck, reason):
    book = shelf.books()[name]
    try:
        decks.check_deck(book, read_settings(book, {}), deck.split())
    except Refused as refusal:
        assert refusal.reason == reason
    else:
        assert reason is None


def test_a_cards_weight_is_neither_on_the_board_nor_in_the_ballots():
    def public(card):
        game = Played(f"goon {card} townie townie townie", book="mafia")
        game.order("Ben vote Eve")
        board = board_of(game.game)
        game.run_to("night 1")
        return board, [event for event in game.events if event.to == "public"]

    assert public("doublevoter") == public("townie")


def test_every_event_that_is_emitted_is_declared():
    code = "".join(path.read_text() for path in (ROOT / "core/books/written").glob("*.py"))
    calls = r'\b(?:announce|chronicle|_?tell)\(\s*(?:[\w.]+, )?"([\w-]+)"'
    assert set(re.findall(calls, code)) - set(COMMON) == set(EVENTS) - {"dead"}


def test_the_reference_has_every_effect():
    page = (ROOT / "docs/rules/written.md").read_text()
    assert [verb for verb in EFFECTS if f"`{verb}" not in page] == []
