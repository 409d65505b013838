"""A game that began under other rulings is not faulty for having gone another way."""

from core.books import BOOKS
from core.judge import replay
from tests.support.random_tables import RandomTable


def test_a_game_of_older_rulings_is_counted_and_not_replayed():
    match = RandomTable(BOOKS["city-wars"], "0")
    state, journal, moves = match.state, match.events, match.loaded.moves
    older = state.model_copy(update={"older_rulings": True})
    death = next(event for event in journal if event.kind == "died")
    spared = [event for event in journal if event is not death]
    assert replay.holds(state, journal, moves)
    assert not replay.holds(state, spared, moves)
    assert replay.holds(older, spared, moves)
    for kind in ("ordered", "night-opens"):
        twice = [*journal, next(event for event in journal if event.kind == kind)]
        assert not replay.holds(older, twice, moves)
