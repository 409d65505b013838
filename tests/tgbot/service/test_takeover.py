"""Two bots and two workers on one Redis. One of each is killed in the middle of the rush."""

import time
from collections import Counter

import pytest
from rq import Queue, Worker

from benchmarks import games
from core.store import deadlines, unit_of_work
from tests.support.balancer import balancer
from tests.support.fleet import eventually, free_port
from tests.support.party import texts
from workers.clock import QUEUE

GAMES = 150  # three jobs, and five seconds of announcements


def start_bots(fleet, mode):
    """Return the one that holds both leases."""
    ports = [free_port(), free_port()]
    public = fleet.enter_context(balancer(ports))
    bots = []
    for port in ports:
        bots.append(fleet.start_hooked(port, public) if mode == "webhook" else fleet.start("bot"))
        fleet.await_watermark()
    return bots[0]


def open_council(fleet):
    (village,) = games.villages(fleet.telegram, 1)
    model = games.in_council(1, time.time())
    games.store(fleet.redis, village, model, with_board=True)
    eventually(lambda: village.group.pinned)
    return village


def kinds(fleet, village):
    return Counter(event.kind for event in unit_of_work.journal(fleet.redis, village.game))


def dawns_told(village):
    return sum(text.startswith("🌅") for text in texts(village.group))


@pytest.mark.parametrize("mode", ["polling", "webhook"])
def test_the_survivors_finish_the_rush(fleet, mode):
    workers = {process.pid: process for process in (fleet.start("worker"), fleet.start("worker"))}
    leader = start_bots(fleet, mode)
    council = open_council(fleet)
    votes_before = kinds(fleet, council)["voted"]
    eventually(lambda: Worker.count(queue=Queue(QUEUE, connection=fleet.redis)) == 2)

    villages, dawn = games.villages(fleet.telegram, GAMES), int(time.time()) + 2
    games.store_all(fleet.redis, villages, [next(games.before_dawn(dawn, 1))] * GAMES)

    def is_resolved():
        return deadlines.earliest(fleet.redis) > dawn

    def in_mid_job():
        return [each.pid for each in Worker.all(fleet.redis) if each.get_state() == "busy"]

    def vote(users):
        return [user.tap(council.group.pinned[-1], "⚪️ Blanc") for user in users]

    workers[eventually(in_mid_job, every=0.005)[0]].kill()
    taps = vote(council.users[:5])
    eventually(lambda: any(v.group.history for v in villages) and all(t.answered for t in taps))
    leader.kill()
    leader.wait()
    assert not all(village.group.history for village in villages)
    taps += vote(council.users[5:])

    eventually(lambda: is_resolved() and all(village.group.history for village in villages))
    assert {kinds(fleet, village)["dawn"] for village in villages} == {1}
    told = Counter(map(dawns_told, villages))
    assert set(told) <= {1, 2}
    assert told[2] <= 5  # those in flight at the kill
    assert all(tap.wait(60).text and not tap.alert for tap in taps)
    assert kinds(fleet, council)["voted"] - votes_before == len(council.users)
    assert [call for call in fleet.telegram.rejected if call.status != 429] == []
