"""Damaged updates and letters: each is kept as it is, out of the way of all the rest."""

import logging

from redis import Redis

from core.store import keys
from core.store.connection import ask
from core.store.formats import StoredDataError

log = logging.getLogger(__name__)


def set_aside(redis: Redis, origin: str, stored: bytes, error: StoredDataError) -> None:
    """Keep a copy of a record that the caller is about to take out of a queue."""
    if ask(redis, "HSET", keys.SET_ASIDE, stored, origin):
        log.error("In Redis, %s. It is set aside: see `conseil doctor`", error)


def records(redis: Redis) -> dict[bytes, str]:
    """Each with the key that it came from."""
    return {stored: key.decode() for stored, key in ask(redis, "HGETALL", keys.SET_ASIDE).items()}


def count_set_aside(redis: Redis) -> int:
    return int(ask(redis, "HLEN", keys.SET_ASIDE))
