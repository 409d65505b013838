"""Deleting unused books, and having Redis write its file again: daily, and after `/oublier`."""

import logging
import threading
import time

from redis import Redis, RedisError, ResponseError

from core.store import disk, unused_books

log = logging.getLogger(__name__)

DAILY = 24 * 3600
_LOOK_EVERY = 2
_FAREWELL_LEAVES_IN = 3  # its letter bears the person's id
_RETRY_AFTER = 60


def keep_the_disk_clean(redis: Redis, stopping: threading.Event) -> None:
    last = time.monotonic()
    while not stopping.wait(_LOOK_EVERY):
        try:
            if not (disk.is_rewrite_owed(redis) or time.monotonic() > last + DAILY):
                continue
            unused_books.delete(redis)
            if not stopping.wait(_FAREWELL_LEAVES_IN) and disk.rewrite(redis, stopping):
                last = time.monotonic()
                continue
            log.warning("Redis could not rewrite its file, which still holds erased data")
        except ResponseError as error:
            log.warning("Redis refuses to rewrite its file, which holds erased data: %s", error)
        except RedisError:
            continue  # the clock reports it
        stopping.wait(_RETRY_AFTER)
