"""Over random games, the name that the board puts first is the one condemned."""

import pytest

from core.books import BOOKS
from core.engine import council, tally
from core.engine.game import Game
from core.engine.state import Step
from core.engine.views.board import board_of
from tests.support.fuzzing import seeds
from tests.support.random_game import RandomGame

# What the board cannot know: a forfeit, a hidden vote or charm, and acts that follow the vote.
SECRET = {"accuse", "hack", "deflect", "decree", "charm"}


def councils(played):
    """The board as each vote closes, what is announced until its verdict, and if a secret acts."""
    for moment in played.moments:
        kinds = [event.kind for event in moment.events]
        if "vote-closes" in kinds and moment.before.step is Step.COUNCIL:
            board, said = board_of(Game(played.book, moment.before, moment.at)), []
            has_secret = any(mark.kind == "forfeit" for mark in moment.before.marks)
            extra = (mark for mark in moment.before.marks if mark.kind == council.EXTRA_VOTE)
            if any(not mark.public and mark.on in board.living for mark in extra):
                assert board.hides_votes  # AL20: a vote left by the night, of which it only warns
                has_secret = True
            orders = moment.before.orders
        elif moment.before.step is not Step.DUSK:
            continue
        said += moment.events
        if "verdict" in kinds:
            powers = {order.power for order in (*orders, *moment.before.orders) if not order.passed}
            has_secret |= bool(powers & SECRET) or any("extra" in power for power in powers)
            has_secret |= any(
                event.kind == "died" for event in said[: kinds_of(said).index("verdict")]
            )
            yield board, said, has_secret


def kinds_of(events):
    return [event.kind for event in events]


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_the_boards_first_name_is_the_one_condemned(book):
    checked, wanted = 0, len(seeds(10))
    for seed in seeds(30):
        for board, said, has_secret in councils(RandomGame(book, 9, seed)):
            totals = board.tally.totals()
            first, second, *_ = (*totals.values(), 0, 0)
            if has_secret or first == second:
                continue
            condemned = [event.fact["who"] for event in said if event.kind == "condemned"]
            assert condemned == ([] if board.blanks_prevail else list(totals)[:1])
            assert tally.announced(said).totals() == totals
            checked += 1
        if checked >= wanted:
            break
    assert checked >= wanted
