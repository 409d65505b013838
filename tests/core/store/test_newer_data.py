"""In an overlapping deployment, the older process stops and consumes nothing."""

import time

import pytest

from benchmarks import games
from core.store import deadlines, keys, newest_format, outbox
from core.store.connection import Transaction, commit_together, connect
from core.store.formats import FORMAT, NewerDataError
from core.store.unit_of_work import PERSONS, UnitOfWork, transact
from core.table.outgoing.types import Note
from core.table.people import Person
from tests.support.conseil_process import conseil, environment, started
from tests.support.fleet import eventually
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime.redis_server import OwnRedis


def newer(stored):
    return stored.replace(b'{"format":%d' % FORMAT, b'{"format":%d' % (FORMAT + 1), 1)


def with_a_new_field(stored):
    return stored.replace(b'"data":{', b'"data":{"novelty":1,', 1)


@pytest.fixture
def place(tmp_path):
    """A Redis apart, since the other tests' worker would stop too."""
    with (
        OwnRedis(tmp_path / "own") as server,
        connect(server.url) as redis,
        FakeTelegram(privacy=False) as telegram,
    ):
        yield redis, telegram, environment(tmp_path, telegram, REDIS_URL=server.url)


def assert_stops(process):
    assert process.wait(60) == 78
    assert "upgrade Conseil" in process.log.read_text().splitlines()[-1]


@pytest.mark.parametrize("spoil", [newer, with_a_new_field])
def test_a_newer_record_is_not_taken_for_a_damaged_one(spoil):
    with pytest.raises(NewerDataError, match="upgrade Conseil"):
        PERSONS.load(spoil(PERSONS.dump(Person())))


def test_nothing_is_committed_once_a_later_release_has_started(place):
    redis, _, _ = place
    redis.set(keys.FORMAT, FORMAT + 1)
    (transaction := Transaction()).add("SET", "conseil:written", 1)
    for transactions in ([transaction], [transaction, transaction]):
        with pytest.raises(NewerDataError):
            commit_together(redis, transactions)
    assert not redis.exists("conseil:written")


def test_a_commit_may_owe_letters_to_any_number_of_chats(redis):
    note = Note(html="To all")
    transact(redis, 0, lambda work: work.mail.extend((chat, note) for chat in range(1, 5001)))
    assert len(outbox.waiting_chats(redis)) == 5000


@pytest.mark.parametrize("command", ["bot", "worker"])
def test_a_process_stops_for_a_later_release_and_does_not_start_again(place, tmp_path, command):
    redis, _, env = place
    with started(tmp_path, command, env=env) as process:
        eventually(lambda: newest_format.read(redis) == FORMAT)
        redis.set(keys.FORMAT, FORMAT + 1)
        assert_stops(process)
    result = conseil(tmp_path, command, env=env)
    assert (result.returncode, "upgrade Conseil" in result.stderr) == (78, True)
    assert newest_format.read(redis) == FORMAT + 1


def test_a_vote_and_a_letter_wait_for_a_bot_that_can_read_them(place, tmp_path):
    redis, telegram, env = place
    (village,) = games.villages(telegram, 1)
    games.store(redis, village, games.in_council(1, time.time()))
    name, queue = keys.game(village.game), keys.outbox(village.group.id)
    intact = redis.get(name)
    redis.set(name, with_a_new_field(intact))
    vote = village.users[0].say(village.group, "Je vote blanc")
    with started(tmp_path, "bot", env=env) as process:
        assert_stops(process)
    assert not vote.reactions

    redis.set(name, intact)
    transact(redis, 0, lambda work: work.send(village.group.id, Note(html="Owed")))
    letter = redis.lindex(queue, -1)
    redis.lset(queue, -1, newer(letter))
    with started(tmp_path, "bot", env=env) as process:
        assert_stops(process)
    assert not redis.exists(keys.SET_ASIDE)

    redis.lset(queue, redis.lrange(queue, 0, -1).index(newer(letter)), letter)
    with started(tmp_path, "bot", env=env):
        eventually(lambda: "Owed" in [message.text for message in village.group.messages])
        eventually(lambda: UnitOfWork(redis, 0).table(village.game).table.state.orders)


def test_a_worker_leaves_a_newer_game_due(place, tmp_path):
    redis, telegram, env = place
    (village,), dawn = games.villages(telegram, 1), int(time.time())
    games.store(redis, village, next(games.before_dawn(dawn, 1)))
    stored = newer(redis.get(keys.game(village.game)))
    redis.set(keys.game(village.game), stored)
    deadlines.advance(redis, dawn + 1)
    with started(tmp_path, "worker", env=env) as process:
        assert_stops(process)
    assert redis.get(keys.game(village.game)) == stored
    assert deadlines.earliest(redis) <= dawn
