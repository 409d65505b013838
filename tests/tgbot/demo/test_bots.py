"""The computers and the clock, without the page."""

import pytest

from core.books import BOOKS
from core.engine.state import Settings
from core.store.unit_of_work import journal
from tests.support.party import texts
from tgbot.demo.actions import GESTURES
from tgbot.demo.group import Village
from tgbot.demo.loop import Director


class Sitting:
    def __init__(self, director):
        self.director, self.village = director, director.village
        self.settle()

    def settle(self):
        self.village.stage.telegram.wait_for(lambda: not self.director.is_busy, timeout=300)

    def make(self, **fields):
        visitor = self.village.visitor
        gesture = GESTURES.validate_python({"seat": visitor.id, **fields})
        self.director.submit(lambda: gesture.make(self.director, visitor)).result()
        self.settle()

    def say(self, text):
        self.make(kind="say", chat="group", text=text)

    def begin(self):
        self.make(kind="follow", url=f"https://t.me/conseil_bot?start=join_{self.table.id}")
        self.say("/lancer")

    @property
    def table(self):
        return self.director.game.table


@pytest.fixture
def sitting(stage, request):
    book = getattr(request, "param", "ankh-morpork")
    village = Village(stage, Settings(book=book), "fr", 7)
    village.open_signup()
    with Director(village) as director:
        yield Sitting(director)
    assert stage.telegram.rejected == []


@pytest.mark.parametrize("sitting", BOOKS, indirect=True)
def test_computers_find_the_buttons_for_a_whole_game(sitting, stage, caplog):
    sitting.begin()
    sitting.make(kind="clock", motion="playing")
    assert sitting.table.stage == "over"
    assert [record.getMessage() for record in caplog.records if record.levelno > 20] == []
    orders = [event for event in journal(stage.redis, sitting.table.id) if event.kind == "ordered"]
    assert "night" in {event.phase.kind for event in orders}
    assert len({event.at for event in orders}) > 5


def test_a_skip_stops_at_the_visitors_reminder_and_leaves_the_seat_alone(sitting, stage):
    sitting.begin()
    private, reminders = sitting.village.visitor.private, []
    while sitting.director.game.board().verb:
        before, seen = stage.now, len(private.history)
        sitting.make(kind="clock", motion="skipping")
        assert stage.now > before
        reminders += [message.text for message in private.history[seen:]]  # before any edit
        assert all(message.date == stage.now for message in private.history[seen:])
    assert any("⏰" in text for text in reminders)
    told = (e.kind for e in journal(stage.redis, sitting.table.id) if e.is_told_to("Camille"))
    assert "ordered" not in told


def test_computers_agree_to_stop_and_fill_the_next_table(sitting):
    sitting.begin()
    sitting.say("/arreter")
    assert sitting.table.state.outcome == "stopped"
    sitting.say("/nouvelle ankh-morpork mj=oui deck=mort" + ",citoyen" * 8)
    assert len(sitting.table.seats) == 9, texts(sitting.village.group)[-1]
    assert sitting.table.seat_of(sitting.village.visitor.id) is None
