"""Reaching Redis, and writing to it all at once or not at all."""

from collections.abc import Sequence
from typing import Any

from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from core.store import keys
from core.store.errors import HALF_RESTORED, Unusable
from core.store.formats import FORMAT, NewerDataError

Argument = bytes | str | int | float

_VALUES_PER_COMMAND = 1000  # Lua passes about 8,000 arguments at most. Even, so that pairs hold
_NEWER, _RESTORING = -1, -2

_COMMIT = f"""
if (tonumber(redis.call('GET', KEYS[1])) or 0) > tonumber(ARGV[1]) then return {_NEWER} end
if (redis.call('GET', KEYS[2]) or '') ~= ARGV[2] then return {_RESTORING} end
local at = 3
for index = 3, #KEYS do
    if (redis.call('GET', KEYS[index]) or '') ~= ARGV[at] then return 0 end
    at = at + 1
end
while at <= #ARGV do
    local length = tonumber(ARGV[at])
    redis.call(unpack(ARGV, at + 1, at + length))
    at = at + length + 1
end
return 1
"""


def connect(url: str, checks_certificate: bool = True) -> Redis:
    is_unchecked = url.startswith("rediss:") and not checks_certificate
    tls: dict[str, Any] = {"ssl_cert_reqs": "none"} if is_unchecked else {}
    # No silent retry: after a lost reply, the caller must read again before it writes again.
    return Redis.from_url(
        url, socket_connect_timeout=5, socket_timeout=30, retry=Retry(NoBackoff(), 0), **tls
    )


def ask(redis: Redis, *command: Argument) -> Any:
    """One command. redis-py's own methods are typed for its two clients at once."""
    return redis.execute_command(*command)  # type: ignore[no-untyped-call]


def run_script(redis: Redis, script: str, keys: list[str], *arguments: Argument) -> Any:
    return ask(redis, "EVAL", script, len(keys), *keys, *arguments)


class Transaction:
    """Commands that run together, and only if some keys still hold what was read."""

    def __init__(self, restorer: str = "") -> None:
        self._restorer = restorer  # during a restore, only its own commits pass
        self._guards: dict[str, bytes] = {}
        self.commands: list[Sequence[Argument]] = []

    def guard(self, key: str, value: bytes | None) -> None:
        self._guards.setdefault(key, value or b"")

    def add(self, *command: Argument) -> None:
        self.commands.append(command)

    def add_many(self, opening: Sequence[Argument], values: Sequence[Argument]) -> None:
        """A command that takes any number of values, or of pairs. With none, nothing is added."""
        for start in range(0, len(values), _VALUES_PER_COMMAND):
            self.add(*opening, *values[start : start + _VALUES_PER_COMMAND])

    def commit(self, redis: Redis) -> bool:
        return not self.commands or _is_saved(self._send(redis))

    def _send(self, redis: Redis) -> Any:
        names = [keys.FORMAT, keys.RESTORING, *self._guards]
        commands: list[Argument] = []
        for command in self.commands:
            commands += [len(command), *command]
        expected: list[Argument] = [FORMAT, self._restorer, *self._guards.values()]
        return run_script(redis, _COMMIT, names, *expected, *commands)


def _is_saved(reply: int) -> bool:
    if reply == _NEWER:
        raise NewerDataError("a later release now works on this Redis")
    if reply == _RESTORING:
        raise Unusable(HALF_RESTORED)
    return bool(reply)


def commit_together(redis: Redis, transactions: Sequence[Transaction]) -> list[bool]:
    """Each commits, or not, by itself. They share what takes the time: the write to disk."""
    if len(transactions) < 2:
        return [transaction.commit(redis) for transaction in transactions]
    with redis.pipeline(transaction=True) as pipeline:
        for transaction in transactions:
            transaction._send(pipeline)
        return list(map(_is_saved, pipeline.execute()))
