"""What leaves first, and in how many messages, when Telegram cannot take everything at once."""

import re
from random import Random

from core.engine import decks
from core.engine.options import read_settings
from core.files import shelf
from core.store import outbox
from core.table import play, talk
from core.table.lines import Content, Written
from core.table.outgoing import routing
from core.table.outgoing.types import News, Note, Relay
from tests.support.memory_table import GROUP, MemoryTable
from tests.support.paced_sender import PacedSender
from tests.support.party import NAMES
from tgbot.sender.service import READ_AHEAD

SIZE = 15


class Table(MemoryTable):
    """Its letters are kept for the sender."""

    def __init__(self):
        book, self.mail = shelf.books()["ankh-morpork"], []
        hands = decks.deal(book, read_settings(book, {}), NAMES[:SIZE], None, "seed")
        super().__init__(book, hands, {"lightning": False, "quiet_dawns": 30}, "seed")

    def do(self, action, *arguments):
        loaded = self.loaded
        action(loaded, *arguments)
        self.mail = loaded.mail
        return self.mail

    def until(self, phase):
        """The letters of the deadline that opens it."""
        while str(self.table.state.phase) != phase:
            self.finish_step()
        return self.mail

    def vote(self, verb, voter, target):
        return self.do(play.give, self.table.seats[voter], verb, (NAMES[target],))

    def line(self):
        seat = next(s for s in self.table.seats if "pack" in talk.rooms_open_to(self.loaded, s))
        mail = self.do(talk.say, seat, "pack", Written(message=1, content=Content(text="Oui")))
        return next((chat, letter) for chat, letter in mail if isinstance(letter, Relay))


def numbered(line, number):
    copy = line.model_copy(deep=True, update={"line": number})
    copy.event.fact["text"] = f"n°{number} {'bla ' * 24}"
    return copy


def numbers_in(text):
    return [int(number) for number in re.findall(r"n°(\d+)", text)]


def of_game(number, mail):
    return [(chat + 100 * number * (1 if chat > 0 else -1), letter) for chat, letter in mail]


def night():
    table = Table()
    return table.until("night 1"), *table.line()


def test_a_far_redis_and_telegram_slow_nothing_and_the_loop_never_calls_redis(redis):
    mail, seconds = [(chat, Note(html="Bonsoir")) for chat in range(1, 201)], []
    for delays in ((0, 0), (0.125, 0.005)):
        sender = PacedSender(redis, *delays)
        sender.post(mail)
        calls = sender.run(8).calls
        seconds.append(calls[-1].at - calls[0].at)
        assert len(calls) == len(mail)
        assert sender.loop.trips == sender.loop.trips_in_threads < 2.2 * len(mail)
    assert seconds[0] / seconds[1] > 0.99


def test_at_many_nightfalls_announcements_then_prompts_leave_before_all_else(redis):
    table, games = Table(), 20
    table.until("night 1")
    table.until("day 1")
    mail, sender = table.until("night 2"), PacedSender(redis)
    asked = [chat for chat, letter in mail if isinstance(letter, News) and letter.panel]
    assert {letter.kind for chat, letter in mail if chat > 0} > {"news"} and len(asked) > 3
    for game in range(games):
        sender.post(of_game(game, mail))
    calls = sender.run(20).calls
    assert sum(c.chat < 0 and "La nuit 2" in c.text for c in calls[: games + READ_AHEAD]) == games
    told = [call for call in calls if call.chat % 100 in asked and call.chat > 0]
    prompts = [call for call in told if "La nuit 2" in call.text]
    assert len(prompts) == games * len(set(asked))
    assert prompts[-1].at < 1.15 * games * (1 + len(asked)) / 30
    assert outbox.waiting_chats(redis) == []


def test_a_prompt_an_announcement_and_a_board_pass_two_hundred_lines(redis):
    table, sender = Table(), PacedSender(redis)
    vote = table.vote("elect", 0, 1)
    nightfall = table.until("night 1")
    hunter, line = table.line()
    readers, lines = [hunter, *range(101, 118)], [numbered(line, n) for n in range(200)]
    sender.post([(chat, each) for each in lines for chat in readers])
    sender.post(of_game(5, vote), at=0.5)
    sender.post(nightfall, at=0.5)
    sender.run(25)
    assert sender.first(GROUP, "La nuit 1") < 1.5
    assert sender.first(GROUP - 500, "📋") < 2.5
    assert sender.first(hunter, "La nuit 1") < 2.5 < sender.first(hunter, "n°199")
    assert all(numbers_in(sender.heard(chat)) == list(range(200)) for chat in readers)


def test_a_few_lines_stay_above_the_news_that_followed_them(redis):
    (nightfall, hunter, line), sender = night(), PacedSender(redis)
    for number in range(5):
        sender.post([(hunter, numbered(line, number))], at=number / 2)
    sender.post(nightfall, at=3)
    sender.run(6)
    assert sender.first(hunter, "n°4") < sender.first(hunter, "La nuit 1") < 5


def test_lines_of_a_busy_room_share_messages_and_none_waits_long(redis):
    (_, _, line), sender, random = night(), PacedSender(redis), Random(1)
    read = {chat: {} for chat in (*range(1, 19), *range(101, 119))}
    for number in range(100):
        room, at = list(read)[number % 2 * 18 :][:18], number * 0.6
        readers, letter = random.sample(room, 17), numbered(line, number)
        sender.post([(chat, letter) for chat in readers], at)
        for chat in readers:
            read[chat][number] = at
    assert len(sender.run(75).calls) <= 360
    for chat, lines in read.items():
        assert numbers_in(sender.heard(chat)) == list(lines)
        assert all(sender.first(chat, f"n°{n} ") < at + 10 for n, at in lines.items())


def test_digests_talk_and_boards_take_turns(redis):
    table, sender = Table(), PacedSender(redis)
    vote = table.vote("elect", 0, 1)
    digest = next(e for _, e in table.until("night 1") if getattr(e, "digest", []) and not e.panel)
    _, line = table.line()
    sender.post([(chat, digest) for chat in range(1, 200)])
    sender.post([(chat, line) for chat in range(200, 400)])
    sender.post(vote, at=1)
    calls = sender.run(3).calls
    assert sender.first(GROUP, "📋") < 2
    assert 0.4 < sum(call.chat >= 200 for call in calls) / len(calls) < 0.6


def test_no_flood_of_votes_and_requests_delays_the_close_of_a_vote(redis):
    table, sender = Table(), PacedSender(redis)
    for change in range(240):
        sender.post(table.vote("elect", change % 3, 3 + change % 7), at=change / 8)
    long = Note(html="\n".join(f"n°{number} {'bla ' * 24}" for number in range(100)))
    for request in range(8):
        sender.post([(GROUP, long), *table.do(routing.board, True)], at=30 + request)
    sender.post([(GROUP, Note(html="Page 2", replaces=page)) for page in range(1, 21)], at=39)
    sender.post([each for each in table.until("night 1") if each[0] == GROUP], at=40)
    sender.run(330)
    assert sender.first(GROUP, "La nuit 1 tombe") < 45
    assert numbers_in(sender.heard(GROUP)) == list(range(100)) * 8
    assert sender.heard(GROUP).count("Page 2") == 20
    assert outbox.waiting_chats(redis) == []


def test_a_pile_of_changes_of_vote_shows_each_voters_last(redis):
    table, sender = Table(), PacedSender(redis)
    changes = [table.vote("elect", change % 2, 2 + change % 7) for change in range(70)]
    sender.post([each for mail in changes for each in mail if each[0] == GROUP])
    lines, _board = sender.run(3).calls
    named = [[name for name in NAMES[:9] if name in line] for line in lines.text.splitlines()]
    assert named == [["Ana", "Hugo"], ["Ben", "Iris"]]
