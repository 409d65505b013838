"""Waking another process. A message may be lost, so whoever waits also looks from time to time."""

from typing import Self

from redis import ConnectionPool, Redis
from redis.client import PubSub

_MOST_AT_ONCE = 100


def channel(redis: Redis, name: str) -> str:
    """All the databases of a server share its channels, so each puts its number in theirs."""
    return f"{name}:{redis.connection_pool.connection_kwargs.get('db', 0)}"


class Wakeup:
    def __init__(self, redis: Redis, name: str) -> None:
        # A thread may still be waiting when this is closed: nobody must reuse its connection.
        shared = redis.connection_pool
        own = ConnectionPool(connection_class=shared.connection_class, **shared.connection_kwargs)
        self._subscription = PubSub(own)
        self._channel = channel(redis, name)

    def __enter__(self) -> Self:
        self._subscription.subscribe(self._channel)
        self._subscription.get_message(timeout=5)  # from this confirmation on, no message is missed
        return self

    def __exit__(self, *exception: object) -> None:
        self._subscription.close()

    def wait(self, seconds: float) -> list[bytes]:
        """What has been published, as soon as something has."""
        messages: list[bytes] = []
        while len(messages) < _MOST_AT_ONCE and (
            message := self._subscription.get_message(timeout=0 if messages else seconds)
        ):
            messages.append(message["data"] if message["type"] == "message" else b"")
        return messages
