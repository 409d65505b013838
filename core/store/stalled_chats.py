"""The chats whose messages are not leaving through a fault of ours or Telegram's, not theirs."""

from collections.abc import Sequence

from redis import Redis

from core.store import keys
from core.store.connection import ask


def note(redis: Redis, chat: int, since: float) -> None:
    ask(redis, "HSETNX", keys.STALLED, chat, repr(since))


def clear(redis: Redis, chat: int) -> None:
    ask(redis, "HDEL", keys.STALLED, chat)


def count(redis: Redis) -> int:
    return int(ask(redis, "HLEN", keys.STALLED))


def every(redis: Redis) -> dict[int, float]:
    return {int(chat): float(since) for chat, since in ask(redis, "HGETALL", keys.STALLED).items()}


def among(redis: Redis, chats: Sequence[int]) -> dict[int, float]:
    found = ask(redis, "HMGET", keys.STALLED, *chats) if chats else []
    return {chat: float(since) for chat, since in zip(chats, found, strict=True) if since}
