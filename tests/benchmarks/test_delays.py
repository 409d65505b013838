"""The relay that gives loopback a network's delay."""

import time
from contextlib import closing

import pytest
from redis import ConnectionError

from benchmarks.delays import delayed
from core.store.connection import connect
from tgbot.runtime.redis_server import OwnRedis


def test_it_carries_everything_late_and_outlives_its_server(tmp_path):
    server, value = OwnRedis(tmp_path), bytes(range(256)) * 4000
    with delayed(server.url, 0.02) as url, closing(connect(url)) as redis:
        with server:
            redis.set("key", value)
            began = time.monotonic()
            redis.ping()
            assert time.monotonic() - began >= 0.02
        with pytest.raises(ConnectionError):
            redis.ping()
        with server:
            assert redis.get("key") == value
