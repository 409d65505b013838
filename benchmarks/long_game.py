"""A game that has talked for weeks: its memory, and how fast it answers."""

import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

from redis import Redis

from benchmarks import games, talk
from benchmarks.delays import NO_DELAYS
from benchmarks.games import Village
from benchmarks.report import Row
from benchmarks.testbed import PATIENCE, Testbed, stored_bytes, testbed
from benchmarks.voters import Voters, await_boards
from benchmarks.workload import LINES_A_DAY, Workload
from core.engine.commands import Tick
from core.engine.state import BLANK
from core.engine.time.calendar import DAY, HOUR
from core.store import keys, line_messages
from core.store.connection import ask
from core.store.unit_of_work import UnitOfWork
from core.table import play, shown_prompts
from core.table import talk as rooms
from core.table.lines import Content, Written
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing
from tgbot.fake_telegram.users import User

_LINES_A_COMMIT = 20
_PAGE = "🧭"
_BETWEEN_ASKERS = 0.15  # so that the bot is polling again


def _play(redis: Redis, village: Village, start: float, days: int) -> None:
    """The rules and the store do all that they would. Letters only leave their routes."""
    random, count, message = Random(1), days * LINES_A_DAY, 1000
    for number in range(0, count, _LINES_A_COMMIT):
        now = start + (days * DAY - 2 * HOUR) * (number + _LINES_A_COMMIT) / count
        work = UnitOfWork(redis, now)
        loaded = work.table(village.game)
        assert loaded
        _play_to(loaded, now)
        dead = [seat for seat in loaded.table.seats if not loaded.is_alive(seat)]
        routes = []
        for _ in range(_LINES_A_COMMIT):
            author, line = random.choice(dead), loaded.table.lines
            content = Content(text=talk.random_words(random, talk.LETTERS))
            loaded.now += random.random()
            rooms.say(loaded, author, "graveyard", Written(message=message, content=content))
            for reader in (seat for seat in dead if seat is not author):
                message += random.randrange(1, 500)  # a busy bot's ids are far apart
                routes.append(
                    (reader.member.id, line_messages.Route(village.game, [message], line))
                )
        work.mail.clear()
        work.commit()
        with redis.pipeline() as pipeline:
            for chat, route in routes:
                line_messages.save(pipeline, chat, route)
            pipeline.execute()


def _play_to(loaded: LoadedGame, now: float) -> None:
    while (wake := loaded.wake()) and wake <= now:
        loaded.now = max(wake - 1, loaded.game.state.schedule.ticked)
        games.answer_prompts(loaded, games.peaceful)
        loaded.now = wake
        play.command(loaded, Tick())
    loaded.now = now


def _visit(redis: Redis, village: Village, now: float) -> None:
    """Or the first day's `/moi` would have all the deaths to tell, and be a slow baseline."""
    work = UnitOfWork(redis, now)
    loaded = work.table(village.game)
    assert loaded
    for seat in loaded.table.seats:
        play.show_life(loaded, seat.member)
    work.commit()


def _stored(running: Testbed, days: int) -> tuple[Village, LoadedGame]:
    """A game in the last hours of that day, or with no days, in its first, and its board."""
    start = int(time.time()) - (days * DAY if days else 4 * HOUR) + HOUR
    village = games.village(running.telegram, games.MANY_NAMES)
    games.store(running.redis, village, games.with_a_graveyard(start))
    _visit(running.redis, village, start + 1)
    _play(running.redis, village, start, days)
    work = UnitOfWork(running.redis, time.time())
    loaded = work.table(village.game)
    assert loaded
    routing.board(loaded, fresh=True)
    work.commit()
    return village, loaded


def _living(village: Village, loaded: LoadedGame) -> list[User]:
    return [user for user in village.users if loaded.is_alive(loaded.seated(user.id))]


def _vote(running: Testbed, village: Village, loaded: LoadedGame, user: User, turn: int) -> float:
    prompts = shown_prompts.open_prompts(loaded, loaded.seated(user.id)).values()
    offer = next(prompt for prompt in prompts if prompt.manner == "ballot").offers[0]
    names = [name for name in offer.slots[0].options if name not in (BLANK, *offer.forbidden)]
    tap = user.tap(village.group.pinned[-1], names[turn]).wait(PATIENCE)
    return Voters(running, []).milliseconds([tap])[0]


def _answers(
    running: Testbed, played: Sequence[tuple[Village, LoadedGame]], askers: int, run: int
) -> dict[str, list[float]]:
    """The games take turns, one request at a time."""
    pages, votes = [], []
    for place in range(askers):
        for village, loaded in played:
            pages.append(running.page(_living(village, loaded)[place], "/moi", _PAGE))
            time.sleep(_BETWEEN_ASKERS)
    for place in range(askers):
        for village, loaded in played:
            votes.append(_vote(running, village, loaded, _living(village, loaded)[place], run))
            time.sleep(_BETWEEN_ASKERS)
    return {"`/moi`": pages, "A vote": votes}


def long_game(workload: Workload) -> Iterator[Row]:
    with testbed() as running:
        running.use_default_redis_settings()
        old = _stored(running, workload.days)
        with running.conseil():
            await_boards(running)
            for number, user in enumerate(old[0].members(old[1], "graveyard")):
                user.say(user.private, talk.line(number))
            running.await_silence()
        # The last two days' updates are remembered, as handled.
        sample = next(running.redis.scan_iter(keys.update("*")))
        for number in range(2 * LINES_A_DAY):
            ask(running.redis, "COPY", sample, keys.update(f"{number:09}-"))
        yield Row(
            f"Redis memory of a {workload.days}-day game with {LINES_A_DAY} room lines a day,"
            " on default Redis settings, group posts aside",
            *(stored_bytes(running.redis) / 1e6, "MB"),
            at_most=1,
        )
        played = [_stored(running, 0), old]
        networks = (("", workload.delays), (", with no delay", NO_DELAYS))
        for run, (network, delays) in enumerate(networks):
            with running.over(delays) as far, far.conseil():
                await_boards(far)
                far.page(_living(*old)[-1], "/moi", _PAGE)  # the first also loads the texts
                answers = _answers(far, played, workload.askers, run)
            for what, times in answers.items():
                yield Row(
                    f"{what} in that game{network}: median",
                    *(median(times[1::2]), "ms", median(times[0::2]), "on its first day"),
                    at_most=1.2,
                )
