"""Many games that fall due together."""

import os
import threading
from collections import Counter

import pytest
from redis.connection import AbstractConnection
from rq import Worker

from benchmarks import games
from core.store import deadlines, keys
from core.store.connection import connect
from core.store.formats import Codec
from tests.support.conseil_process import environment
from tests.support.fleet import eventually
from tests.support.party import START
from tgbot.cli.processes import child
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime.redis_server import OwnRedis
from workers import clock, jobs, rush

DAWN = int(START)


@pytest.fixture
def server(tmp_path):
    """The other tests' worker would take these games."""
    with OwnRedis(tmp_path / "data") as server, connect(server.url) as server.client:
        yield server


def store_games(redis, count):
    with FakeTelegram() as telegram:
        villages = games.villages(telegram, count)
    games.store_all(redis, villages, [next(games.before_dawn(DAWN, 1))] * count)
    deadlines.advance(redis, DAWN)
    return [village.game for village in villages]


def plan(redis, count, due):
    redis.zadd(keys.DEADLINES, {f"{number:08}": due for number in range(count)})


def test_a_batch_of_dawns_takes_four_calls_and_reads_and_writes_each_game_once(server, monkeypatch):
    due, counts = store_games(server.client, jobs.GAMES_PER_WRITE), Counter()

    def count(owner, method, name_of):
        original = getattr(owner, method)

        def counting(self, *arguments, **options):
            counts[name_of(self)] += threading.current_thread() is threading.main_thread()
            return original(self, *arguments, **options)

        monkeypatch.setattr(owner, method, counting)

    count(AbstractConnection, "send_packed_command", lambda _: "calls")
    count(Codec, "load", lambda codec: f"read {codec._kind}")
    count(Codec, "dump", lambda codec: f"wrote {codec._kind}")
    jobs.advance(server.client, *due)
    assert counts["calls"] == 4
    assert (counts["read game"], counts["wrote game"]) == (len(due), len(due))
    assert (counts["read event"], counts["read move"]) == (0, 0)
    assert 0 < counts["wrote letter"] <= 16 * len(due)  # those who get only the digest share one
    assert deadlines.earliest(server.client) > DAWN


def test_only_a_worker_that_is_alone_before_a_rush_calls_for_a_second_process(server):
    redis = server.client
    plan(redis, rush.GAMES - 1, DAWN)
    assert not rush.is_called_for(redis)
    deadlines.advance(redis, DAWN - rush.SECONDS_AHEAD)
    assert not rush.is_called_for(redis)
    plan(redis, rush.GAMES, DAWN + 1)
    assert not rush.is_called_for(redis)
    plan(redis, rush.GAMES, DAWN)
    with deadlines.wakeup(redis):
        assert eventually(lambda: rush.is_called_for(redis))
        with deadlines.wakeup(redis):
            assert eventually(lambda: not rush.is_called_for(redis))


def test_the_second_process_resolves_games_and_leaves_after_the_rush(server, tmp_path, monkeypatch):
    redis, stopping = server.client, threading.Event()
    for name, value in environment(tmp_path, REDIS_URL=server.url).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(rush, "_cores", lambda: 2)
    monkeypatch.setattr(rush, "GAMES", 1)
    monkeypatch.setattr(rush, "LINGERS_FOR", 0.5)
    store_games(redis, 2)
    starter = threading.Thread(
        target=rush.start_when_needed, args=(redis, child("rush"), stopping), daemon=True
    )
    starter.start()
    try:
        (second,) = eventually(lambda: Worker.all(redis))
        clock.enqueue_due(redis)
        eventually(lambda: deadlines.earliest(redis) > DAWN)
        eventually(lambda: not is_running(second.pid))
    finally:
        stopping.set()
        starter.join()


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
