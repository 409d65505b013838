"""Letting a written book expire once no game and no letter names it."""

import re

from redis import Redis

from core.store import backup, keys
from core.store.connection import Transaction, ask

KEPT_DAYS = 7  # a commit or a letter that one look has missed is found by the next

_HASH = re.compile(r'"written":"(\w+)"')
_HOLDERS = (keys.game(""), keys.outbox(""), keys.slots(""), keys.SET_ASIDE)


def expire(redis: Redis) -> None:
    """Records are searched as text, so that a damaged one keeps its book too."""
    stored = set(backup.names(redis, keys.book("")))
    unused = set(stored)
    holders = (name for name in backup.names(redis) if name.startswith(_HOLDERS))
    entries = backup.read_all(redis, holders)
    while unused and (entry := next(entries, None)):
        unused -= set(map(keys.book, _HASH.findall("".join(entry.values))))
    transaction = Transaction()  # refused during a restore, when the games are not all there
    for key in stored:
        if key not in unused:
            transaction.add("PERSIST", key)
        elif ask(redis, "TTL", key) == -1:
            transaction.add("EXPIRE", key, KEPT_DAYS * 24 * 3600)
    transaction.commit(redis)
