from core.store import archive, keys
from core.store.connection import connect
from tgbot.runtime.redis_server import OwnRedis


def test_a_job_with_nothing_to_write_leaves_a_later_request(tmp_path):
    with OwnRedis(tmp_path) as server, connect(server.url) as redis:  # with no worker to claim it
        redis.zadd(keys.CHRONICLES, {"game": 0})
        archive.drop_chronicle(redis, "game")
        assert archive.claim_chronicles(redis, 5) == ["game"]
        archive.drop_chronicle(redis, "game")
        assert archive.count_chronicles(redis) == 0
