"""Whether deadlines have been waiting for a worker."""

import pytest

from core.store import deadlines, keys


@pytest.mark.parametrize(("following", "lacked_workers"), [(102, False), (99, True)])
def test_workers_are_missed_only_if_one_deadline_outlasts_a_poll(redis, following, lacked_workers):
    redis.zadd(keys.DEADLINES, {"game": 99})
    deadlines.advance(redis, 100)
    redis.hincrbyfloat(keys.WATERMARK, "overdue", -3600)
    redis.zadd(keys.DEADLINES, {"game": following})
    deadlines.advance(redis, 103)
    assert deadlines.watermark(redis).lacked_workers is lacked_workers
