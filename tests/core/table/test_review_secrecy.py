"""Neither a result that waits, nor what the MJ tries out on it, shows to any player."""

from contextlib import suppress
from random import Random

import pytest

from core.engine.events import Refused
from core.table import mj_console, reviewing
from core.table.model import Member, MjText
from core.table.outgoing import reviews
from tests.core.books import test_secrecy
from tests.core.books.test_secrecy import BOOKS, SIZE
from tests.support import random_orders
from tests.support.fuzzing import FACTOR
from tests.support.memory_table import MemoryTable

MJS = (98, 99)


class Reviewed(MemoryTable):
    def __init__(self, book, hands, options, seed, **more):
        super().__init__(book, hands, options | {"review": True}, seed, **more)
        self.table.host, self.table.second_mj = (Member(id=n, first_name="MJ") for n in MJS)
        self.table.host_is_mj = True

    def take_turn(self, seat, spared=()):
        with suppress(Refused):  # a testament keeps its prompt through a review
            super().take_turn(seat, spared)


class Meddled(Reviewed):
    def finish_step(self):
        if self.loaded.board().under_review:
            view = reviews.view(self.loaded)
            for name in view.dying:
                self.try_out("spare", "unspare", name)
            self.try_out("doom", "reprieve", view.survivors[0])
            self.try_out("doom", "undo", view.survivors[-1])
            self.do(reviewing.set_scene, MjText(text="Il pleut"))
            self.do(reviewing.set_scene, None)
        super().finish_step()

    def try_out(self, act, back, name):
        self.do(mj_console.intervene, act, [name])
        self.do(reviews.send, self.table.mjs)
        self.do(mj_console.intervene, back, [] if back == "undo" else [name])


@pytest.mark.parametrize("name", BOOKS if FACTOR else ["city-wars", "mafia"])
def test_players_see_the_same_game_whatever_the_mj_previews(monkeypatch, name):
    book = BOOKS[name]
    hands, games = random_orders.random_hands(book, SIZE, Random(1)), []
    monkeypatch.setattr(test_secrecy, "PHASES", 3)
    for table in (Reviewed, Meddled):
        monkeypatch.setattr(test_secrecy, "MemoryTable", table)
        games.append(test_secrecy.play(book, hands, {}, "1", []))
    idle, busy = ({chat: each.calls for chat, each in game.chats.items()} for game in games)
    for mj in MJS:
        assert "Le groupe lira" in repr(idle[mj])
        assert len(idle.pop(mj)) < len(busy.pop(mj))
    assert idle == busy


@pytest.mark.parametrize(
    ("book", "secret"), [("city-wars", "order"), ("city-wars", "cards"), ("mafia", "order")]
)
def test_the_uninformed_see_the_same_game_under_review(monkeypatch, book, secret):
    monkeypatch.setattr(test_secrecy, "MemoryTable", Reviewed)
    monkeypatch.setattr(test_secrecy, "PHASES", 3)
    assert test_secrecy.compare(BOOKS[book], secret, 0)[0] > 100
