"""The newest format that a release has used on this Redis. Older releases stop when they see it."""

from redis import Redis

from core.store import keys
from core.store.connection import ask, run_script
from core.store.formats import FORMAT, NewerDataError

_RAISE = """
local found = tonumber(redis.call('GET', KEYS[1])) or 0
if found < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], ARGV[1]) end
"""


def read(redis: Redis) -> int:
    return int(ask(redis, "GET", keys.FORMAT) or 0)


def require_known(redis: Redis) -> None:
    if (found := read(redis)) > FORMAT:
        raise NewerDataError(f"this Redis holds data of format {found}")


def claim(redis: Redis) -> None:
    """Call before writing anything."""
    run_script(redis, _RAISE, [keys.FORMAT], FORMAT)
    require_known(redis)
