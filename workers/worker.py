"""The worker process: an RQ worker, with the clock beside it."""

import logging
import signal
import threading
from collections.abc import Callable, Sequence

from redis import Redis, RedisError
from rq import SimpleWorker
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty

from core.store.formats import NewerDataError
from workers import clock, press

log = logging.getLogger(__name__)

# RQ waits this long, less 15 s, for a job. It must stay under the connection's own time-out.
WORKER_TTL = 35

_Stop = Callable[[BaseException], None]


class ThreadWorker(SimpleWorker):
    """A forking worker takes twice as long over small jobs, and the rules need no isolation."""

    death_penalty_class = TimerDeathPenalty

    def _install_signal_handlers(self) -> None:
        """RQ's own can miss a signal that comes just as a job ends, and then never stop."""


def _take_jobs(redis: Redis, stopping: threading.Event, stop_for: _Stop) -> None:
    while not stopping.is_set():
        try:
            worker = ThreadWorker(
                [clock.QUEUE],
                connection=redis,
                serializer=JSONSerializer,
                worker_ttl=WORKER_TTL,
                exception_handlers=[lambda _job, _kind, error, _trace: stop_for(error)],
            )
            worker.work(logging_level="WARNING")
        except RedisError as error:
            log.warning("The worker cannot reach Redis, and will try again: %s", error)
        stopping.wait(1)


def work(redis: Redis, press_command: Sequence[str]) -> None:
    """Run until SIGINT or SIGTERM. A job cut short has written nothing, and is enqueued again."""
    stopping = threading.Event()
    newer: list[NewerDataError] = []

    def stop_for(error: BaseException) -> None:
        if isinstance(error, NewerDataError):
            newer.append(error)
            stopping.set()

    def keep_time() -> None:
        try:
            clock.keep_time(redis, stopping)
        except NewerDataError as error:
            stop_for(error)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    threading.Thread(target=_take_jobs, args=(redis, stopping, stop_for), daemon=True).start()
    threading.Thread(target=keep_time, daemon=True).start()
    press.start_when_needed(redis, press_command, stopping)
    if newer:
        raise newer[0]
