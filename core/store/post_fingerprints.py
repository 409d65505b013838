"""A fingerprint of each player's recent posts in the group, to tell whether an edit changed one."""

from redis import Redis

from core.store import keys
from core.store.connection import Transaction, ask

DELETABLE_FOR = 48 * 3600  # after this, a bot cannot delete a message


def note(transaction: Transaction, chat: int, message: int, fingerprint: str) -> None:
    transaction.add("SET", keys.post(chat, message), fingerprint, "EX", DELETABLE_FOR)


def fingerprint(redis: Redis, chat: int, message: int) -> str | None:
    stored = ask(redis, "GET", keys.post(chat, message))
    return stored.decode() if stored else None
