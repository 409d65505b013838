"""What a Redis says about itself, and about the processes on it."""

from dataclasses import dataclass

from redis import Redis, ResponseError

from core.store import bells, keys
from core.store.connection import ask

OLDEST_VERSION = (6, 2)  # for ZADD LT


@dataclass(frozen=True)
class Server:
    version: tuple[int, ...]
    is_replica: bool
    keeps_a_log: bool
    last_write_failed: bool
    sync: str | None  # None: a managed Redis may refuse to say
    eviction: str
    memory: int
    most_memory: int  # 0 for no limit


def describe(redis: Redis) -> Server:
    info = ask(redis, "INFO")
    try:
        sync = ask(redis, "CONFIG GET", "appendfsync").get("appendfsync")
    except ResponseError:
        sync = None
    return Server(
        version=tuple(map(int, str(info["redis_version"]).split(".")[:2])),
        is_replica=info.get("role", "master") != "master",
        keeps_a_log=bool(info.get("aof_enabled")),
        last_write_failed=info.get("aof_last_write_status", "ok") != "ok",
        sync=sync,
        eviction=info.get("maxmemory_policy", "unknown"),
        memory=info.get("used_memory", 0),
        most_memory=info.get("maxmemory", 0),
    )


def count_workers(redis: Redis) -> int:
    """Those that listen for deadlines. RQ's own list keeps a killed worker for a while."""
    ((_, listeners),) = ask(redis, "PUBSUB NUMSUB", bells.channel(redis, keys.PULSE))
    return int(listeners)
