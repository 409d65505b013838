"""A game whose steps last a few seconds, and whose deadlines are met late."""

import pytest

from core.engine.decks import Hand
from core.files import shelf
from core.table.deadlines import meet_deadline
from core.table.outages import Ongoing
from tests.support.memory_table import MemoryTable
from tests.support.party import NAMES
from tgbot.client import HELD_SECONDS


def played_late(seconds, ongoing):
    hands = [Hand("Ana", "maverick", "mavericks")]
    hands += [Hand(name, "habitant", "habitants") for name in NAMES[1:7]]
    played = MemoryTable(shelf.books()["city-wars"], hands, {"speed": 7200}, "0")
    for _ in range(12):
        played.now = played.loaded.wake() + seconds
        played.do(meet_deadline, ongoing)
    return [event.kind for event in played.events]


@pytest.mark.parametrize("lacked_workers", [False, True])
def test_a_poll_that_telegram_holds_is_no_outage(lacked_workers):
    kinds = played_late(HELD_SECONDS + 1, Ongoing(lacked_workers=lacked_workers))
    assert "dawn" in kinds
    assert "new-deadline" not in kinds


def test_a_longer_wait_for_a_worker_is_given_back():
    assert "new-deadline" in played_late(10, Ongoing(lacked_workers=True))
