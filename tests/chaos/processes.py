"""The bot, the worker and Redis as real processes, a network's delay apart, killed at random."""

import os
import signal
import time
from collections import Counter
from contextlib import ExitStack

from benchmarks.delays import delayed
from core.store import deadlines
from core.store.connection import connect
from tests.support.conseil_process import environment, start
from tgbot.runtime.redis_server import OwnRedis

PARTS = ("bot", "worker", "redis")
CHANCE_OF_SEVERAL = 0.2
LONGEST_CALM = 3
LONGEST_DOWNTIME = 1
PATIENCE = 180


class Processes:
    def __init__(self, folder, telegram, delays, random):
        self.log = folder / "log"
        self.kills = Counter()
        self.own_deaths = []
        self._folder, self._telegram, self._random = folder, telegram, random
        self._server = OwnRedis(folder / "data", say=lambda _: None)
        self.url = self._server.url
        self._delays = delays
        self._processes = {}
        self._turns = []

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self._server)
            self.redis = stack.enter_context(connect(self._server.url))
            far = {
                "REDIS_URL": delayed(self.url, self._delays.redis),
                "TELEGRAM_API_URL": delayed(self._telegram.url, self._delays.telegram),
            }
            urls = {name: stack.enter_context(relay) for name, relay in far.items()}
            self._env = environment(self._folder, self._telegram, **urls)
            self.log.write_text("")
            stack.callback(lambda: [self._kill(part) for part in list(self._processes)])
            self._start_the_dead()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    def kill_at_random(self, kills, stopping):
        """Each blow waits for the bot to be back, so that it lands on work in progress."""
        while self.kills.total() < kills and not stopping.is_set():
            self._await_watermark(stopping)
            stopping.wait(self._random.uniform(0, LONGEST_CALM))
            for part in self._choose_victims():
                self._kill(part)
                self.kills[part] += 1
            stopping.wait(self._random.uniform(0, LONGEST_DOWNTIME))
            self._server.ensure_running()
            self.redis.connection_pool.disconnect(inuse_connections=False)
            self._start_the_dead()

    def restart_the_bot(self):
        self._kill("bot")
        self._start_the_dead()

    def _choose_victims(self):
        self._turns = self._turns or self._random.sample(PARTS, len(PARTS))
        victims = {self._turns.pop()}
        while self._random.random() < CHANCE_OF_SEVERAL:
            victims.add(self._random.choice(PARTS))
        return sorted(victims)

    def _await_watermark(self, stopping):
        since = time.time()
        while not ((watermark := deadlines.watermark(self.redis)) and watermark.real > since):
            assert time.time() < since + PATIENCE, f"the bot did not come back: see {self.log}"
            self._start_the_dead()
            if stopping.wait(0.1):
                return

    def _kill(self, part):
        if part == "redis":
            os.kill(self.redis.info("server")["process_id"], signal.SIGKILL)
        else:
            process = self._processes.pop(part)
            process.kill()
            if process.wait() != -signal.SIGKILL:
                self.own_deaths.append(f"the {part} exited with status {process.returncode}")

    def _start_the_dead(self):
        for part in ("bot", "worker"):
            if part in self._processes and self._processes[part].poll() is not None:
                self._kill(part)
            if part not in self._processes:
                self._processes[part] = start(self._folder, [part], self._env, self.log, self.log)
