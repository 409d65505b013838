"""The real processes, on a durable Redis of their own, against the stand-in with flood limits."""

import gc
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from redis import Redis
from rq import Worker

from core.store.connection import ask, connect
from tgbot.cli.processes import child
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime.redis_server import OwnRedis

ROOT = Path(__file__).parent.parent
PATIENCE = 300


def wait_until(condition: Callable[[], object], every: float = 0.05) -> float:
    """Return the time at which it was seen to hold."""
    give_up = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > give_up:
            raise TimeoutError(f"the benchmark is stuck after {PATIENCE} s")
        time.sleep(every)
    return time.time()


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


@dataclass
class Testbed:
    folder: Path
    redis_url: str
    redis: Redis
    telegram: FakeTelegram

    @contextmanager
    def process(self, command: Sequence[str]) -> Iterator[int]:
        """Yield its id. It runs in an empty folder, where no `.env` can point it elsewhere."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("CONSEIL_")}
        settings = {
            "TELEGRAM_BOT_TOKEN": self.telegram.token,
            "TELEGRAM_API_URL": self.telegram.url,
            "REDIS_URL": self.redis_url,
            "CONSEIL_DATA_DIR": str(self.folder),
            "PYTHONPATH": str(ROOT),
        }
        with subprocess.Popen(
            command,
            cwd=self.folder,
            env=inherited | settings,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                yield process.pid
            finally:
                process.terminate()
                if "ERROR" in (log := process.communicate()[1]) or "Traceback" in log:
                    raise RuntimeError(f"{command[-1]} failed:\n{log}")

    @contextmanager
    def polling(self, command: Sequence[str]) -> Iterator[int]:
        before = self.count("getUpdates")
        with self.process(command) as pid:
            wait_until(lambda: self.count("getUpdates") > before)
            yield pid

    @contextmanager
    def conseil(self, workers: int = 1) -> Iterator[dict[str, int]]:
        """Yield the ids of the bot, the first worker and Redis."""
        with ExitStack() as stack:
            ids = [stack.enter_context(self.process(child("worker"))) for _ in range(workers)]
            bot = stack.enter_context(self.polling(child("bot")))
            wait_until(lambda: Worker.count(self.redis) == workers)
            gc.freeze()  # or the stand-in would stop to sweep its thousands of users
            try:
                yield {"bot": bot, "worker": ids[0], "Redis": self.redis_fact("process_id")}
            finally:
                gc.unfreeze()

    def count(self, method: str, status: int = 200) -> int:
        return sum(call.method == method and call.status == status for call in self.telegram.calls)

    def redis_fact(self, name: str) -> int:
        return int(ask(self.redis, "INFO")[name])


@contextmanager
def testbed() -> Iterator[Testbed]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="conseil-benchmark-")))
        server = stack.enter_context(OwnRedis(folder))
        redis = stack.enter_context(closing(connect(server.url)))
        if ask(redis, "CONFIG GET", "appendfsync") != {"appendfsync": "always"}:
            raise RuntimeError("Redis does not write each change to disk")
        yield Testbed(
            folder, server.url, redis, stack.enter_context(FakeTelegram(flood_limits=True))
        )
