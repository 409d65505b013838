import pytest

from core.books import BOOKS
from core.engine import decks, step
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.state import DiceState, Phase, Settings
from tests.support.fuzzing import seeds
from tests.support.party import NAMES

ANKH = BOOKS["ankh-morpork"]


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_no_proposed_deck_is_won_at_the_deal(book):
    settings = Settings(book=book.name)
    for size in range(decks.FEWEST_PLAYERS, decks.MOST_PLAYERS + 1):
        deals = (decks.deal(book, settings, NAMES[:size], None, str(seed)) for seed in seeds(100))
        different = {tuple(sorted((h.card, h.side) for h in hands)): hands for hands in deals}
        for hands in list(different.values())[: len(seeds(8))]:
            state, _ = step.start(book, settings, hands, DiceState(seed="0"), 0)
            state.phase = Phase(kind="night", number=1)
            assert [book.outcome(Game(book, state, 0), m) for m in ("dawn", "dusk")] == [None, None]
        for hands in different.values():
            assert 0 < sum(hand.side == book.pack for hand in hands) < size / 2


def test_a_secret_deck_differs_from_game_to_game():
    settings = Settings(book=ANKH.name)
    deals = [decks.deal(ANKH, settings, NAMES[:10], None, str(seed)) for seed in range(20)]
    assert len({frozenset(hand.card for hand in hands) for hands in deals}) > 10
    assert len({next(h.player for h in hands if h.card == "mort") for hands in deals}) > 4


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        ("mort citoyen citoyen citoyen", "deck-size"),
        ("mort dame dame citoyen citoyen", "deck-twice"),
        ("vampire citoyen citoyen citoyen citoyen", "deck-no-pack"),
        ("mort cavalier cavalier famine cavalier", "deck-only-pack"),
    ],
)
def test_a_wrong_deck_is_refused_with_its_reason(deck, reason):
    with pytest.raises(Refused, match=reason):
        decks.deal(ANKH, Settings(book=ANKH.name), NAMES[:5], deck.split(), "0")
