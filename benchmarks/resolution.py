"""What many games cost the machine, at dawn and at rest."""

import sys
import time
from dataclasses import dataclass
from statistics import median

from rq import Queue, Worker
from rq.serializers import JSONSerializer

from benchmarks import games
from benchmarks.delays import NO_DELAYS
from benchmarks.report import Row
from benchmarks.rush import rush
from benchmarks.testbed import cpu_seconds, resident_megabytes, testbed, wait_until
from benchmarks.workload import Workload


@dataclass
class _Resolution:
    seconds: float
    redis_kilobytes: float  # for each game, its unsent letters included
    megabytes: dict[str, float]


def _resolve(count: int) -> _Resolution:
    with rush(games.before_dawn, count, NO_DELAYS) as dawn:
        seconds = wait_until(dawn.is_resolved, every=0.01) - dawn.at
        used = dawn.testbed.redis_fact("used_memory") - dawn.empty_redis
        resident = {
            name: sum(map(resident_megabytes, ids)) for name, ids in dawn.processes().items()
        }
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


def resolution(workload: Workload) -> list[Row]:
    count = workload.games
    runs = [(_resolve(count).seconds, _empty_jobs(count)) for _ in range(workload.repeats)]
    ours, baseline = map(median, zip(*runs, strict=True))
    measure = f"{count:,} games resolved as `conseil run` runs by default, with a local Redis"
    against = f"{count:,} empty RQ jobs on one worker"
    return [Row(measure, ours, "s", baseline, against, at_most=0.5)]


def growth(workload: Workload) -> list[Row]:
    """The long run stands between short ones, since a shared machine's speed drifts."""
    counts = (workload.games, workload.many_games, workload.games)
    first, many, few = map(_resolve, counts)
    title, against = f"{workload.many_games:,} games at dawn", f"with {workload.games:,}"
    each = 1000 * many.seconds / workload.many_games
    each_of_few = 1000 * median(run.seconds for run in (first, few)) / workload.games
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


def rest(workload: Workload) -> list[Row]:
    with rush(games.before_dawn, workload.games, workload.delays, spare=600) as dawn:
        processes = [pid for ids in dawn.processes().values() for pid in ids]
        time.sleep(min(3, workload.rest_seconds))  # the menus are being published
        before = sum(map(cpu_seconds, processes))
        time.sleep(workload.rest_seconds)
        used = sum(map(cpu_seconds, processes)) - before
        memory = sum(map(resident_megabytes, processes))
    title = f"{workload.games:,} games that only talk, `conseil run` and Redis together"
    return [
        Row(f"{title}: CPU", 100 * used / workload.rest_seconds, "% of a core"),
        Row(f"{title}: resident memory", memory, "MB"),
    ]
