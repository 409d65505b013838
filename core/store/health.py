"""What a Redis says about itself, and about the processes on it."""

import re
from dataclasses import dataclass

from redis import Redis, ResponseError
from redis.exceptions import NoPermissionError

from core.store import keys, wakeups
from core.store.connection import ask
from core.store.errors import HALF_RESTORED, LOADING, Unusable

NEARLY_FULL = 0.8


@dataclass(frozen=True)
class RedisInfo:
    version: tuple[int, ...]  # empty if it refuses INFO
    run: str  # changes at each start
    is_replica: bool
    is_standalone: bool
    settings: dict[str, str]  # those that it shows: a managed Redis may refuse CONFIG
    has_a_settings_file: bool
    is_rewriting: bool  # its append-only file
    has_rewritten: bool  # since it started
    last_write_failed: bool
    memory: int
    most_memory: int  # 0 for no limit

    @property
    def crowding(self) -> str:
        """Large commits fail well before the small write of `require_writable` does."""
        if not self.memory > NEARLY_FULL * self.most_memory > 0:
            return ""
        share = self.memory / self.most_memory
        return f"Redis is {share:.0%} full, and running out of memory: raise `maxmemory`."


def describe(redis: Redis) -> RedisInfo:
    try:
        info = ask(redis, "INFO")
    except ResponseError as error:
        if not (isinstance(error, NoPermissionError) or "unknown command" in str(error)):
            raise
        info = {}
    if info.get("loading"):  # meanwhile it says that it has no append-only file
        raise Unusable(LOADING)
    try:
        settings = ask(redis, "CONFIG GET", "*appendfsync*")
    except ResponseError:
        settings = {}
    settings["appendonly"] = {1: "yes", 0: "no"}.get(info.get("aof_enabled"), "unknown")
    settings["maxmemory-policy"] = info.get("maxmemory_policy", "unknown")
    statuses = (info.get(f"aof_last_{each}_status", "ok") for each in ("write", "bgrewrite"))
    return RedisInfo(
        version=tuple(map(int, re.findall(r"\d+", str(info.get("redis_version")))[:2])),
        run=str(info.get("run_id")),
        is_replica=info.get("role", "master") != "master",
        is_standalone=info.get("redis_mode", info.get("server_mode")) in ("standalone", None),
        settings=settings,
        has_a_settings_file=bool(info.get("config_file")),
        is_rewriting=bool(info.get("aof_rewrite_in_progress") or info.get("aof_rewrite_scheduled")),
        has_rewritten=info.get("aof_last_rewrite_time_sec") != -1,
        last_write_failed=any(status != "ok" for status in statuses),
        memory=info.get("used_memory", 0),
        most_memory=info.get("maxmemory", 0),
    )


def require_writable(redis: Redis) -> None:
    """Redis refuses this as it would any write, and otherwise it changes nothing."""
    ask(redis, "SET", keys.NEVER_SET, "", "XX")


def require_whole(redis: Redis) -> None:
    if ask(redis, "EXISTS", keys.RESTORING):
        raise Unusable(HALF_RESTORED)


def count_workers(redis: Redis) -> int:
    """Those that listen for deadlines. RQ's own list keeps a killed worker for a while."""
    ((_, listeners),) = ask(redis, "PUBSUB NUMSUB", wakeups.channel(redis, keys.WATERMARK))
    return int(listeners)
