"""The worker process: an RQ worker, with the clock beside it."""

import signal
import threading
from collections.abc import Callable, Sequence

from redis import RedisError

from core.store.formats import NewerDataError
from core.store.guard import RETRY_SECONDS, Guard
from workers import clock, disk_cleanup
from workers.chronicle import worker
from workers.thread_worker import ThreadWorker


def _take_jobs(
    guard: Guard, stopping: threading.Event, on_error: Callable[[BaseException], None]
) -> None:
    while not stopping.is_set():
        try:
            ThreadWorker(guard.redis, clock.QUEUE, on_error).work(logging_level="WARNING")
        except RedisError as error:
            guard.report(error)
        stopping.wait(1)


def _is_admitted(guard: Guard, stopping: threading.Event) -> bool:
    while not stopping.is_set():
        try:
            guard.admit()
            return True
        except RedisError as error:
            guard.report_or_give_up(error)
        stopping.wait(RETRY_SECONDS)
    return False


def work(guard: Guard, chronicle_command: Sequence[str]) -> None:
    """Run until SIGINT or SIGTERM. A job cut short has written nothing, and is enqueued again."""
    stopping = threading.Event()
    newer: list[NewerDataError] = []

    def on_error(error: BaseException) -> None:
        if isinstance(error, NewerDataError):
            newer.append(error)
            stopping.set()
        elif isinstance(error, RedisError):
            guard.report(error)

    def keep_time() -> None:
        try:
            clock.keep_time(guard, stopping)
        except NewerDataError as error:
            on_error(error)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    if not _is_admitted(guard, stopping):
        return
    threading.Thread(target=_take_jobs, args=(guard, stopping, on_error), daemon=True).start()
    threading.Thread(target=keep_time, daemon=True).start()
    threading.Thread(
        target=disk_cleanup.keep_the_disk_clean, args=(guard.redis, stopping), daemon=True
    ).start()
    worker.start_when_needed(guard, chronicle_command, stopping)
    if newer:
        raise newer[0]
