"""What the computers write about whom they suspect."""

import pytest

from core.files import shelf
from core.simulation.players.knowledge import Knowledge
from core.table.model import Member, Seat
from locales.translator import Translator
from tgbot.demo import debate
from tgbot.demo.group import COMPUTERS
from tgbot.handlers.parsing import orders

GROUNDS = ("hunch", "accuses-me", "crowd", "wronged", "accused")


class Seen:
    """The parts of a board that a ground may rest on."""

    def __init__(self, ballots=None, **dead):
        self.ballots, self.dead = ballots or {}, dead


@pytest.mark.parametrize("language", ["fr", "en"])
def test_no_line_reads_as_an_order(language):
    seats = [Seat(label=n, member=Member(id=i, first_name=n)) for i, n in enumerate(COMPUTERS, 1)]
    texts, setting = Translator(language), orders.Setting(seats, "Basile", language=language)
    lines = {
        texts.plain(f"demo-say-{ground}", who="Nora", dead="Inès", way=way)
        for ground in GROUNDS
        for way in range(debate.WAYS)
    }
    assert len(lines) == len(GROUNDS) * debate.WAYS
    assert [line for line in lines if orders.read(line, setting).orders] == []
    assert orders.read(texts.plain("demo-type-vote", who="Nora", way=0), setting).orders


def test_a_ground_rests_on_what_the_group_has_seen():
    known = Knowledge("Ana", shelf.books()["ankh-morpork"])
    known.accusers.update(Cléo=["Ben"], Ben=["Dan"])
    known.sides.update(Cléo=known.book.town, Dan=known.book.town, Ben=known.book.pack)
    hunch = [("hunch", "")]
    assert debate.grounds(known, Seen(Cléo={}, Dan={"card": "mort"}), "Ben") == hunch

    shown = Seen(Cléo={"card": "dame"}, Dan={"side": known.book.town})
    assert debate.grounds(known, shown, "Ben")[1:] == [("wronged", "Cléo"), ("accused", "Dan")]
    ballots = {"Ben": "Ana", "Ana": "Ben", "Eve": "Ben"}
    assert debate.grounds(known, Seen(ballots), "Ben")[1:] == [("accuses-me", "")]
    assert ("crowd", "") in debate.grounds(known, Seen(ballots | {"Gus": "Ben"}), "Ben")
