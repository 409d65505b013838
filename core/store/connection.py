"""Reaching Redis, and writing to it all at once or not at all."""

from collections.abc import Sequence
from typing import Any

from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

Argument = bytes | str | int | float

_COMMIT = """
local at = 1
for _, key in ipairs(KEYS) do
    if (redis.call('GET', key) or '') ~= ARGV[at] then return 0 end
    at = at + 1
end
while at <= #ARGV do
    local length = tonumber(ARGV[at])
    redis.call(unpack(ARGV, at + 1, at + length))
    at = at + length + 1
end
return 1
"""


def connect(url: str) -> Redis:
    # No silent retry: after a lost reply, the caller must read again before it writes again.
    return Redis.from_url(
        url, socket_connect_timeout=5, socket_timeout=30, retry=Retry(NoBackoff(), 0)
    )


def ask(redis: Redis, *command: Argument) -> Any:
    """One command. redis-py's own methods are typed for its two clients at once."""
    return redis.execute_command(*command)  # type: ignore[no-untyped-call]


def run_script(redis: Redis, script: str, keys: list[str], *arguments: Argument) -> Any:
    return ask(redis, "EVAL", script, len(keys), *keys, *arguments)


class Transaction:
    """Commands that run together, and only if some keys still hold what was read."""

    def __init__(self) -> None:
        self._guards: dict[str, bytes] = {}
        self._commands: list[Argument] = []

    def guard(self, key: str, value: bytes | None) -> None:
        self._guards.setdefault(key, value or b"")

    def add(self, *command: Argument) -> None:
        self._commands += [len(command), *command]

    def commit(self, redis: Redis) -> bool:
        return not self._commands or bool(self._send(redis))

    def _send(self, redis: Redis) -> Any:
        guards = self._guards
        return run_script(redis, _COMMIT, list(guards), *guards.values(), *self._commands)


def commit_together(redis: Redis, transactions: Sequence[Transaction]) -> list[bool]:
    """Each commits, or not, by itself. They share what takes the time: the write to disk."""
    if len(transactions) < 2:
        return [transaction.commit(redis) for transaction in transactions]
    with redis.pipeline(transaction=True) as pipeline:
        for transaction in transactions:
            transaction._send(pipeline)
        return list(map(bool, pipeline.execute()))
