"""Two bots on two databases of one server hear nothing of each other."""

import pytest
from rq import Queue, get_current_job
from rq.serializers import JSONSerializer

from core.store import deadlines, health, inbox, keys, outbox
from core.store.connection import connect
from core.store.unit_of_work import transact
from core.table.outgoing.types import Note
from workers.thread_worker import ThreadWorker


def pass_a_deadline(redis):
    redis.zadd(keys.DEADLINES, {"game": 1})
    deadlines.advance(redis, 2)


@pytest.fixture
def two(redis_url):
    with connect(f"{redis_url}?db=1") as ours, connect(f"{redis_url}?db=2") as theirs:
        yield ours, theirs
        ours.flushdb()


@pytest.mark.parametrize(
    ("module", "ring"),
    [
        (deadlines, pass_a_deadline),
        (inbox, lambda redis: inbox.accept(redis, [inbox.Received(id=1, at=0, update={})])),
        (outbox, lambda redis: transact(redis, 0, lambda work: work.send(1, Note(html="Hi")))),
        (outbox, lambda redis: outbox.move(redis, -1, -2)),
    ],
)
def test_a_bell_rings_in_its_own_database(two, module, ring):
    ours, theirs = two
    with module.wakeup(ours) as near, module.wakeup(theirs) as far:
        ring(ours)
        assert (len(near.wait(5)), far.wait(0.05)) == (1, [])


def test_workers_are_counted_in_their_own_database(two):
    ours, theirs = two
    with deadlines.wakeup(ours):
        assert (health.count_workers(ours), health.count_workers(theirs)) == (1, 0)


def test_a_worker_joins_no_channel_of_rqs_which_can_take_a_minute_to_leave(two):
    ours, _ = two
    job = Queue("jobs", ours, serializer=JSONSerializer).enqueue(f"{__name__}.channels_of_rq")
    ThreadWorker(ours, "jobs").work(burst=True)
    assert job.return_value() == 0


def channels_of_rq():
    return len(get_current_job().connection.pubsub_channels("rq:*"))
