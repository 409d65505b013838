"""The real processes, on a durable Redis of their own, against the stand-in with flood limits."""

import gc
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from redis import Redis
from rq import Worker

from benchmarks.delays import NO_DELAYS, Delays, delayed
from core.store import keys, outbox
from core.store.connection import ask, connect
from tgbot.cli.processes import child
from tgbot.fake_telegram.calls import ApiCall
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.fake_telegram.users import User
from tgbot.runtime.redis_server import OwnRedis

ROOT = Path(__file__).parent.parent
PATIENCE = 300
_SILENCE = 1.2  # longer than a chat waits between two messages


def wait_until(condition: Callable[[], object], every: float = 0.05, extra: float = 0) -> float:
    """Return the time at which it was seen to hold."""
    give_up = time.monotonic() + PATIENCE + extra
    while not condition():
        if time.monotonic() > give_up:
            raise TimeoutError(f"the benchmark is stuck after {PATIENCE + extra:.0f} s")
        time.sleep(every)
    return time.time()


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def stored_bytes(redis: Redis) -> int:
    stored = redis.keys(f"{keys.PREFIX}*")
    return sum(ask(redis, "MEMORY USAGE", key, "SAMPLES", 0) or 0 for key in stored)


def family(pid: int) -> list[int]:
    """A process, and all that descend from it."""
    return [pid, *(each for own in _children(pid) for each in family(own))]


def _children(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(each) for found in lists for each in found.read_text().split()]


@dataclass
class Testbed:
    """The processes are given the two addresses. The benchmark itself meets no delay."""

    folder: Path
    redis_url: str
    api_url: str
    redis: Redis
    telegram: FakeTelegram

    @contextmanager
    def over(self, delays: Delays) -> Iterator["Testbed"]:
        with (
            delayed(self.redis_url, delays.redis) as redis_url,
            delayed(self.api_url, delays.telegram) as api_url,
        ):
            yield replace(self, redis_url=redis_url, api_url=api_url)

    @contextmanager
    def process(self, command: Sequence[str]) -> Iterator[int]:
        """Yield its id. It runs in an empty folder, where no `.env` can point it elsewhere."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("CONSEIL_")}
        settings = {
            "TELEGRAM_BOT_TOKEN": self.telegram.token,
            "TELEGRAM_API_URL": self.api_url,
            "REDIS_URL": self.redis_url,
            "CONSEIL_DATA_DIR": str(self.folder),
            "PYTHONPATH": str(ROOT),
        }
        with (
            TemporaryFile("w+") as errors,
            subprocess.Popen(
                command,
                cwd=self.folder,
                env=inherited | settings,
                stdout=subprocess.DEVNULL,
                stderr=errors,
            ) as process,
        ):
            try:
                yield process.pid
            finally:
                process.terminate()
                process.wait()
                errors.seek(0)
                if "ERROR" in (log := errors.read()) or "Traceback" in log:
                    raise RuntimeError(f"{command[-1]} failed:\n{log}")

    @contextmanager
    def polling(self, command: Sequence[str]) -> Iterator[int]:
        with self.process(command) as pid:
            self.nudge()
            yield pid

    def nudge(self) -> None:
        """A stranger's `/start`. Once it is taken, the bot polls, and knows the next deadline."""
        stranger = self.telegram.user("Zoé")
        stranger.say(stranger.private, "/start")
        wait_until(lambda: not self.telegram.pending_updates)

    @contextmanager
    def conseil(self) -> Iterator[int]:
        """`conseil run`. Yield its id."""
        with self.polling(child("run")) as pid:
            wait_until(lambda: Worker.count(self.redis))
            gc.freeze()  # or the stand-in would stop to sweep its thousands of users
            try:
                yield pid
            finally:
                gc.unfreeze()

    def use_default_redis_settings(self) -> None:
        """Of those that Conseil gives its own Redis, only this one changes the size of a key."""
        ask(self.redis, "CONFIG SET", "list-compress-depth", 0)

    def accepted(self, method: str, since: float, chat: int | None = None) -> list[ApiCall]:
        return [
            call
            for call in self.telegram.calls
            if call.time >= since and call.method == method and call.status == 200
            if chat is None or int(call.params["chat_id"]) == chat
        ]

    def floods(self) -> int:
        return sum(call.status == 429 for call in self.telegram.calls)

    def await_silence(self) -> None:
        """Until every update is taken, and nothing has been owed for a while."""
        busy = time.time()

        def is_silent() -> bool:
            nonlocal busy
            if self.telegram.pending_updates or outbox.waiting_chats(self.redis):
                busy = time.time()
            return time.time() > busy + _SILENCE

        wait_until(is_silent)

    def page(self, user: User, command: str, sign: str) -> float:
        """The milliseconds until a private command is answered, by a message with that sign."""
        asked = time.time()
        user.say(user.private, command)
        wait_until(lambda: self.accepted("sendMessage", asked, user.id))
        answer = self.accepted("sendMessage", asked, user.id)[0]
        if sign not in answer.params["text"]:
            raise RuntimeError(f"{command} was answered with: {answer.params['text']}")
        return 1000 * (answer.time - asked)

    def redis_fact(self, name: str) -> int:
        return int(ask(self.redis, "INFO")[name])


@contextmanager
def testbed(delays: Delays = NO_DELAYS) -> Iterator[Testbed]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="conseil-benchmark-")))
        server = stack.enter_context(OwnRedis(folder))
        redis = stack.enter_context(closing(connect(server.url)))
        if ask(redis, "CONFIG GET", "appendfsync") != {"appendfsync": "always"}:
            raise RuntimeError("Redis does not write each change to disk")
        telegram = stack.enter_context(FakeTelegram(flood_limits=True))
        near = Testbed(folder, server.url, telegram.url, redis, telegram)
        yield stack.enter_context(near.over(delays))
