"""The worker process: an RQ worker, with the clock beside it."""

import signal
import threading
from collections.abc import Sequence
from functools import partial

from redis import RedisError

from core.store.formats import NewerDataError
from core.store.guard import RETRY_SECONDS, Guard
from workers import clock, rush
from workers.chronicle import worker
from workers.disk_cleanup import keep_the_disk_clean
from workers.thread_worker import ThreadWorker


def _is_admitted(guard: Guard, stopping: threading.Event) -> bool:
    while not stopping.is_set():
        try:
            guard.admit()
            return True
        except RedisError as error:
            guard.report_or_give_up(error)
        stopping.wait(RETRY_SECONDS)
    return False


def work(guard: Guard, chronicle_command: Sequence[str], rush_command: Sequence[str]) -> None:
    """Run until SIGINT or SIGTERM. A job cut short has written nothing, and is enqueued again."""
    stopping = threading.Event()
    newer: list[NewerDataError] = []

    def on_error(error: BaseException) -> None:
        if isinstance(error, NewerDataError):
            newer.append(error)
            stopping.set()
        elif isinstance(error, RedisError):
            guard.report(error)

    def take_jobs() -> None:
        while not stopping.is_set():
            try:
                ThreadWorker(guard.redis, clock.QUEUE, on_error).work(logging_level="WARNING")
            except RedisError as error:
                on_error(error)
            stopping.wait(1)

    def keep_time() -> None:
        try:
            clock.keep_time(guard, stopping)
        except NewerDataError as error:
            on_error(error)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    if not _is_admitted(guard, stopping):
        return
    for loop in (
        take_jobs,
        keep_time,
        partial(keep_the_disk_clean, guard.redis, stopping),
        partial(rush.start_when_needed, guard.redis, rush_command, stopping),
    ):
        threading.Thread(target=loop, daemon=True).start()
    worker.start_when_needed(guard, chronicle_command, stopping)
    if newer:
        raise newer[0]
