"""Reading all of Conseil's keys, a few at a time, while games go on."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, Self, TypeVar

from pydantic import model_validator
from redis import Redis

from core.engine.state import Record
from core.store import deadlines, health, inbox, keys, newest_format, owner
from core.store.connection import run_script
from core.store.formats import FORMAT

T = TypeVar("T")

BYTES = "latin-1"  # one character a byte, whatever the bytes are
# These describe the store and its processes of the moment, and not the games.
PASSING = (
    *(keys.lease(""), keys.CLAIMS, keys.WATERMARK, keys.FORMAT, keys.OWNER),
    *(keys.LOST, keys.RESTORING, keys.RESTORED, keys.TO_RESUME, keys.STALLED, keys.REWRITE_OWED),
)
_OF_A_GAME = (*keys.of_game(""), keys.result(""))
_KEYS_AT_ONCE = 100
_GAMES_AT_ONCE = 10

# One script, so that nothing is written between its first key and its last. Plain values and not
# DUMP, whose bytes an older Redis, or Valkey, may refuse.
_READ = """
local readers = {
    string = function(key) return {redis.call('GET', key)} end,
    list = function(key) return redis.call('LRANGE', key, 0, -1) end,
    set = function(key) return redis.call('SMEMBERS', key) end,
    hash = function(key) return redis.call('HGETALL', key) end,
    zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}
local found = {}
for _, key in ipairs(KEYS) do
    local kind = redis.call('TYPE', key).ok
    if kind ~= 'none' then
        local values = readers[kind] and readers[kind](key) or {redis.call('DUMP', key)}
        found[#found + 1] = {key, readers[kind] and kind or 'dump', redis.call('PTTL', key), values}
    end
end
return found
"""


class Entry(Record):
    key: str
    kind: Literal["string", "list", "set", "hash", "zset", "dump"]
    lifetime: int  # in milliseconds; -1 for ever
    values: list[str]

    @model_validator(mode="after")
    def _has_its_values(self) -> Self:
        count = len(self.values)
        if self.kind in ("string", "dump") and count != 1:
            raise ValueError("one value is expected")
        if self.kind in ("hash", "zset") and count % 2:
            raise ValueError("pairs are expected")
        return self

    @property
    def is_a_game(self) -> bool:
        return self.key.startswith(keys.game(""))


@dataclass(frozen=True)
class Backup:
    format: int
    heard: float | None  # the watermark: up to when the games in it are complete
    owner: int | None
    taken: float | None  # real time; format 1 does not say
    entries: Iterable[Entry]  # read as they are asked for. A key may come twice


def take(redis: Redis) -> Backup:
    health.require_whole(redis)
    watermark = deadlines.watermark(redis)  # first, so that it claims no more than the keys hold
    return Backup(
        format=max(FORMAT, newest_format.read(redis)),
        heard=watermark.heard if watermark else None,
        owner=owner.read(redis),
        taken=time.time(),
        entries=_entries(redis),
    )


def names(redis: Redis, prefix: str = keys.PREFIX) -> Iterator[str]:
    return (name.decode() for name in redis.scan_iter(f"{prefix}*", count=1000))


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def _entries(redis: Redis) -> Iterator[Entry]:
    """Each game is of one instant, and the order makes the rest safe beside it.

    Letters come before the games, so that none tells of what its game has not reached. Updates
    come after, so that none is handled twice. Books come both before and after, so that every game
    has its own. All games are listed before any is read, so that a group has one open game at most.
    A restore works the indexes out again from the games.
    """
    later = (*PASSING, *_OF_A_GAME, keys.update(""), keys.INBOX)
    yield from read_all(redis, (name for name in names(redis) if not name.startswith(later)))
    games = {name.split(":", 2)[2] for name in names(redis) if name.startswith(_OF_A_GAME)}
    for some in batches(sorted(games), _GAMES_AT_ONCE):
        yield from _read(redis, [prefix + game for game in some for prefix in _OF_A_GAME])
    yield from read_all(redis, names(redis, keys.book("")))
    yield from read_all(redis, names(redis, keys.past_games("")))  # some have ended meanwhile
    updates = read_all(redis, names(redis, keys.update("")))
    yield from (entry for entry in updates if entry.lifetime >= 0)  # those already handled
    yield from _read(redis, [keys.INBOX, *map(keys.update, inbox.waiting(redis))])
    health.require_whole(redis)


def read_all(redis: Redis, wanted: Iterable[str]) -> Iterator[Entry]:
    for some in batches(wanted, _KEYS_AT_ONCE):
        yield from _read(redis, some)


def _read(redis: Redis, wanted: Sequence[str]) -> Iterator[Entry]:
    for key, kind, lifetime, values in run_script(redis, _READ, list(wanted)):
        yield Entry(
            key=key.decode(BYTES),
            kind=kind.decode(),
            lifetime=lifetime,
            values=[value.decode(BYTES) for value in values],
        )
