"""A second RQ worker, for chronicles.

Drawing holds the interpreter for a second, so it has a process of its own, at a lower priority.
A worker starts it when a chronicle is owed, and it leaves when it has been idle for a while.
"""

import logging
import os
import subprocess
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from core.store import archive
from core.store.guard import Guard
from workers.parent import leave_with_the_worker
from workers.thread_worker import ThreadWorker

log = logging.getLogger(__name__)

QUEUE = "chronicles"
IDLE_SECONDS = 120
_BATCH = 10


def start_when_needed(guard: Guard, command: Sequence[str], stopping: threading.Event) -> None:
    while not stopping.wait(0.5):
        with suppress(RedisError):  # the clock reports it
            if archive.count_chronicles(guard.redis):
                guard.inspect()
                with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
                    while process.poll() is None and not stopping.wait(0.5):
                        pass
                if process.returncode and not stopping.is_set():
                    log.warning("The chronicle worker stopped with status %s", process.returncode)
                    stopping.wait(5)


def run(redis: Redis) -> None:
    leave_with_the_worker()
    os.nice(3)
    queue = Queue(QUEUE, connection=redis, serializer=JSONSerializer)
    last_job = time.monotonic()
    while time.monotonic() < last_job + IDLE_SECONDS:
        if not (games := archive.claim_chronicles(redis, _BATCH)):
            time.sleep(0.1)
            continue
        for game_id in games:
            # By name: a worker that only starts this process must not load matplotlib.
            queue.enqueue("workers.chronicle.job.publish", game_id, result_ttl=0, failure_ttl=1)
        ThreadWorker(redis, QUEUE).work(burst=True, logging_level="WARNING")
        last_job = time.monotonic()
