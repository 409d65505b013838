from collections import Counter
from random import Random

import pytest

from core.engine import hand_deal
from core.engine.events import Refused
from core.engine.options import read_settings
from core.files import shelf
from tests.support.party import NAMES

BOOKS = shelf.books()


def deal(book, size, chosen, deck=None, seed="0"):
    hands = hand_deal.deal(book, read_settings(book, {}), NAMES[:size], deck, chosen, seed)
    return {hand.player: hand.card for hand in hands}


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_any_card_can_be_given_in_a_proposed_deck(book):
    for card in book.cards:
        assert deal(book, 12, {"Ben": card.name})["Ben"] == card.name


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_card_can_be_dealt_by_hand(book):
    deck = list(deal(book, 12, {}).values())
    chosen = dict(zip(NAMES, Random(0).sample(deck, 12), strict=False))
    assert deal(book, 12, chosen) == deal(book, 12, chosen, deck) == chosen


def test_the_rest_of_a_chosen_deck_is_shuffled():
    book, deck = BOOKS["ankh-morpork"], ["mort", "dame", "citoyen", "citoyen", "citoyen"]
    deals = [deal(book, 5, {"Ana": "dame"}, deck, str(seed)) for seed in range(30)]
    assert all(Counter(each.values()) == Counter(deck) for each in deals)
    killers = {name for each in deals for name, card in each.items() if card == "mort"}
    assert killers == set(NAMES[1:5])
    with pytest.raises(Refused, match="hand-not-in-deck"):
        deal(book, 5, {"Ana": "veterini"}, deck)
