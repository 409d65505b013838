"""Updates from Telegram, kept from before they are confirmed until they are handled."""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter
from redis import Redis

from core.engine.state import Record
from core.store import keys
from core.store.connection import Transaction, ask, run_script
from core.store.formats import Codec

# Telegram repeats an update for a day at most. Ids may go back, so each is remembered by itself.
REMEMBERED_FOR = 2 * 24 * 3600
_HANDLED = b"handled"

_ACCEPT = """
for index = 2, #KEYS do
    if redis.call('SET', KEYS[index], ARGV[2 * index - 2], 'NX') then
        redis.call('RPUSH', KEYS[1], ARGV[2 * index - 3])
    end
end
"""


class Received(Record):
    id: int
    at: float  # game time
    update: dict[str, Any]


RECEIVED = Codec("update", TypeAdapter(Received))


def accept(redis: Redis, batch: Sequence[Received]) -> None:
    if batch:
        pairs = [part for received in batch for part in (str(received.id), RECEIVED.dump(received))]
        run_script(redis, _ACCEPT, [keys.INBOX, *(keys.update(r.id) for r in batch)], *pairs)


def waiting(redis: Redis, most: int = 100) -> list[Received]:
    ids = ask(redis, "LRANGE", keys.INBOX, 0, most - 1)
    stored = ask(redis, "MGET", *(keys.update(int(each)) for each in ids)) if ids else []
    return [RECEIVED.load(each) for each in stored if each not in (None, _HANDLED)]


def settle(redis: Redis, transaction: Transaction, update_id: int) -> bool:
    """Make the transaction the one that handles this update. False if another already has."""
    key = keys.update(update_id)
    stored = ask(redis, "GET", key)
    if stored in (None, _HANDLED):
        return False
    transaction.guard(key, stored)
    transaction.add("SET", key, _HANDLED, "EX", REMEMBERED_FOR)
    transaction.add("LREM", keys.INBOX, 1, update_id)
    return True
