"""Real bots and workers on one Redis, in real time."""

import http.client
import json
import socket
import time
from contextlib import ExitStack, closing

from core.store import deadlines
from tests.support.conseil_process import environment, started

PATIENCE = 90


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, every=0.05):
    give_up = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(every)
    return found


def call(port, path, body=None, headers=None):
    """The status and the text of the answer, from a server of ours."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode()


class Fleet(ExitStack):
    def __init__(self, folder, telegram, redis, redis_url):
        super().__init__()
        self.telegram, self.redis = telegram, redis
        self._folder, self._redis_url = folder, redis_url

    def start(self, command, **settings):
        env = environment(self._folder, self.telegram, REDIS_URL=self._redis_url, **settings)
        process = self.enter_context(started(self._folder, command, env=env))
        if command == "bot":
            eventually(lambda: process.poll() or "listening as" in process.log.read_text())
        return process

    def start_hooked(self, port, public_port=None, **settings):
        url = f"http://127.0.0.1:{public_port or port}/telegram"
        return self.start(
            "bot", CONSEIL_WEBHOOK_URL=url, CONSEIL_WEBHOOK_LISTEN=str(port), **settings
        )

    def await_watermark(self):
        since = time.time()
        eventually(
            lambda: (watermark := deadlines.watermark(self.redis)) and watermark.real > since
        )

    def logs(self):
        return "".join(log.read_text() for log in self._folder.glob("*.log"))
