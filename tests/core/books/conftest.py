from functools import partial

import pytest

from core.books import BOOKS
from core.engine import decks
from core.engine.state import DiceState
from core.table import signup


@pytest.fixture
def stacked(party, monkeypatch):
    """A party whose cards (`sram/enroles` for a side) are dealt in seating order."""

    def gather(book, cards, options="", dice=None, **group):
        dealt = [given.partition("/") for given in cards.split()]

        def deal(_, settings, names, deck, seed):
            return [
                decks.Hand(
                    name, card, BOOKS[book].card_rules.side_of(BOOKS[book], card, side or None)
                )
                for name, (card, _, side) in zip(names, dealt, strict=True)
            ]

        monkeypatch.setattr(decks, "deal", deal)
        monkeypatch.setattr(signup, "DiceState", partial(DiceState, forced=dice or {}))
        return party(len(dealt), f"lightning=non {options}", book, **group)

    return gather
