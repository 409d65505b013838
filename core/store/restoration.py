"""Putting a backup back. The store is marked meanwhile, and no other commit passes the mark."""

import secrets
import time
from contextlib import suppress

from redis import Redis, RedisError

from core.store import deadlines, indexes, keys, newest_format, owner
from core.store.backup import BYTES, PASSING, Backup, Entry, names
from core.store.connection import Transaction, ask
from core.store.errors import Unfit
from core.store.leases import LEASE_SECONDS

_BYTES_AT_ONCE = 500_000
_KEPT = (keys.RESTORING, keys.FORMAT, keys.OWNER, keys.REWRITE_OWED, keys.lease(""))
_VERBS = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}
_ELSEWHERE = (
    "set CONSEIL_DATA_DIR to a new folder, or REDIS_URL to an empty database. Nothing was changed."
)


def put_back(redis: Redis, backup: Backup) -> int:
    """Return the number of games. Those that are open wait in `TO_RESUME` for a bot."""
    _require_room(redis, backup)
    newest_format.claim(redis)
    restorer = secrets.token_hex(8)
    was_marked = ask(redis, "GETSET", keys.RESTORING, restorer) is not None
    _await_the_bots(redis)
    if not was_marked and holds_games(redis):  # one was opened just before the mark
        _unmark(restorer).commit(redis)
        _require_room(redis, backup)
    try:
        _empty(redis, restorer)
        _write(redis, restorer, backup)
        count = indexes.rebuild(redis, restorer)
        if backup.heard is not None:
            deadlines.advance(redis, backup.heard)
        end = _unmark(restorer)
        end.add("SET", keys.RESTORED, restorer)
        end.add(*(("SET", keys.OWNER, backup.owner) if backup.owner else ("DEL", keys.OWNER)))
        end.commit(redis)
    except BaseException:
        with suppress(RedisError):  # the mark then stays, as it does if this process is killed
            _empty(redis, restorer)
            if not was_marked:
                _unmark(restorer).commit(redis)
        raise
    return count


def _require_room(redis: Redis, backup: Backup) -> None:
    if not ask(redis, "EXISTS", keys.RESTORING) and holds_games(redis):
        raise Unfit(f"This Redis already holds games, which a restore would mix up: {_ELSEWHERE}")
    present = owner.read(redis)
    if present and backup.owner and present != backup.owner:
        raise Unfit(
            f"The backup is bot {backup.owner}'s, and this Redis is bot {present}'s: {_ELSEWHERE}"
        )


def holds_games(redis: Redis) -> bool:
    return any(name.startswith((keys.game(""), keys.result(""))) for name in names(redis))


def _await_the_bots(redis: Redis) -> None:
    """They give up their leases once they see the mark."""
    give_up = time.monotonic() + LEASE_SECONDS
    while any(names(redis, keys.lease(""))) and time.monotonic() < give_up:
        time.sleep(0.1)


def _unmark(restorer: str) -> Transaction:
    transaction = Transaction(restorer)
    transaction.add("DEL", keys.RESTORING)
    return transaction


def _empty(redis: Redis, restorer: str) -> None:
    indexes.delete(redis, (name for name in names(redis) if not name.startswith(_KEPT)), restorer)


def _write(redis: Redis, restorer: str, backup: Backup) -> None:
    entries = iter(backup.entries)
    age = max(0, int(1000 * (time.time() - backup.taken))) if backup.taken else 0
    while True:
        transaction, size = Transaction(restorer), 0
        # Redis looks at its memory limit only at a script's first write, and never for a DEL.
        transaction.add("SET", keys.RESTORING, restorer)
        for entry in entries:
            if entry.key.startswith(keys.PREFIX) and not entry.key.startswith(PASSING):
                size += _add(transaction, entry, age)
            if size > _BYTES_AT_ONCE:
                break
        if not size:
            return
        transaction.commit(redis)


def _add(transaction: Transaction, entry: Entry, age: int) -> int:
    """`age`, in milliseconds, comes off its lifetime: a restore keeps nobody's data longer."""
    key, values = entry.key.encode(BYTES), [value.encode(BYTES) for value in entry.values]
    if entry.kind == "dump":
        transaction.add("RESTORE", key, 0, values[0], "REPLACE")
    else:
        if entry.kind == "zset":
            values.reverse()  # ZADD wants each score before its member
        if entry.kind == "list":
            transaction.add("DEL", key)
        transaction.add_many((_VERBS[entry.kind], key), values)
    if entry.lifetime >= 0:
        transaction.add("PEXPIRE", key, entry.lifetime - age)
    return len(key) + sum(map(len, values))
