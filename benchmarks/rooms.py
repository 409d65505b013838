"""What talk in the rooms holds up, and what it costs in messages."""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from benchmarks import games, talk
from benchmarks.report import Row
from benchmarks.rush import NIGHTFALL, rush
from benchmarks.testbed import Testbed, testbed, wait_until
from benchmarks.voters import await_boards
from benchmarks.workload import Workload
from core.engine.time.calendar import HOUR
from tgbot.fake_telegram.users import User

LINES_A_SECOND = 10
_NAMES = games.MANY_NAMES[:24]
_DECK = ["mort", *["cavalier"] * 8, *["citoyen"] * 15]
_AWAITED = ("A prompt", "A deadline's announcement", "A board edit")


def _write(authors: Sequence[User], count: int, start: float, seconds: float) -> list[float]:
    """The authors take turns, at even intervals. Return when each line was written."""
    times = []
    for number in range(count):
        time.sleep(max(0, start + seconds * number / count - time.time()))
        author = authors[number % len(authors)]
        times.append(time.time())
        author.say(author.private, talk.line(number))
    return times


def _await_lines(running: Testbed, room: Sequence[User], authors: dict[int, User]) -> None:
    """Each member must see each line of the others."""

    def has_read(user: User) -> bool:
        shown = " ".join(each.text for each in user.private.messages if each.from_bot)
        return set(talk.numbers_in(shown)) >= {n for n, by in authors.items() if by is not user}

    wait_until(lambda: all(map(has_read, room)), every=0.5)
    running.await_silence()


def _waits(workload: Workload, count: int) -> list[float]:
    """From a nightfall that follows `count` lines, to each of the awaited messages."""
    models, seconds = (
        partial(games.before_nightfall, deck=_DECK, names=_NAMES),
        count / LINES_A_SECOND,
    )
    with rush(models, 1, workload.delays, councils=1, spare=seconds + 0.5) as night:
        running, (village, model) = night.testbed, night.games[0]
        told, prompts = night.announcements(NIGHTFALL), night.prompts()
        pack = village.members(model, "pack")
        authors = pack[1:]
        _write(authors, count, night.at - seconds, seconds)
        time.sleep(max(0, night.at - time.time()))
        board = night.voters.tap().message

        def edits() -> list[float]:
            calls = running.accepted("editMessageText", since=night.at, chat=board.chat.id)
            return [call.time for call in calls if int(call.params["message_id"]) == board.id]

        wait_until(lambda: prompts.have_come() and told.have_come() and edits(), every=0.2)
        _await_lines(running, pack, {n: authors[n % len(authors)] for n in range(count)})
        return [moment - night.at for moment in (prompts.times[-1], told.times[-1], edits()[0])]


def behind_talk(workload: Workload) -> Iterator[Row]:
    quiet, loud = _waits(workload, 0), _waits(workload, workload.lines_ahead)
    for what, before, after in zip(_AWAITED, quiet, loud, strict=True):
        yield Row(
            f"{what} behind {workload.lines_ahead} lines of talk",
            *(round(after - before, 2), "s more"),
            against=f"{before:.2f} s at a quiet table",
            at_most=5,
        )


def lines(workload: Workload) -> Iterator[Row]:
    count = workload.lines_a_minute
    with testbed(workload.delays) as running:
        model, rooms = games.with_a_graveyard(time.time() - HOUR), []
        for _ in range(2):
            village = games.village(running.telegram, games.MANY_NAMES)
            games.store(running.redis, village, model, with_board=True)
            rooms.append(village.members(model, "graveyard"))
        authors = [room[place] for place in range(2) for room in rooms]
        with running.conseil():
            await_boards(running)
            written = _write(authors, count, time.time(), workload.minute)
            for first, room in enumerate(rooms):
                own = {n: authors[n % len(authors)] for n in range(first, count, len(rooms))}
                _await_lines(running, room, own)
        sent, edited = (
            running.accepted(method, since=written[0])
            for method in ("sendMessage", "editMessageText")
        )
    waits: dict[tuple[int, int], float] = {}
    for call in sorted([*sent, *edited], key=lambda call: call.time):
        for number in talk.numbers_in(call.params["text"]):
            waits.setdefault((int(call.params["chat_id"]), number), call.time - written[number])
    title = f"{count} lines written within {workload.minute:g} s in two rooms of {len(rooms[0])}"
    yield Row(f"Messages for {title}", len(sent), "", at_most=400)
    yield Row("Edits for those lines", len(edited), "")
    yield Row("The longest that one of them takes to reach a reader", max(waits.values()), "s")
