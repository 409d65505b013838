"""Updates that are confirmed to Telegram and not yet handled, and the ids of those that are."""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter
from redis import Redis

from core.engine.state import Record
from core.store import dead_letters, keys
from core.store.connection import Transaction, ask, run_script
from core.store.formats import Codec, StoredDataError
from core.store.wakeups import Wakeup, channel

# Telegram repeats an update for a day at most. Ids may go back, so each is remembered by itself.
REMEMBERED_FOR = 2 * 24 * 3600
_HANDLED = b"handled"

_ACCEPT = """
for index = 2, #KEYS do
    if redis.call('SET', KEYS[index], ARGV[2 * index - 2], 'NX') then
        redis.call('RPUSH', KEYS[1], ARGV[2 * index - 3])
    end
end
redis.call('PUBLISH', ARGV[#ARGV], '')
"""


class Received(Record):
    id: int
    at: float  # game time
    update: dict[str, Any]


RECEIVED = Codec("update", TypeAdapter(Received))


def accept(redis: Redis, batch: Sequence[Received]) -> None:
    if batch:
        pairs = [part for received in batch for part in (str(received.id), RECEIVED.dump(received))]
        names = [keys.INBOX, *(keys.update(r.id) for r in batch)]
        run_script(redis, _ACCEPT, names, *pairs, channel(redis, keys.INBOX))


def put_first(transaction: Transaction, received: Received) -> None:
    """Even if its id is marked as handled."""
    transaction.add("SET", keys.update(received.id), RECEIVED.dump(received))
    transaction.add("LPUSH", keys.INBOX, received.id)


def wakeup(redis: Redis) -> Wakeup:
    return Wakeup(redis, keys.INBOX)


def waiting(redis: Redis) -> list[int]:
    return [int(update_id) for update_id in ask(redis, "LRANGE", keys.INBOX, 0, -1)]


def read(redis: Redis, update_id: int) -> Received | None:
    """None if there is nothing to handle, and the id then leaves the inbox."""
    key = keys.update(update_id)
    if (stored := ask(redis, "GET", key)) not in (None, _HANDLED):
        try:
            return RECEIVED.load(stored)
        except StoredDataError as error:
            dead_letters.set_aside(redis, key, stored, error)
            ask(redis, "SET", key, _HANDLED, "EX", REMEMBERED_FOR)
    ask(redis, "LREM", keys.INBOX, 1, update_id)
    return None


def mark_handled(transaction: Transaction, update_id: int, stored: bytes | None) -> bool:
    """Mark an update as handled, given what its key holds. False if it already is."""
    if stored == _HANDLED:
        return False
    transaction.add("SET", keys.update(update_id), _HANDLED, "EX", REMEMBERED_FOR)
    if stored:
        transaction.add("LREM", keys.INBOX, 1, update_id)
    return True
