"""Many games whose night ends in the same second."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median

from rq import Queue, Worker
from rq.serializers import JSONSerializer

from benchmarks import games
from benchmarks.games import Village
from benchmarks.report import Row, Sizes
from benchmarks.testbed import Testbed, cpu_seconds, resident_megabytes, testbed, wait_until
from benchmarks.voters import Voters, await_boards, open_councils, percentile_99
from core.store import deadlines

TELEGRAM_RATE = 30
DAWN = "🌅"


@dataclass
class Dawn:
    testbed: Testbed
    at: int
    villages: list[Village]
    voters: Voters
    processes: dict[str, int]
    empty_redis: int

    def is_resolved(self) -> bool:
        return (deadlines.earliest(self.testbed.redis) or 0) > self.at


@contextmanager
def _night(count: int, councils: int = 0, spare: float = 0, workers: int = 1) -> Iterator[Dawn]:
    """Yield with the processes idle, at least `spare` seconds before dawn."""
    lead = 6 + count / 400 + councils / 20
    while True:
        with testbed() as running:
            villages = games.villages(running.telegram, count)
            empty = running.redis_fact("used_memory")
            voters = Voters(running, open_councils(running, councils))
            at = int(time.time() + lead + spare)
            games.store_all(running.redis, villages, games.before_dawn(at, count))
            with running.conseil(workers) as processes:
                await_boards(running)
                if time.time() + spare + 0.5 < at:
                    yield Dawn(running, at, villages, voters, processes, empty)
                    return
        lead *= 2  # a slower machine: this dawn has come too soon


@dataclass
class _Resolution:
    seconds: float
    redis_kilobytes: float  # for each game, its unsent letters included
    megabytes: dict[str, float]


def _resolve(count: int, workers: int = 1) -> _Resolution:
    with _night(count, workers=workers) as dawn:
        seconds = wait_until(dawn.is_resolved, every=0.01) - dawn.at
        used = dawn.testbed.redis_fact("used_memory") - dawn.empty_redis
        resident = {name: resident_megabytes(pid) for name, pid in dawn.processes.items()}
    return _Resolution(seconds, used / count / 1000, resident)


def _empty_jobs(count: int) -> float:
    """From the moment that they are all queued, for a worker that is already waiting."""
    worker = [sys.executable, "-m", "rq.cli", "worker", "--quiet", "--serializer", "json"]
    with testbed() as running:
        queue = Queue(connection=running.redis, serializer=JSONSerializer)
        with running.process([*worker, "-w", "rq.SimpleWorker", "--url", running.redis_url]):
            wait_until(lambda: Worker.count(running.redis))
            queue.enqueue_many(
                [Queue.prepare_data("time.time", result_ttl=0) for _ in range(count)]
            )
            began = time.time()
            seconds = wait_until(lambda: not queue.count, every=0.01) - began
            if queue.failed_job_registry.count:
                raise RuntimeError("the empty jobs failed")
    return seconds


def resolution(sizes: Sizes) -> list[Row]:
    runs = [
        (_resolve(sizes.games).seconds, _resolve(sizes.games, 2).seconds, _empty_jobs(sizes.games))
        for _ in range(sizes.repeats)
    ]
    ours, with_two, baseline = map(median, zip(*runs, strict=True))
    measure = f"{sizes.games:,} games due in the same second: the last is resolved and saved"
    against = f"{sizes.games:,} empty RQ jobs on one `SimpleWorker`"
    return [
        Row(measure, ours, "s", baseline, against, at_most=0.5),
        Row("The same with two workers", with_two, "s", baseline, "the same"),
    ]


def rush(sizes: Sizes) -> list[Row]:
    with _night(sizes.games, sizes.councils, spare=sizes.tap_seconds + 1) as dawn:
        voters, silent = dawn.voters, list(dawn.villages)

        def all_are_told(_: object) -> bool:
            while silent and silent[-1].group.history:
                silent.pop()
            return not silent

        voters.answered_at([voters.tap()])  # the first also loads the texts
        at_rest = voters.milliseconds(voters.steadily(lambda _: time.time() > dawn.at - 1))
        time.sleep(max(0, dawn.at - time.time()))
        in_the_rush = voters.milliseconds(voters.steadily(all_are_told))
        calls = dawn.testbed.telegram.calls
    dawns = (c for c in calls if c.status == 200 and c.params.get("text", "").startswith(DAWN))
    told = {call.params["chat_id"]: call.time for call in dawns}
    last = max(told[village.group.id] for village in dawn.villages) - dawn.at
    floor = sizes.games / TELEGRAM_RATE
    return [
        Row(
            "The last of their dawn announcements is delivered",
            *(last, "s", floor, f"{sizes.games:,} ÷ {TELEGRAM_RATE} a second"),
            at_most=1.15,
        ),
        Row(
            "Calls refused with a 429 meanwhile", sum(c.status == 429 for c in calls), "", at_most=0
        ),
        Row(
            "A vote's tap to its answer during that rush: 99th percentile",
            *(percentile_99(in_the_rush), "ms", percentile_99(at_rest), "the same at rest"),
            at_most=20,
        ),
    ]


def growth(sizes: Sizes) -> list[Row]:
    """The long run stands between short ones, since a shared machine's speed drifts."""
    around = [sizes.games] * ((sizes.repeats + 1) // 2)
    runs = [_resolve(count) for count in (*around, sizes.many_games, *around)]
    many, few = runs.pop(len(around)), runs[-1]
    title, against = f"{sizes.many_games:,} games at dawn", f"with {sizes.games:,}"
    each = 1000 * many.seconds / sizes.many_games
    each_of_few = 1000 * median(run.seconds for run in runs) / sizes.games
    return [
        Row(f"{title}: time to resolve, a game", each, "ms", each_of_few, against, at_most=1.2),
        Row(
            f"{title}: Redis memory, a game",
            *(many.redis_kilobytes, "kB", few.redis_kilobytes, against),
            at_most=1.2,
        ),
        *(
            Row(f"{title}: resident memory of {name}", size, "MB", few.megabytes[name], against)
            for name, size in many.megabytes.items()
        ),
    ]


def rest(sizes: Sizes) -> list[Row]:
    with _night(sizes.games, spare=sizes.rest_seconds + 60) as dawn:
        time.sleep(min(3, sizes.rest_seconds))  # the menus are being published
        before = sum(map(cpu_seconds, dawn.processes.values()))
        time.sleep(sizes.rest_seconds)
        used = sum(map(cpu_seconds, dawn.processes.values())) - before
        memory = sum(map(resident_megabytes, dawn.processes.values()))
    title = f"At rest with {sizes.games:,} games, bot, worker and Redis together"
    return [
        Row(f"{title}: CPU", 100 * used / sizes.rest_seconds, "% of a core"),
        Row(f"{title}: resident memory", memory, "MB"),
    ]
