"""A second process for deadlines, which exists only while many games fall due together.

It is started ahead of them, by a worker that is alone and has a second core. It takes the same
jobs, at a lower priority, so that the bot answers taps first.
"""

import logging
import math
import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from redis import Redis, RedisError

from core.store import deadlines, health
from workers import clock
from workers.parent import leave_with_the_worker
from workers.thread_worker import ThreadWorker

log = logging.getLogger(__name__)

GAMES = 4 * clock.GAMES_PER_JOB  # one worker resolves fewer in about a second
SECONDS_AHEAD = 20
LINGERS_FOR = 15  # so that it is in no job when it is told to leave


def is_called_for(redis: Redis) -> bool:
    is_near = deadlines.count_due_within(redis, SECONDS_AHEAD) >= GAMES
    return is_near and health.count_workers(redis) <= 1


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def start_when_needed(redis: Redis, command: Sequence[str], stopping: threading.Event) -> None:
    needed = -math.inf

    def is_needed() -> bool:
        nonlocal needed
        with suppress(RedisError):  # the clock reports it
            if is_called_for(redis):
                needed = time.monotonic()
        return time.monotonic() < needed + LINGERS_FOR

    while _cores() > 1 and not stopping.wait(1):
        if not is_needed():
            continue
        try:
            # In its own session, or Ctrl-C would reach it too, and RQ would log an error.
            with subprocess.Popen(
                command, stdin=subprocess.PIPE, start_new_session=True
            ) as process:
                while process.poll() is None and is_needed() and not stopping.wait(1):
                    pass
            has_failed = bool(process.returncode)
        except OSError:
            has_failed = True
        if has_failed and not stopping.is_set():
            log.warning("The second process for deadlines has failed; the worker goes on alone")
            stopping.wait(60)


def run(redis: Redis) -> None:
    """The worker's clock queues the jobs, and checks Redis for both."""
    leave_with_the_worker()
    os.nice(3)
    while True:
        with suppress(RedisError):
            ThreadWorker(redis, clock.QUEUE).work(logging_level="WARNING")
        time.sleep(1)
