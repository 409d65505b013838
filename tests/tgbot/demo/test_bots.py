"""The computers and the clock, without the page."""

from contextlib import closing

import pytest

from core.engine.state import Settings
from core.files import shelf
from core.store.unit_of_work import journal
from tests.support.party import texts
from tgbot.demo import computer
from tgbot.demo.actions import ACTIONS
from tgbot.demo.group import DemoGroup
from tgbot.demo.loop import Loop


class Visitor:
    def __init__(self, loop):
        self.loop, self.group = loop, loop.group
        self.wait_idle()

    def wait_idle(self):
        self.group.harness.telegram.wait_for(lambda: not self.loop.is_busy, timeout=300)

    def do(self, **fields):
        user = self.group.visitor
        action = ACTIONS.validate_python({"seat": user.id, **fields})
        self.loop.submit(lambda: action.perform(self.loop, user)).result()
        self.wait_idle()

    def say(self, text):
        self.do(kind="say", chat="group", text=text)

    def begin(self):
        self.do(kind="follow", url=f"https://t.me/conseil_bot?start=join_{self.table.id}")
        self.say("/lancer")

    @property
    def table(self):
        return self.loop.game.table


@pytest.fixture
def visitor(harness, request):
    book = getattr(request, "param", "ankh-morpork")
    group = DemoGroup(harness, Settings(book=book), "fr", 7)
    group.open_signup()
    with closing(Loop(group)) as loop:
        yield Visitor(loop)
    assert harness.telegram.rejected == []


@pytest.mark.parametrize("visitor", shelf.books(), indirect=True)
def test_computers_find_the_buttons_for_a_whole_game(visitor, harness, caplog):
    visitor.begin()
    visitor.do(kind="clock", mode="playing")
    assert visitor.table.stage == "over"
    assert [record.getMessage() for record in caplog.records if record.levelno > 20] == []
    orders = [
        event for event in journal(harness.redis, visitor.table.id) if event.kind == "ordered"
    ]
    assert "night" in {event.phase.kind for event in orders}
    assert len({event.at for event in orders}) > 5


def test_computers_say_whom_they_suspect_and_the_bot_takes_it_for_talk(visitor, monkeypatch):
    monkeypatch.setattr(computer, "CHANCE_OF_SPEAKING", 1)
    monkeypatch.setattr(computer, "CHANCE_OF_TYPING_A_VOTE", 0)
    visitor.begin()
    chat, seen = visitor.group.chat, len(visitor.group.chat.history)
    while str(visitor.loop.game.board().phase) != "night 2" and visitor.loop.game.is_running:
        visitor.do(kind="clock", mode="skipping")
    lines = [each for each in chat.history[seen:] if each.sender and not each.from_bot]
    authors = [line.sender for line in lines]
    assert len(set(authors)) == len(authors) >= 3
    assert len({line.text for line in lines}) == len(lines)
    assert visitor.group.visitor not in authors
    names = {seat.label for seat in visitor.table.seats}
    for line in lines:
        assert any(name in line.text for name in names - {line.sender.first_name})
        assert not (line.reactions or any(each.reply_to is line for each in chat.history))


EVERY_SHAPE = b"""
book = "mafia"
deck = { Goon = 2, Sage = 5 }
[[card]]
name = "Sage"
side = "town"
power = [
  { name = "wake", when = "start", on = "neighbours", do = "see any mafia" },
  { name = "ask", when = "day", pick = 1, do = "see side" },
  { name = "mix", when = "night", pick = 2, do = "swap" },
  { name = "greet-three-friends", when = "night", pick = 3, among = "me too", do = "tag friend" },
  { name = "look", when = "victim", pick = 1, among = "victim", do = "see card" },
  { name = "show", when = "death", pick = 1, do = "reveal" },
]
"""


def test_computers_find_the_buttons_of_a_hosts_card(harness, caplog):
    group = DemoGroup(harness, Settings(book="mafia"), "en", 7)
    group.open_signup(("mine.toml", EVERY_SHAPE))
    with closing(Loop(group)) as loop:
        visitor = Visitor(loop)
        visitor.begin()
        visitor.do(kind="clock", mode="playing")
    assert visitor.table.stage == "over"
    assert [record.getMessage() for record in caplog.records if record.levelno > 20] == []
    orders = (e.detail for e in journal(harness.redis, visitor.table.id) if e.kind == "ordered")
    used = {order["verb"].split()[-1] for order in orders if not order["passed"]}
    assert used >= {"wake", "ask", "mix", "greet-three-friends", "look", "show"}
    assert harness.telegram.rejected == []


def test_a_skip_stops_at_the_visitors_reminder_and_leaves_the_seat_alone(visitor, harness):
    visitor.begin()
    private, reminders = visitor.group.visitor.private, []
    while visitor.loop.game.board().verb:
        before, seen = harness.now, len(private.history)
        visitor.do(kind="clock", mode="skipping")
        assert harness.now > before
        reminders += [message.text for message in private.history[seen:]]  # before any edit
        assert all(message.date == harness.now for message in private.history[seen:])
    assert any("⏰" in text for text in reminders)
    told = (e.kind for e in journal(harness.redis, visitor.table.id) if e.is_told_to("Camille"))
    assert "ordered" not in told


def test_computers_agree_to_stop_and_fill_the_next_table(visitor):
    visitor.begin()
    visitor.say("/arreter")
    assert visitor.table.state.outcome == "stopped"
    visitor.say("/nouvelle ankh-morpork mj=oui deck=mort" + ",citoyen" * 8)
    assert len(visitor.table.seats) == 9, texts(visitor.group.chat)[-1]
    assert visitor.table.seat_of(visitor.group.visitor.id) is None
