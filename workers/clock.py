"""The loop that turns due deadlines into RQ jobs. Every worker process runs one."""

import logging
import threading

from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from core.store import deadlines, newest_format
from workers import jobs

log = logging.getLogger(__name__)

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
            queue.enqueue(jobs.close_due, due, result_ttl=0, failure_ttl=3600)
        if len(due) < GAMES_PER_JOB:
            return False
    return True


def keep_time(redis: Redis, stopping: threading.Event) -> None:
    while not stopping.is_set():
        try:
            with deadlines.bell(redis) as bell:
                while not stopping.is_set():
                    newest_format.require_known(redis)
                    is_behind = enqueue_due(redis)
                    bell.wait(_REFILL_SECONDS if is_behind else 1)
        except RedisError as error:
            log.warning("The clock cannot reach Redis, and will try again: %s", error)
            stopping.wait(1)
