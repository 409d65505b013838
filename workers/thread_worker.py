"""RQ's worker, fitted to run in a thread of a process that stops it by leaving."""

from collections.abc import Callable
from typing import Any

from redis import Redis, RedisError
from rq import SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty

# RQ waits this long, less 15 s, for a job. It must stay under the connection's own time-out.
WORKER_TTL = 35


class ThreadWorker(SimpleWorker):
    """A forking worker takes twice as long over small jobs, and the rules need no isolation."""

    death_penalty_class = TimerDeathPenalty
    max_connection_wait_time = 1.0  # or it would sleep up to a minute past Redis's return

    def __init__(
        self, redis: Redis, queue: str, on_error: Callable[[BaseException], None] = lambda _: None
    ) -> None:
        super().__init__(
            [queue], connection=redis, serializer=JSONSerializer, worker_ttl=WORKER_TTL
        )
        self._on_error = on_error

    def _install_signal_handlers(self) -> None:
        """RQ's own can miss a signal that comes just as a job ends, and then never stop."""

    def subscribe(self) -> None:
        """Nothing sends it commands, and leaving their channel can block for a minute."""

    def handle_exception(self, job: Job, *exc_info: Any) -> None:
        if not isinstance(exc_info[1], RedisError):  # that is no error of the job's
            super().handle_exception(job, *exc_info)
        self._on_error(exc_info[1])
