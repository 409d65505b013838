"""A fingerprint of each player's recent posts in the group, to tell whether an edit changed one."""

import hashlib

from redis import Redis

from core.store import keys
from core.store.connection import Transaction, ask

DELETABLE_FOR = 48 * 3600  # after this, a bot cannot delete a message


def _fingerprint(content: str) -> bytes:
    return hashlib.blake2s(content.encode(errors="replace"), digest_size=3).hexdigest().encode()


def note(transaction: Transaction, chat: int, message: int, content: str) -> None:
    transaction.add("SET", keys.post(chat, message), _fingerprint(content), "EX", DELETABLE_FOR)


def is_as_seen(redis: Redis, chat: int, message: int, content: str) -> bool:
    return bool(ask(redis, "GET", keys.post(chat, message)) == _fingerprint(content))
