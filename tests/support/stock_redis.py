"""A Redis as an operator would bring it: from a settings file, and with its defaults."""

import subprocess
from contextlib import closing

from redis import RedisError

from core.store.connection import connect
from tests.support.fleet import eventually, free_port
from tgbot.runtime.redis_binary import server_binary

DURABLE = ("appendonly yes", "appendfsync always")


class StockRedis:
    def __init__(self, folder, *settings):
        self.folder, port = folder / "stock", free_port()
        self.folder.mkdir()
        self.settings = self.folder / "redis.conf"
        self.settings.write_text("\n".join([f"port {port}", "bind 127.0.0.1", *settings, ""]))
        self.url = f"redis://127.0.0.1:{port}/0"
        self.client = connect(self.url)
        self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()
        self.client.close()

    def start(self, *options, until_loaded=True):
        command = [server_binary(print), self.settings, *options]
        self._process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        eventually(lambda: not until_loaded or self._answers())

    def kill(self):
        self._process.kill()
        self._process.wait()
        self.client.connection_pool.disconnect()

    def _answers(self):
        assert self._process.poll() is None, "Redis did not start"
        try:
            with closing(connect(self.url)) as client:
                return client.dbsize() >= 0
        except RedisError:
            return False
