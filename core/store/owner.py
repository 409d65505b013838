"""The bot that a store belongs to, by its Telegram id, which a new token does not change."""

from contextlib import suppress
from itertools import islice

from redis import Redis

from core.store import keys, newest_format
from core.store.connection import Transaction, ask
from core.store.formats import StoredDataError
from core.store.unit_of_work import UnitOfWork


def read(redis: Redis) -> int | None:
    stored = ask(redis, "GET", keys.OWNER)
    return int(stored) if stored else None


def replace(redis: Redis, former: int | None, bot: int) -> bool:
    """False if the owner is no longer `former`."""
    transaction = Transaction()
    transaction.guard(keys.OWNER, b"%d" % former if former else None)
    transaction.add("SET", keys.OWNER, bot)
    if is_saved := transaction.commit(redis):
        newest_format.claim(redis)
    return is_saved


def some_groups(redis: Redis, most: int) -> set[int]:
    """Those of open games if there are any, or else of past ones."""
    chats = set()
    for game in ask(redis, "SRANDMEMBER", keys.OPEN_GAMES, most):
        with suppress(StoredDataError):
            if loaded := UnitOfWork(redis, 0).table(game.decode()):
                chats.add(loaded.table.chat)
    names = redis.scan_iter(keys.latest_game("*"), count=1000)
    return chats or {int(name.rpartition(b":")[2]) for name in islice(names, most)}
