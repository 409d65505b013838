"""The loop that turns due deadlines into RQ jobs. Every worker process runs one."""

import logging
import threading

from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from core.store import deadlines
from workers import jobs

log = logging.getLogger(__name__)

QUEUE = "deadlines"
GAMES_PER_JOB = 50


def enqueue_due(redis: Redis) -> None:
    due = deadlines.claim_due(redis)
    queue = Queue(QUEUE, connection=redis, serializer=JSONSerializer)
    for start in range(0, len(due), GAMES_PER_JOB):
        batch = due[start : start + GAMES_PER_JOB]
        queue.enqueue(jobs.close_due, batch, result_ttl=0, failure_ttl=3600)


def keep_time(redis: Redis, stopping: threading.Event) -> None:
    while not stopping.is_set():
        try:
            with deadlines.bell(redis) as bell:
                while not stopping.is_set():
                    enqueue_due(redis)
                    bell.wait(1)
        except RedisError as error:
            log.warning("The clock cannot reach Redis, and will try again: %s", error)
            stopping.wait(1)
