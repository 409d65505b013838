"""A role that one process holds at a time, and that another takes over if it dies."""

import secrets

from redis import Redis

from core.store import keys, newest_format
from core.store.connection import run_script

LEASE_SECONDS = 4

_HOLD = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
return 1
"""
_RELEASE = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"


class Lease:
    def __init__(self, redis: Redis, role: str) -> None:
        self._redis = redis
        self._key = keys.lease(role)
        self._holder = secrets.token_hex(8)

    def hold(self) -> bool:
        """Take the lease or renew it."""
        newest_format.require_known(self._redis)
        return bool(run_script(self._redis, _HOLD, [self._key], self._holder, LEASE_SECONDS))

    def release(self) -> None:
        run_script(self._redis, _RELEASE, [self._key], self._holder)
