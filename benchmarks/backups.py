"""`conseil backup` and `conseil restore`, on many games."""

import re
import time
from contextlib import suppress
from pathlib import Path

from benchmarks import games
from benchmarks.report import Row
from benchmarks.testbed import Testbed, testbed, wait_until
from benchmarks.workload import Workload
from core.store.connection import ask
from core.store.unit_of_work import count_open_games
from tgbot.cli.processes import child

MOST_MEGABYTES = 300


def backup(workload: Workload) -> list[Row]:
    count = workload.many_games
    with testbed() as running:
        file = running.folder / "games.gz"
        models = games.before_dawn(int(time.time()), count)
        games.store_all(running.redis, games.villages(running.telegram, count), models)
        rows = _measure(running, "backup", file, count)
        ask(running.redis, "FLUSHDB")
        rows += _measure(running, "restore", file, count)
        if count_open_games(running.redis) != count:
            raise RuntimeError("games are missing after the restore")
        return [*rows, Row("The file between them", file.stat().st_size / 1e6, "MB")]


def _measure(running: Testbed, command: str, file: Path, count: int) -> list[Row]:
    peaks = [0.0]

    def has_ended() -> bool:
        """The peak that `wait4` reports would include this process's, from before the `exec`."""
        with suppress(OSError):
            status = Path(f"/proc/{pid}/status").read_text()
            if peak := re.search(r"VmHWM:\s*(\d+)", status):
                peaks.append(int(peak[1]) * 1024 / 1e6)
            return "State:\tZ" in status
        return True

    ask(running.redis, "SLOWLOG", "RESET")
    ask(running.redis, "CONFIG", "SET", "slowlog-log-slower-than", 1000)
    ask(running.redis, "CONFIG", "SET", "slowlog-max-len", 100_000)
    began = time.time()
    with running.process([*child(command), str(file)]) as pid:
        seconds = wait_until(has_ended) - began
    slow = running.redis.slowlog_get(100_000)
    longest = max((int(entry["duration"]) for entry in slow), default=1000) / 1000
    title = f"`conseil {command}` of {count:,} games"
    return [
        Row(f"{title}: peak resident memory", peaks[-1], "MB", at_most=MOST_MEGABYTES),
        Row(f"{title}: time", seconds, "s"),
        Row(f"{title}: its longest command in Redis", longest, "ms"),
    ]
