"""The loop that turns due deadlines into RQ jobs. Every worker process runs one."""

import math
import threading
import time

from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from core.store import deadlines
from core.store.guard import RETRY_SECONDS, Guard
from workers import jobs

QUEUE = "deadlines"
GAMES_PER_JOB = 50
# A claim runs out in seconds, so a game is claimed only when a worker is about to be free.
JOBS_AHEAD = 2
_REFILL_SECONDS = 0.05


def enqueue_due(redis: Redis) -> bool:
    """True if more games may be due."""
    queue = Queue(QUEUE, connection=redis, serializer=JSONSerializer)
    while queue.count < JOBS_AHEAD:
        if due := deadlines.claim_due(redis, GAMES_PER_JOB):
            queue.enqueue(jobs.close_due, due, result_ttl=0, failure_ttl=1)
        if len(due) < GAMES_PER_JOB:
            return False
    return True


def keep_time(guard: Guard, stopping: threading.Event) -> None:
    redis = guard.redis
    while not stopping.is_set():
        try:
            with deadlines.wakeup(redis) as wakeup:
                checked = -math.inf
                while not stopping.is_set():
                    if time.monotonic() >= checked + 1:
                        guard.check()
                        checked = time.monotonic()
                    is_behind = enqueue_due(redis)
                    wakeup.wait(_REFILL_SECONDS if is_behind else 1)
        except RedisError as error:
            guard.report(error)
            stopping.wait(RETRY_SECONDS)
