"""What Conseil asks of a Redis, and how to mend one that falls short without losing its data."""

import shlex

from redis import Redis, SSLConnection

from core.store.health import RedisInfo

OLDEST_VERSION = (6, 2)  # for ZADD LT
ACCEPTING = "CONSEIL_ACCEPT_DATA_LOSS"
_BACKUP = "`conseil backup before.gz`"

PERSISTENCE = {"appendonly": "yes", "appendfsync": "always", "no-appendfsync-on-rewrite": "no"}
EVICTION = {"maxmemory-policy": "noeviction"}


def wrong_kind(server: RedisInfo) -> str:
    """Why Conseil cannot work on it at all, if so."""
    version, oldest = (".".join(map(str, each)) for each in (server.version, OLDEST_VERSION))
    if () < server.version < OLDEST_VERSION:
        return f"Redis {version} is too old: upgrade it to {oldest} or later."
    if not server.is_standalone:
        return "Redis is a cluster or a sentinel: set REDIS_URL to a single server."
    if server.is_replica:
        return "Redis is a read-only replica: set REDIS_URL to its primary."
    return ""


def risk(redis: Redis, server: RedisInfo, wanted: dict[str, str]) -> str:
    """How it can forget, if it can, and what to do."""
    wrong = {name: to for name, to in wanted.items() if server.settings.get(name, to) != to}
    if not wrong:
        return ""
    found = ", ".join(f"{name} is {server.settings[name]}" for name in wrong)
    return f"Redis can forget games ({found}). {_remedy(redis, server, wrong)}"


def _remedy(redis: Redis, server: RedisInfo, wrong: dict[str, str]) -> str:
    lines = [f"{name} {value}" for name, value in wrong.items()]
    if "appendfsync" not in server.settings:
        needed = ", ".join(f"`{line}`" for line in dict.fromkeys([*lines, "appendfsync always"]))
        return f"It hides its settings: run {_BACKUP}, then ask its host for {needed}."
    client = _client(redis)
    steps = [_BACKUP, *(f"`{client} CONFIG SET {line}`" for line in lines)]
    if "appendonly" in wrong:
        steps.append(f"wait until `{client} INFO persistence` shows aof_rewrite_in_progress:0")
    if server.has_a_settings_file:
        steps.append(f"`{client} CONFIG REWRITE`")
    else:
        options = " ".join(f"--{line}" for line in lines)
        steps.append(f"add `{options}` to the command that starts it")
    return f"Do not restart it, which can empty it. Mend it as it runs: {'; '.join(steps)}."


def _client(redis: Redis) -> str:
    pool = redis.connection_pool
    given = pool.connection_kwargs
    words = ["redis-cli"]
    for option, name in (("-s", "path"), ("-h", "host"), ("-p", "port"), ("--user", "username")):
        words += [option, str(given[name])] if given.get(name) else []
    words += ["--askpass"] if given.get("password") else []
    words += ["--tls"] if pool.connection_class is SSLConnection else []
    return shlex.join(words)
