"""A role that one process holds at a time, and that another takes over if it dies."""

import secrets
from contextlib import suppress

from redis import Redis
from redis.exceptions import LockError
from redis.lock import Lock

from core.store import keys, newest_format

LEASE_SECONDS = 4


class Lease:
    def __init__(self, redis: Redis, role: str) -> None:
        self._lock = Lock(redis, keys.lease(role), timeout=LEASE_SECONDS, thread_local=False)
        self._token = secrets.token_hex(8)

    def hold(self) -> bool:
        """Renew the lease or take it."""
        newest_format.require_known(self._lock.redis)
        self._lock.local.token = self._token  # it may be ours although Redis's reply was lost
        with suppress(LockError):
            return bool(self._lock.reacquire())
        return bool(self._lock.acquire(blocking=False, token=self._token))

    def release(self) -> None:
        with suppress(LockError):
            self._lock.release()
