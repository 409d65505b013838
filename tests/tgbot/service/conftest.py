from contextlib import closing

import pytest

from core.store.connection import connect
from tests.support.fleet import Fleet
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime.redis_server import OwnRedis


@pytest.fixture
def own_redis(tmp_path):
    """Not the shared one, whose worker would stand in for those that a test kills."""
    with OwnRedis(tmp_path / "data") as server:
        yield server


@pytest.fixture
def fleet(tmp_path, own_redis):
    with (
        FakeTelegram(flood_limits=True) as telegram,
        closing(connect(own_redis.url)) as redis,
        Fleet(tmp_path, telegram, redis, own_redis.url) as running,
    ):
        yield running
    log = running.logs().replace("ERROR rq.worker: Worker …: could not connect", "")
    assert not any(word in log for word in ("ERROR", "Traceback", telegram.token)), log
