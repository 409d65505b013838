"""The decks that the two written books propose. docs/decks.md has the figures of each size."""

import pytest

from core.books import book_of
from core.engine import decks
from core.engine.state import Settings
from core.files import shelf
from core.files.special_game import read_special
from core.simulation.games import play_game, seat_names


def dealt(book, size, seed):
    settings = Settings(book=book.name, written=book.written)
    hands = decks.deal(book, settings, seat_names(size), None, str(seed))
    return tuple(sorted(hand.card for hand in hands))


@pytest.mark.parametrize("name", shelf.SHIPPED)
def test_every_table_has_varied_decks_and_every_card_serves(name):
    book, seen = shelf.books()[name], set()
    for size in range(decks.FEWEST_PLAYERS, decks.MOST_PLAYERS + 1):
        drawn = {dealt(book, size, f"{size}/{seed}") for seed in range(6)}
        assert len(drawn) > 1, size
        for deck in drawn:
            pack = sum(book.card_named[card].side == book.pack for card in deck)
            assert size / 8 <= pack <= size * 0.3, deck
        seen.update(*drawn)
    assert seen == set(book.card_named)


@pytest.mark.parametrize("name", shelf.SHIPPED)
def test_the_pack_wins_its_share(name):
    book = shelf.books()[name]
    games = [play_game(book, size, f"{size}/{n}") for size in range(7, 13) for n in range(7)]
    assert 0.3 <= sum(game.state.outcome == book.pack for game in games) / len(games) <= 0.65


def test_a_draw_that_is_won_at_the_deal_is_made_again():
    file = b"""
        book = "mafia"
        [[proposal]]
        cards = { Goon = 2 }
        draw = [{ among = ["Goon", "Cop"] }]
        rest = "Townie"
    """
    book = book_of(read_special(file, Settings(book="mafia")).settings)
    assert all("cop" in dealt(book, 6, seed) for seed in range(8))
    assert {"cop" in dealt(book, 7, seed) for seed in range(8)} == {True, False}
