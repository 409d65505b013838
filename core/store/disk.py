"""Taking erased data off the disk: an append-only file keeps it until it is written again."""

import threading
from typing import Any

from redis import Redis

from core.store import keys
from core.store.connection import Transaction, ask, run_script

ERASED_WITHIN_MINUTES = 10

_CLEAR = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"


def ask_for_a_rewrite(transaction: Transaction) -> None:
    transaction.add("INCR", keys.REWRITE_OWED)


def is_rewrite_owed(redis: Redis) -> bool:
    return bool(ask(redis, "EXISTS", keys.REWRITE_OWED))


def rewrite(redis: Redis, stopping: threading.Event) -> bool:
    """False if it has to be tried again. One that was under way may have begun too early."""
    owed = ask(redis, "GET", keys.REWRITE_OWED) or b""
    if (before := _when_idle(redis, stopping))["aof_enabled"]:
        ask(redis, "BGREWRITEAOF")
        after = _when_idle(redis, stopping)
        is_done = after["aof_last_bgrewrite_status"] == "ok" and after["run_id"] == before["run_id"]
        if stopping.is_set() or not is_done:
            return False
    run_script(redis, _CLEAR, [keys.REWRITE_OWED], owed)
    return True


def _when_idle(redis: Redis, stopping: threading.Event) -> Any:
    while True:
        info = ask(redis, "INFO")
        is_busy = info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]
        if not is_busy or stopping.wait(0.2):
            return info
