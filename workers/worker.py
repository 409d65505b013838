"""The worker process: an RQ worker, with the clock beside it."""

import signal
import threading
from collections.abc import Callable, Sequence
from typing import Any

from redis import RedisError
from rq import SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty

from core.store.formats import NewerDataError
from core.store.guard import RETRY_SECONDS, Guard
from workers import clock, press, rewriter

# RQ waits this long, less 15 s, for a job. It must stay under the connection's own time-out.
WORKER_TTL = 35

_Stop = Callable[[BaseException], None]


class ThreadWorker(SimpleWorker):
    """A forking worker takes twice as long over small jobs, and the rules need no isolation."""

    on_refusal: Callable[[RedisError], None]
    death_penalty_class = TimerDeathPenalty
    max_connection_wait_time = 1.0  # or it would sleep up to a minute past Redis's return

    def _install_signal_handlers(self) -> None:
        """RQ's own can miss a signal that comes just as a job ends, and then never stop."""

    def handle_exception(self, job: Job, *exc_info: Any) -> None:
        """A refusal of Redis's is no error of the job's: only its cause is worth logging."""
        if isinstance(exc_info[1], RedisError):
            self.on_refusal(exc_info[1])
        else:
            super().handle_exception(job, *exc_info)


def _take_jobs(guard: Guard, stopping: threading.Event, stop_for: _Stop) -> None:
    while not stopping.is_set():
        try:
            worker = ThreadWorker(
                [clock.QUEUE],
                connection=guard.redis,
                serializer=JSONSerializer,
                worker_ttl=WORKER_TTL,
                exception_handlers=[lambda _job, _kind, error, _trace: stop_for(error)],
            )
            worker.on_refusal = guard.report
            worker.work(logging_level="WARNING")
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


def work(guard: Guard, press_command: Sequence[str]) -> None:
    """Run until SIGINT or SIGTERM. A job cut short has written nothing, and is enqueued again."""
    stopping = threading.Event()
    newer: list[NewerDataError] = []

    def stop_for(error: BaseException) -> None:
        if isinstance(error, NewerDataError):
            newer.append(error)
            stopping.set()

    def keep_time() -> None:
        try:
            clock.keep_time(guard, stopping)
        except NewerDataError as error:
            stop_for(error)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    if not _is_admitted(guard, stopping):
        return
    threading.Thread(target=_take_jobs, args=(guard, stopping, stop_for), daemon=True).start()
    threading.Thread(target=keep_time, daemon=True).start()
    threading.Thread(
        target=rewriter.keep_the_disk_clean, args=(guard.redis, stopping), daemon=True
    ).start()
    press.start_when_needed(guard, press_command, stopping)
    if newer:
        raise newer[0]
