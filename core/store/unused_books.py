"""Deleting the written books and themes that no game and no letter names any more."""

import re

from redis import Redis

from core.store import backup, keys
from core.store.connection import Transaction, ask

_HASH = re.compile(r'"(?:written|theme)":"(\w+)"')
# In the order in which a hash travels, so that none slips from an unread key to one that is read.
_HOLDERS = (keys.game(""), keys.outbox(""), keys.slots(""), keys.SET_ASIDE)


def delete(redis: Redis) -> None:
    """Records are searched as text, so that a damaged one keeps its book too."""
    restore = ask(redis, "GET", keys.RESTORED)
    stored = (name.removeprefix(keys.book("")) for name in backup.names(redis, keys.book("")))
    unused = {written: ask(redis, "GET", keys.book_uses(written)) for written in stored}
    entries = backup.read_all(redis, (n for each in _HOLDERS for n in backup.names(redis, each)))
    while unused and (entry := next(entries, None)):
        for written in _HASH.findall("".join(entry.values)):
            unused.pop(written, None)
    for written, uses in unused.items():
        transaction = Transaction()
        transaction.guard(keys.book_uses(written), uses)  # a game may have taken it up meanwhile
        transaction.guard(keys.RESTORED, restore)
        transaction.add("DEL", keys.book(written), keys.book_uses(written))
        transaction.commit(redis)
