"""`conseil doctor`, on a healthy bot and then on each thing that can be wrong with one."""

import time

import pytest

from core.store import deadlines, keys, stalled_chats, update_gaps
from core.store.connection import connect
from core.store.formats import FORMAT
from core.store.unit_of_work import transact
from core.table import faults
from core.table.model import Fault
from core.table.outgoing.types import Note
from tests.core.store.games import folder_of, load
from tests.support.conseil_process import conseil, environment
from tgbot.cli.config import Config
from tgbot.cli.doctor import examine
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime.redis_server import OwnRedis

WRONG = "123456:AAwrong-token_that_must_never_be_printed"


def troubles(telegram, url, now=None):
    config = Config(
        _env_file=None,
        telegram_bot_token=telegram.token,
        telegram_api_url=telegram.url,
        redis_url=url,
    )
    found = {}
    for subject, finding in examine(config, now or time.time()):
        if finding.grade != "ok":
            found[subject] = found.get(subject, "") + f"{finding.grade} {finding.text}"
    return found


@pytest.fixture(scope="module")
def idle(tmp_path_factory):
    """A Redis that may be misconfigured, with no process on it."""
    with (
        OwnRedis(tmp_path_factory.mktemp("idle")) as server,
        connect(server.url) as redis,
        FakeTelegram(privacy=False) as telegram,
    ):
        yield redis, lambda: troubles(telegram, server.url)


def test_a_healthy_bot_passes_and_is_not_disturbed(party, harness, redis, redis_url, tmp_path):
    game = party(5)
    game.vote([game.host], "Ben")
    harness.stop_bot()
    # The harness's clock is not the doctor's.
    redis.zadd(keys.DEADLINES, {game.table.id: max(harness.now, time.time()) + 3600})
    before, calls = redis.get(keys.game(game.table.id)), len(harness.telegram.calls)
    env = environment(tmp_path, harness.telegram, REDIS_URL=redis_url)
    result = conseil(tmp_path, "doctor", env=env)
    assert (result.returncode, result.stderr) == (0, "")
    grades = {subject: grade for grade, subject, *_ in map(str.split, result.stdout.splitlines())}
    subjects = "token redis persistence eviction bot workers deadlines outbox data"
    assert grades == dict.fromkeys(subjects.split(), "ok") | {"privacy": "note"}
    assert "/setprivacy" in result.stdout
    assert redis.get(keys.game(game.table.id)) == before
    assert [call.method for call in harness.telegram.calls[calls:]] == ["getMe"]


@pytest.mark.parametrize(
    ("settings", "remedies"),
    [
        ({"TELEGRAM_BOT_TOKEN": WRONG}, ["copy the token again", "start `conseil run`"]),
        (
            {"TELEGRAM_API_URL": "http://127.0.0.1:1", "REDIS_URL": "redis://:hunter2@127.0.0.1:1"},
            ["check the network", "REDIS_URL (127.0.0.1:1) cannot be reached"],
        ),
    ],
)
def test_one_fault_hides_no_other_and_shows_no_secret(tmp_path, settings, remedies):
    with FakeTelegram() as telegram:
        result = conseil(tmp_path, "doctor", env=environment(tmp_path, telegram, **settings))
    assert (result.returncode, result.stderr) == (1, "")
    for line, remedy in zip(result.stdout.splitlines(), remedies, strict=True):
        assert line.startswith("FAULT") and remedy in line
    assert not any(secret in result.stdout for secret in ("hunter2", WRONG, telegram.token))
    assert list(tmp_path.iterdir()) == []


def test_missing_processes_are_named(idle):
    redis, look = idle
    assert set(found := look()) == {"bot", "workers"}
    assert "`conseil bot`" in found["bot"] and "`conseil worker`" in found["workers"]
    deadlines.advance(redis, time.time())
    assert "bot" not in look()
    redis.hset(keys.WATERMARK, "real", time.time() - 3 * 3600)
    assert "for 3 h" in look()["bot"]


@pytest.mark.parametrize(
    ("settings", "subject", "grade", "remedy"),
    [
        ({"appendfsync": "everysec"}, "persistence", "FAULT", "appendfsync always"),
        ({"maxmemory-policy": "volatile-lru"}, "eviction", "FAULT", "noeviction"),
        ({"maxmemory-policy": "allkeys-lru", "maxmemory": "1gb"}, "eviction", "FAULT", "noevict"),
        ({"no-appendfsync-on-rewrite": "yes"}, "persistence", "FAULT", "on-rewrite no"),
        ({"appendonly": "no"}, "persistence", "FAULT", "appendonly yes"),
    ],
)
def test_a_redis_that_could_lose_data_is_told_apart(idle, settings, subject, grade, remedy):
    redis, look = idle
    before = redis.config_get(*settings)
    for name, value in settings.items():
        redis.config_set(name, value)
    found = look()
    for name, value in before.items():
        redis.config_set(name, value)
    assert set(found) - {"bot", "workers"} == {subject}
    assert found[subject].startswith(grade) and remedy in found[subject]


def test_a_redis_that_is_out_of_memory_is_not_said_to_be_away(idle):
    redis, look = idle
    redis.config_set("maxmemory", 1)
    found = look()
    redis.config_set("maxmemory", 0)
    assert "out of memory" in found["redis"] and "raise `maxmemory`" in found["eviction"]


def test_a_managed_redis_that_hides_its_settings_is_still_examined(idle):
    redis, look = idle
    redis.execute_command("ACL SETUSER default -config")
    found = look()
    redis.execute_command("ACL SETUSER default +config")
    assert set(found) == {"bot", "workers", "persistence"}
    assert "ask its host" in found["persistence"]


def test_late_deadlines_and_messages_are_reported(party, harness, redis, redis_url):
    game = party(5)
    harness.stop_bot()
    transact(redis, harness.now, lambda work: work.send(game.group.id, Note(html="Late")))
    assert set(troubles(harness.telegram, redis_url, harness.now)) == {"privacy"}
    redis.zincrby(keys.OWED, -3600, game.group.id)
    found = troubles(harness.telegram, redis_url, harness.next_event() + 300)
    assert found["deadlines"].startswith("FAULT One is 5 min overdue")
    assert found["outbox"].startswith("FAULT A chat has been owed messages for 60 min")


def test_each_game_in_trouble_is_named(party, harness, redis, redis_url):
    held, damaged, gone, well = (party(5).table.id for _ in range(4))
    harness.stop_bot()
    transact(
        redis, harness.now, lambda work: faults.hold(work.table(held), Fault(after=0, moves=[]))
    )
    redis.setrange(keys.game(damaged), 30, "\0")
    redis.delete(keys.game(gone))
    redis.hset(keys.SET_ASIDE, "a letter", "its outbox")
    found = troubles(harness.telegram, redis_url, harness.now)["data"]
    assert f"conseil export {held} --fault" in found
    assert f"Game {damaged} is left as it is" in found
    assert f"Game {gone} has gone" in found
    assert "1 unreadable" in found
    assert well not in found


def test_the_data_of_a_later_release_is_named(idle):
    """On a Redis apart, since the other tests' worker would stop."""
    redis, look = idle
    redis.set(keys.FORMAT, FORMAT + 1)
    found = look()
    redis.flushdb()
    assert "upgrade Conseil" in found["data"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda redis, key: redis.rpush(key, *redis.lrange(key, 0, -1)),
        lambda redis, key: redis.rpush(key, redis.lindex(key, -1)),
        lambda redis, key: redis.ltrim(key, 0, -4),
        lambda redis, key: redis.delete(key),
    ],
    ids=["doubled", "last line doubled", "cut short", "gone"],
)
def test_a_journal_that_does_not_replay_is_found(party, harness, redis, redis_url, spoil):
    game = party("cavalier dame citoyen citoyen citoyen")
    game.next_phase()
    game.tap(game["cavalier"], game["dame"])
    assert "data" not in troubles(harness.telegram, redis_url, harness.now)
    spoil(redis, keys.journal(game.table.id))
    found = troubles(harness.telegram, redis_url, harness.now)["data"]
    assert f"The journal of game {game.table.id} does not replay" in found
    assert not any(word in found for word in ("cavalier", "dame", game.label(game["dame"])))


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_the_journals_of_earlier_releases_replay(idle, version):
    redis, look = idle
    for path in folder_of(version).glob("*.gz"):
        load(redis, version, path.stem)
        found = look().get("data", "")
        redis.flushdb()
        assert "replay" not in found, path.name


def test_a_rival_and_messages_that_do_not_leave_are_faults(idle):
    redis, look = idle
    deadlines.advance(redis, time.time())
    update_gaps.begin_diversion(redis, time.time(), "Another program is fetching updates.")
    stalled_chats.note(redis, 7, time.time() - 600)
    found = look()
    update_gaps.end_diversion(redis)
    stalled_chats.clear(redis, 7)
    assert found["bot"].startswith("FAULT") and "Another program" in found["bot"]
    assert found["outbox"].startswith("FAULT Messages have not been leaving for 10 min")
    assert not {"bot", "outbox"} & set(look())
