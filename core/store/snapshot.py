"""All of Conseil's keys at one instant, and putting them back."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal

from redis import Redis

from core.engine.state import Record
from core.store import deadlines, keys, newest_format
from core.store.connection import Argument, run_script
from core.store.formats import FORMAT, StoredDataError
from core.store.work import TABLES, Work
from core.table.change import Change

_BYTES = "latin-1"  # one character a byte, whatever the bytes are
_VALUES_PER_COMMAND = 1000
# These describe the processes of the moment, and not the games.
_PASSING = (keys.lease(""), keys.CLAIMS, keys.PULSE, keys.FORMAT)

# One script, so that nothing is written between the first key and the last. Plain values and not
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
for index, key in ipairs(redis.call('KEYS', ARGV[1])) do
    local kind = redis.call('TYPE', key).ok
    local values = readers[kind] and readers[kind](key) or {redis.call('DUMP', key)}
    found[index] = {key, readers[kind] and kind or 'dump', redis.call('PTTL', key), values}
end
return found
"""


class Entry(Record):
    key: str
    kind: Literal["string", "list", "set", "hash", "zset", "dump"]
    lifetime: int  # in milliseconds; -1 for ever
    values: list[str]


class Snapshot(Record):
    format: int
    heard: float | None  # the pulse: up to when the games in it are complete
    entries: list[Entry]

    @property
    def games(self) -> list[bytes]:
        games = (entry for entry in self.entries if entry.key.startswith(keys.game("")))
        return [entry.values[0].encode(_BYTES) for entry in games]


def take(redis: Redis) -> Snapshot:
    pulse = deadlines.pulse(redis)  # first, so that it claims no more than the keys hold
    entries = [
        Entry(
            key=key.decode(_BYTES),
            kind=kind.decode(),
            lifetime=lifetime,
            values=[value.decode(_BYTES) for value in values],
        )
        for key, kind, lifetime, values in run_script(redis, _READ, [], f"{keys.PREFIX}*")
    ]
    return Snapshot(
        format=max(FORMAT, newest_format.read(redis)),
        heard=pulse.heard if pulse else None,
        entries=sorted(entries, key=lambda entry: entry.key),
    )


def holds_games(redis: Redis) -> bool:
    return any(redis.scan_iter(keys.game("*"), count=1000))


def put_back(
    redis: Redis, snapshot: Snapshot, now: float, resume: Callable[[Change], None]
) -> bool:
    """False if games are in the way.

    `resume` changes each running game in the same commit, before a worker can see its deadline.
    """
    if holds_games(redis):
        return False
    newest_format.claim(redis)
    work = Work(redis, now)
    for entry in snapshot.entries:
        if entry.key.startswith(keys.PREFIX) and not entry.key.startswith(_PASSING):
            for command in _commands(entry):
                work.transaction.add(*command)
    for stored in snapshot.games:
        with suppress(StoredDataError):  # it comes back as damaged as it was
            if (table := TABLES.load(stored)).stage == "running":
                resume(work.create(table))
    if snapshot.heard is not None:
        deadlines.beat(redis, snapshot.heard)  # a bot that starts later will see that outage too
    return work.commit()


def _commands(entry: Entry) -> Iterator[tuple[Argument, ...]]:
    key, values = entry.key.encode(_BYTES), [value.encode(_BYTES) for value in entry.values]
    if entry.kind == "dump":
        yield "RESTORE", key, 0, values[0], "REPLACE"
    else:
        if entry.kind == "zset":
            values.reverse()  # ZADD wants each score before its member
        verbs = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}
        for start in range(0, len(values), _VALUES_PER_COMMAND):
            yield verbs[entry.kind], key, *values[start : start + _VALUES_PER_COMMAND]
    if entry.lifetime >= 0:
        yield "PEXPIRE", key, entry.lifetime
