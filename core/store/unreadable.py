"""What this release cannot read: it is kept as it is, out of the way of all the rest."""

import logging

from redis import Redis

from core.store import keys
from core.store.connection import ask, run_script
from core.store.formats import FORMAT, StoredDataError

log = logging.getLogger(__name__)

SET_ASIDE = f"{keys.PREFIX}unreadable"  # hash: a record's bytes, to the key that they came from
NEWEST_FORMAT = f"{keys.PREFIX}format"  # the newest format that a release has written here

_STAMP = """
local found = tonumber(redis.call('GET', KEYS[1])) or 0
if found < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], ARGV[1]) end
return found
"""


def set_aside(redis: Redis, origin: str, stored: bytes, error: StoredDataError) -> None:
    """Keep a copy of a record that the caller is about to take out of a queue."""
    if ask(redis, "HSET", SET_ASIDE, stored, origin):
        log.error("In Redis, %s. It is set aside: see `conseil doctor`", error)


def count_set_aside(redis: Redis) -> int:
    return int(ask(redis, "HLEN", SET_ASIDE))


def newest_format(redis: Redis) -> int:
    return int(ask(redis, "GET", NEWEST_FORMAT) or 0)


def claim_format(redis: Redis) -> None:
    """Call before writing anything, so that an older release never works on newer data."""
    if (found := run_script(redis, _STAMP, [NEWEST_FORMAT], FORMAT)) > FORMAT:
        raise StoredDataError(
            f"this Redis holds data of format {found}, and this release reads up to format "
            f"{FORMAT}: upgrade Conseil, or restore an older backup into an empty Redis"
        )
