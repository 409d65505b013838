"""Working out again, from the games and the letters themselves, the keys that list them."""

import time
from collections.abc import Iterable
from contextlib import suppress

from redis import Redis

from core.store import keys
from core.store.backup import batches, names
from core.store.connection import Transaction, ask
from core.store.formats import StoredDataError
from core.store.unit_of_work import index, load_table
from core.table.loaded_game import LoadedGame
from core.table.model import Table

_AT_ONCE = 100


def rebuild(redis: Redis, restorer: str = "") -> int:
    """With no process at work. It leaves each open game to be resumed, and counts all games."""
    delete(redis, names(redis, keys.games_of("")), restorer)
    games = set(names(redis, keys.game("")))
    for some in batches(games, _AT_ONCE):
        transaction = Transaction(restorer)
        for stored in ask(redis, "MGET", *some):
            with suppress(StoredDataError):  # it stays as damaged, and as listed, as it was
                _list(transaction, load_table(redis, stored or b""))
        transaction.commit(redis)
    for some in batches(names(redis, keys.outbox("")), _AT_ONCE):
        transaction = Transaction(restorer)
        for name in some:
            transaction.add("ZADD", keys.OWED, "NX", time.time(), name.rpartition(":")[2])
        transaction.commit(redis)
    return len(games)


def delete(redis: Redis, unwanted: Iterable[str], restorer: str) -> None:
    for some in batches(unwanted, 10 * _AT_ONCE):
        transaction = Transaction(restorer)
        transaction.add("DEL", *some)
        transaction.commit(redis)


def _list(transaction: Transaction, table: Table) -> None:
    add, game = transaction.add, table.id
    if table.stage != "over":
        add("SADD", keys.TO_RESUME, game)
        add("SET", keys.latest_game(table.chat), game)
    for user in table.people:
        add("SADD", keys.games_of(user), game)
    add("ZREM", keys.CHRONICLES, game)  # no job has it in hand any more
    with suppress(Exception):  # a game whose rules fail keeps the deadline that it had
        index(transaction, LoadedGame(table, 0))
