"""Deadlines, and the pulse: the game time up to which the bot has fetched and handled everything.

A deadline is due only once the pulse has passed it, so no vote waiting at Telegram misses a count.
"""

import time
from dataclasses import dataclass

from redis import Redis

from core.store import keys
from core.store.bells import Bell
from core.store.connection import ask, run_script

CLAIM_SECONDS = 5  # after this, a job is taken for lost

_BEAT = """
local heard = math.max(tonumber(ARGV[1]), tonumber(redis.call('HGET', KEYS[1], 'heard') or 0))
if heard == tonumber(ARGV[1]) then redis.call('HSET', KEYS[1], 'heard', ARGV[1]) end
redis.call('HSET', KEYS[1], 'real', ARGV[2])
local first = redis.call('ZRANGE', KEYS[2], 0, 0, 'WITHSCORES')[2]
if first and tonumber(first) <= heard then redis.call('PUBLISH', KEYS[1], '') end
return {first or false, redis.call('ZRANGEBYSCORE', KEYS[2], '(' .. ARGV[1], '+inf', 'WITHSCORES',
    'LIMIT', 0, 1)[2] or false}
"""
_CLAIM = """
local heard = redis.call('HGET', KEYS[1], 'heard')
local claimed = {}
if not heard then return claimed end
for _, game in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', heard)) do
    if tonumber(redis.call('HGET', KEYS[3], game) or 0) < tonumber(ARGV[1]) then
        redis.call('HSET', KEYS[3], game, ARGV[2])
        claimed[#claimed + 1] = game
    end
end
return claimed
"""


@dataclass(frozen=True)
class Pulse:
    heard: float  # game time
    real: float  # when it was published


def pulse(redis: Redis) -> Pulse | None:
    heard, real = ask(redis, "HMGET", keys.PULSE, "heard", "real")
    return Pulse(float(heard), float(real)) if heard else None


def beat(redis: Redis, heard: float) -> tuple[float | None, float | None]:
    """Publish the pulse. Return the earliest deadline, and the earliest that it has not passed."""
    found = run_script(redis, _BEAT, [keys.PULSE, keys.DEADLINES], repr(heard), time.time())
    first, following = (float(moment) if moment else None for moment in found)
    return first, following


def earliest(redis: Redis) -> float | None:
    first = redis.zrange(keys.DEADLINES, 0, 0, withscores=True)
    return float(first[0][1]) if first else None


def claim_due(redis: Redis) -> list[str]:
    now = time.time()
    names = [keys.PULSE, keys.DEADLINES, keys.CLAIMS]
    return [game.decode() for game in run_script(redis, _CLAIM, names, now, now + CLAIM_SECONDS)]


def put_off(redis: Redis, game_id: str, seconds: float) -> None:
    """Keep a due game out of the jobs for a while, or until it is next saved."""
    ask(redis, "HSET", keys.CLAIMS, game_id, time.time() + seconds)


def bell(redis: Redis) -> Bell:
    """Rings whenever the pulse has passed a deadline."""
    return Bell(redis, keys.PULSE)
