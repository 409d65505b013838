"""Two MJs are told everything, and act in secret: none of it shows at the table."""

from random import Random

import pytest

from core.table import mj_console, mj_journal
from core.table.model import Member
from core.table.outgoing import mj_feed
from core.table.outgoing.types import News
from tests.core.books import test_secrecy as secrecy
from tests.support import random_orders
from tests.support.memory_table import GROUP, MemoryTable

FIRST, SECOND = 101, 102


class WithMjs(MemoryTable):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.table.host, self.table.host_is_mj = Member(id=FIRST, first_name="Yves"), True
        self.table.second_mj = Member(id=SECOND, first_name="Zoé")


class WithBusyMjs(WithMjs):
    def finish_step(self):
        living = next(filter(self.loaded.is_alive, self.table.seats)).label
        self.do(mj_console.intervene, "roll", ["6", "private"])
        self.do(mj_console.intervene, "doom", [living])
        self.do(mj_console.intervene, "undo", [])
        super().finish_step()


class WithLenientMjs(WithMjs):
    def finish_step(self):
        for name in mj_journal.at_risk(self.loaded):
            self.do(mj_console.intervene, "excuse", [name])
        super().finish_step()


@pytest.mark.parametrize(
    ("book", "secret"),
    [("ankh-morpork", "order"), ("city-wars", "cards"), ("loups-garous", "order")],
)
def test_the_uninformed_see_the_same_game(monkeypatch, book, secret):
    monkeypatch.setattr(secrecy, "MemoryTable", WithLenientMjs)
    calls = (secrecy.compare(secrecy.BOOKS[book], secret, seed)[0] for seed in range(10))
    assert any(compared > 100 for compared in calls)


def chats_of(monkeypatch, kind, book):
    monkeypatch.setattr(secrecy, "MemoryTable", kind)
    book = secrecy.BOOKS[book]
    hands = random_orders.random_hands(book, secrecy.SIZE, Random(0))
    played = secrecy.play(book, hands, {}, "0", [])
    return {chat: recorder.calls for chat, recorder in played.chats.items()}


@pytest.mark.parametrize("book", ["almuroz", "mafia"])
def test_both_mjs_get_the_same_and_their_secret_acts_show_nowhere(monkeypatch, book):
    idle, busy = (chats_of(monkeypatch, kind, book) for kind in (WithMjs, WithBusyMjs))
    assert busy.pop(FIRST) == busy.pop(SECOND) == idle.pop(FIRST) == idle.pop(SECOND) != []
    assert busy == idle


def test_an_alert_that_reached_the_group_would_be_found(monkeypatch):
    honest = mj_feed.pass_on

    def pass_on(loaded, events):
        honest(loaded, events)
        for order in (e for e in events if e.kind == "ordered" and loaded.table.mj):
            alert = order.model_copy(update={"kind": "alert-stays", "fact": {"who": order.to[0]}})
            loaded.mail.append((GROUP, News(heading=loaded.heading, events=[alert])))

    monkeypatch.setattr(mj_feed, "pass_on", pass_on)
    with pytest.raises(AssertionError, match="a leak in chat"):
        test_the_uninformed_see_the_same_game(monkeypatch, "ankh-morpork", "order")
