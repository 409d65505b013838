"""The computers and the clock, without the page."""

import pytest

from core.books import BOOKS
from core.engine.state import Settings
from core.store.unit_of_work import journal
from tests.support.party import texts
from tgbot.demo.actions import GESTURES
from tgbot.demo.group import DemoGroup
from tgbot.demo.loop import Loop


class MemoryTable:
    def __init__(self, demo_loop):
        self.demo_loop, self.demo = demo_loop, demo_loop.demo
        self.wait_idle()

    def wait_idle(self):
        self.demo.harness.telegram.wait_for(lambda: not self.demo_loop.is_busy, timeout=300)

    def make(self, **fields):
        visitor = self.demo.visitor
        action = GESTURES.validate_python({"seat": visitor.id, **fields})
        self.demo_loop.submit(lambda: action.make(self.demo_loop, visitor)).result()
        self.wait_idle()

    def say(self, text):
        self.make(kind="say", chat="group", text=text)

    def begin(self):
        self.make(kind="follow", url=f"https://t.me/conseil_bot?start=join_{self.table.id}")
        self.say("/lancer")

    @property
    def table(self):
        return self.demo_loop.game.table


@pytest.fixture
def seated(harness, request):
    book = getattr(request, "param", "ankh-morpork")
    demo = DemoGroup(harness, Settings(book=book), "fr", 7)
    demo.open_signup()
    with Loop(demo) as demo_loop:
        yield MemoryTable(demo_loop)
    assert harness.telegram.rejected == []


@pytest.mark.parametrize("sitting", BOOKS, indirect=True)
def test_computers_find_the_buttons_for_a_whole_game(seated, harness, caplog):
    seated.begin()
    seated.make(kind="clock", motion="playing")
    assert seated.table.stage == "over"
    assert [record.getMessage() for record in caplog.records if record.levelno > 20] == []
    orders = [event for event in journal(harness.redis, seated.table.id) if event.kind == "ordered"]
    assert "night" in {event.phase.kind for event in orders}
    assert len({event.at for event in orders}) > 5


def test_a_skip_stops_at_the_visitors_reminder_and_leaves_the_seat_alone(seated, harness):
    seated.begin()
    private, reminders = seated.demo.visitor.private, []
    while seated.demo_loop.game.board().verb:
        before, seen = harness.now, len(private.history)
        seated.make(kind="clock", motion="skipping")
        assert harness.now > before
        reminders += [message.text for message in private.history[seen:]]  # before any edit
        assert all(message.date == harness.now for message in private.history[seen:])
    assert any("⏰" in text for text in reminders)
    told = (e.kind for e in journal(harness.redis, seated.table.id) if e.is_told_to("Camille"))
    assert "ordered" not in told


def test_computers_agree_to_stop_and_fill_the_next_table(seated):
    seated.begin()
    seated.say("/arreter")
    assert seated.table.state.outcome == "stopped"
    seated.say("/nouvelle ankh-morpork mj=oui deck=mort" + ",citoyen" * 8)
    assert len(seated.table.seats) == 9, texts(seated.demo.group)[-1]
    assert seated.table.seat_of(seated.demo.visitor.id) is None
