"""Deadlines, and the watermark: the game time up to which the bot has handled every update.

A deadline is due only once the watermark passes it, so no vote waiting at Telegram misses a count.
"""

import time
from dataclasses import dataclass

from redis import Redis

from core.store import keys
from core.store.connection import ask, run_script
from core.store.wakeups import Wakeup, channel

CLAIM_SECONDS = 5  # after this, a job is taken for lost

# Every update moves the watermark, and a write waits for the disk: most moves are not written.
_ADVANCE = """
local before = redis.call('HMGET', KEYS[1], 'heard', 'real')
local gain = tonumber(ARGV[1]) - tonumber(before[1] or 0)
local frees = redis.call('ZCOUNT', KEYS[2], '(' .. (before[1] or 0), ARGV[1]) > 0
if frees or gain >= 1 or math.abs(ARGV[2] - (before[2] or 0)) >= 1 then
    redis.call('HSET', KEYS[1], 'heard', gain < 0 and before[1] or ARGV[1], 'real', ARGV[2])
end
local first = redis.call('ZRANGE', KEYS[2], 0, 0, 'WITHSCORES')[2]
if not first or tonumber(first) > tonumber(ARGV[1]) then
    redis.call('HDEL', KEYS[1], 'overdue')
else
    -- Deadlines that follow each other closely have not waited, if each was met in its turn.
    local has_waited = tonumber(first) <= tonumber(before[1] or 0)
    redis.call(has_waited and 'HSETNX' or 'HSET', KEYS[1], 'overdue', ARGV[2])
    redis.call('PUBLISH', ARGV[3], '')
end
return {first or false, redis.call('ZRANGEBYSCORE', KEYS[2], '(' .. ARGV[1], '+inf', 'WITHSCORES',
    'LIMIT', 0, 1)[2] or false}
"""
_COUNT = """
local heard = redis.call('HGET', KEYS[1], 'heard')
return heard and redis.call('ZCOUNT', KEYS[2], '-inf', heard + ARGV[1]) or 0
"""
_CLAIM = """
local due = redis.call('ZCOUNT', KEYS[2], '-inf', redis.call('HGET', KEYS[1], 'heard') or '-inf')
local last = math.min(due, ARGV[3] + redis.call('HLEN', KEYS[3])) - 1
local claimed = {}
if last < 0 then return claimed end
for _, game in ipairs(redis.call('ZRANGE', KEYS[2], 0, last)) do
    if tonumber(redis.call('HGET', KEYS[3], game) or 0) < tonumber(ARGV[1]) then
        redis.call('HSET', KEYS[3], game, ARGV[2])
        claimed[#claimed + 1] = game
        if #claimed == tonumber(ARGV[3]) then break end
    end
end
return claimed
"""


@dataclass(frozen=True)
class Watermark:
    heard: float  # game time
    real: float  # when it was published
    diverted: float | None = None  # since when another program has been taking updates
    overdue: float | None = None  # the real time since which deadlines have waited for a worker

    @property
    def lacked_workers(self) -> bool:
        return self.overdue is not None and time.time() - self.overdue > CLAIM_SECONDS


def watermark(redis: Redis) -> Watermark | None:
    found = ask(redis, "HMGET", keys.WATERMARK, "heard", "real", "diverted", "overdue")
    heard, real, diverted, overdue = (float(each) if each else None for each in found)
    return None if heard is None else Watermark(heard, real or 0, diverted, overdue)


def advance(redis: Redis, heard: float) -> tuple[float | None, float | None]:
    """Move the watermark. Return the earliest deadline, and the earliest that is still ahead."""
    names, wakeups = [keys.WATERMARK, keys.DEADLINES], channel(redis, keys.WATERMARK)
    found = run_script(redis, _ADVANCE, names, repr(heard), time.time(), wakeups)
    first, following = (float(moment) if moment else None for moment in found)
    return first, following


def earliest(redis: Redis) -> float | None:
    first = redis.zrange(keys.DEADLINES, 0, 0, withscores=True)
    return float(first[0][1]) if first else None


def count_due_within(redis: Redis, seconds: float) -> int:
    """Of the watermark, with those that are overdue."""
    return int(run_script(redis, _COUNT, [keys.WATERMARK, keys.DEADLINES], seconds))


def claim_due(redis: Redis, most: int) -> list[str]:
    """The most overdue games that no job has in hand."""
    now, names = time.time(), [keys.WATERMARK, keys.DEADLINES, keys.CLAIMS]
    claimed = run_script(redis, _CLAIM, names, now, now + CLAIM_SECONDS, most)
    return [game.decode() for game in claimed]


def put_off(redis: Redis, game_id: str, seconds: float) -> None:
    """Keep a due game out of the jobs for a while, or until it is next saved."""
    ask(redis, "HSET", keys.CLAIMS, game_id, time.time() + seconds)


def wakeup(redis: Redis) -> Wakeup:
    """Fires whenever the watermark has passed a deadline."""
    return Wakeup(redis, keys.WATERMARK)
