import gzip
import stat
import subprocess
import time
from dataclasses import replace
from itertools import islice

import pytest
from redis import RedisError

from benchmarks import games
from core.store import backup, deadlines, keys, outbox, owner, restoration
from core.store.connection import connect
from core.store.errors import Unusable
from core.store.formats import FORMAT
from core.store.unit_of_work import UnitOfWork, count_open_games, journal, transact
from core.table.outgoing.types import Note
from tests.conftest import WIPE
from tests.core.store.games import LIVE, folder_of
from tests.support.conseil_process import CONSEIL, conseil, environment, started
from tests.support.fleet import eventually
from tests.support.party import paris, texts
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime import backup_file
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.redis_server import OwnRedis

DECK = "cavalier citoyen citoyen citoyen citoyen"


def contents(redis):
    entries = (entry for entry in backup.take(redis).entries if "kept" in entry.key)
    return {e.key: (e.kind, sorted(e.values), e.lifetime > 0) for e in entries}


@pytest.mark.parametrize("bot_is_running", [False, True])
def test_a_game_restored_into_an_empty_redis_is_played_to_its_end(
    party, harness, redis, redis_url, tmp_path, bot_is_running
):
    game = party(DECK, "lightning=non")
    wolf, first, second = game["cavalier"], *game.holders("citoyen")[:2]
    game.go_to("day 1")
    harness.advance_to(paris(8, "19:00"))
    game.vote([first, second], wolf)
    env = environment(tmp_path, REDIS_URL=redis_url)
    assert "Saved 1 game " in conseil(tmp_path, "backup", "copy", env=env).stdout
    assert stat.S_IMODE((tmp_path / "copy").stat().st_mode) == 0o600

    harness.stop_bot()
    redis.eval(WIPE, 0)
    harness.set_clock(paris(9, "12:00"))  # the vote's deadline has long passed
    if bot_is_running:
        harness.start_bot()
        harness.wait_idle()
    restoration.put_back(redis, backup_file.read(tmp_path / "copy"))
    if not bot_is_running:
        harness.start_bot()
    eventually(lambda: not redis.exists(keys.TO_RESUME))
    harness.wait_idle()

    assert "telle qu’elle était vendredi 8 janvier à 19h00" in game.heard()
    assert game.state.schedule.ends["council"] == paris(9, "15:00")
    assert [order.player for order in game.state.orders] == [game.label(first), game.label(second)]
    assert all(any("ta carte" in text for text in texts(u.private)[-3:]) for u in game.users)
    game.burn(wolf)
    assert game.table.stage == "over"
    assert "Victoire" in game.heard()


@pytest.mark.parametrize("pace", ["", "speed=2", "speed=500"])
def test_each_group_gets_one_notice_however_late_the_bot_starts(
    party, harness, redis, tmp_path, pace
):
    game, gathering = party(DECK, pace), party()
    gathering.say(gathering.host, "/nouvelle ankh-morpork")
    harness.stop_bot()
    backup_file.write(tmp_path / "copy", backup.take(redis))
    redis.eval(WIPE, 0)
    restoration.put_back(redis, backup_file.read(tmp_path / "copy"))
    redis.hincrbyfloat(keys.WATERMARK, "real", -3600)
    seen = {each: len(each.group.messages) for each in (game, gathering)}
    harness.set_clock(harness.now + 5 * 24 * 3600)
    harness.start_bot()
    eventually(lambda: deadlines.watermark(redis).heard == harness.now)
    harness.wait_idle()
    for each, count in seen.items():
        notice, _board_or_poster = texts(each.group, count)
        assert notice.startswith("💾 Après une panne")
    assert game.state.turn == 0
    assert ("/reprendre" in texts(game.group)[-2]) == (pace == "speed=500")
    assert game.state.schedule.ends[game.state.step] > harness.now


def test_keys_of_every_type_come_back_with_their_lifetimes(redis, tmp_path):
    redis.set("conseil:kept:bytes", bytes(range(256)), ex=1000)
    redis.rpush("conseil:kept:list", *range(9000))
    redis.sadd("conseil:kept:set", "é", "b")
    redis.hset("conseil:kept:hash", mapping={number: -number for number in range(1501)})
    redis.zadd("conseil:kept:sorted", {f"game{n}": 1_800_000_000.123 + n for n in range(1501)})
    redis.xadd("conseil:kept:stream", {"a": "b"})
    redis.set("conseil:lease:sender", "a process of that time")
    redis.set("foreign:kept", "x", ex=60)
    before = contents(redis)
    backup_file.write(tmp_path / "copy", backup.take(redis))
    redis.eval(WIPE, 0)
    restoration.put_back(redis, backup_file.read(tmp_path / "copy"))
    assert contents(redis) == before
    assert len(before) == 6
    assert redis.lrange("conseil:kept:list", 0, -1) == [b"%d" % n for n in range(9000)]
    assert redis.zscore("conseil:kept:sorted", "game7") == 1_800_000_000.123 + 7
    assert not redis.exists("conseil:lease:sender")


def test_the_time_spent_in_a_backup_counts_against_a_lifetime(redis):
    redis.set("conseil:kept:briefly", "", ex=1000)
    redis.set("conseil:kept:longer", "", ex=5000)
    saved = backup.take(redis)
    restoration.put_back(
        redis, replace(saved, entries=list(saved.entries), taken=saved.taken - 2000)
    )
    assert not redis.exists("conseil:kept:briefly")
    assert 2000 < redis.ttl("conseil:kept:longer") <= 3000


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    """A backup of more games than one command of Redis's could name the chats of."""
    folder = tmp_path_factory.mktemp("many")
    with OwnRedis(folder) as server, connect(server.url) as redis, FakeTelegram() as telegram:
        model = games.in_council(1, time.time())
        games.store_all(redis, games.villages(telegram, 300), [model] * 300)
        owner.replace(redis, None, telegram.bot_id)
        assert backup_file.write(folder / "copy", backup.take(redis)) == 300
    return folder / "copy"


@pytest.fixture
def apart(tmp_path):
    with OwnRedis(tmp_path / "data") as server, connect(server.url) as redis:
        yield redis


def test_games_that_go_on_during_a_backup_come_back_whole(party, harness, redis, monkeypatch):
    monkeypatch.setattr(backup, "_GAMES_AT_ONCE", 1)
    first, second = sorted((party(DECK), party(DECK)), key=lambda game: game.table.id)
    saved, entries = backup.take(redis), []
    for entry in saved.entries:
        entries.append(entry)
        if entry.key == keys.game(first.table.id):
            first.vote([first.host], "Ben")
            second.go_to("day 1")
            second.burn(second["cavalier"])
    harness.stop_bot()
    ended = journal(redis, second.table.id)
    redis.eval(WIPE, 0)
    restoration.put_back(redis, replace(saved, entries=entries))

    assert (first.state.orders, first.state.turn) == ([], 0)
    assert {event.phase for event in journal(redis, first.table.id)} == {first.state.phase}
    assert (second.table.stage, journal(redis, second.table.id)) == ("over", ended)
    assert count_open_games(redis) == redis.zcard(keys.DEADLINES) == 1
    assert UnitOfWork(redis, 0).game_ids_of(second.host.id) == []
    assert redis.sismember(keys.past_games(second.host.id), second.table.id)


def test_a_killed_restore_holds_the_processes_and_can_be_run_again(many, apart, tmp_path):
    with FakeTelegram() as telegram:
        env, ana = environment(tmp_path, telegram), telegram.user("Ana")
        with started(tmp_path, "restore", str(many), env=env) as restore:
            eventually(lambda: apart.dbsize() > 10, every=0.001)
            restore.kill()
        assert apart.exists(keys.RESTORING)
        with pytest.raises(Unusable, match="run it again"):
            transact(apart, 0, lambda work: work.send(1, Note(html="Too soon")))
        with pytest.raises(Unusable):
            backup.take(apart)
        ana.say(ana.private, "/start")
        with started(tmp_path, "bot", env=env) as bot:
            eventually(lambda: "restore into this Redis is not finished" in bot.log.read_text())
            assert telegram.pending_updates == 1
            assert "Restored 300 games" in conseil(tmp_path, "restore", many, env=env).stdout
            eventually(lambda: len(outbox.waiting_chats(apart)) > 100)
    lengths = {apart.llen(name) for name in backup.names(apart, keys.journal(""))}
    assert (count_open_games(apart), len(lengths)) == (300, 1)


def test_a_restore_that_fills_redis_leaves_nothing_and_can_be_run_again(many, apart, tmp_path):
    apart.config_set("maxmemory", apart.info()["used_memory"] + 3_000_000)
    failed = conseil(tmp_path, "restore", many)
    assert (failed.returncode, "out of memory" in failed.stderr) == (75, True)
    assert apart.keys() == [keys.FORMAT.encode()]
    apart.config_set("maxmemory", 0)
    assert restoration.put_back(apart, backup_file.read(many)) == 300
    assert owner.read(apart) == FakeTelegram.bot_id


def test_of_two_restores_at_once_only_the_later_writes(many, apart):
    saved = backup_file.read(many)

    def overtaken():
        entries = iter(saved.entries)
        yield from islice(entries, 100)
        restoration.put_back(apart, backup_file.read(folder_of(1) / f"{LIVE}.gz"))
        yield from entries

    with pytest.raises(RedisError):
        restoration.put_back(apart, replace(saved, entries=overtaken()))
    assert count_open_games(apart) == len(list(backup.names(apart, keys.game("")))) == 1


def test_a_backup_does_not_go_into_another_bots_redis(many, apart):
    owner.replace(apart, None, 42)
    with pytest.raises(Unusable, match="this Redis is bot 42's"):
        restoration.put_back(apart, backup_file.read(many))
    assert (owner.read(apart), count_open_games(apart)) == (42, 0)


def test_a_backup_may_come_through_a_pipe(apart, tmp_path):
    result = subprocess.run(
        [*CONSEIL, "restore", "/dev/stdin"],
        input=(folder_of(1) / f"{LIVE}.gz").read_bytes(),
        env=environment(tmp_path),
        cwd=tmp_path,
        check=False,
    )
    assert (result.returncode, count_open_games(apart)) == (0, 1)


def test_both_commands_start_the_data_folders_own_redis(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    with OwnRedis(old) as server, connect(server.url) as redis:
        redis.set("conseil:game:abcd", "unreadable, and kept as it is")
    saving = conseil(
        tmp_path, "backup", "copy", env=environment(tmp_path, CONSEIL_DATA_DIR=str(old))
    )
    assert saving.returncode == 0, saving.stderr
    env = environment(tmp_path, CONSEIL_DATA_DIR=str(new))
    assert conseil(tmp_path, "restore", "copy", env=env).stdout == "Restored 1 game from copy.\n"
    again = conseil(tmp_path, "restore", "copy", env=env)
    assert (again.returncode, "already holds games" in again.stderr) == (78, True)
    with OwnRedis(new) as server, connect(server.url) as redis:
        assert redis.get("conseil:game:abcd") == b"unreadable, and kept as it is"


def test_a_backup_replaces_no_file_and_invents_no_data_folder(tmp_path):
    (tmp_path / "copy").write_text("precious")
    assert "copy exists" in conseil(tmp_path, "backup", "copy").stderr
    assert "holds no data" in conseil(tmp_path, "backup", "copy", "--force").stderr
    assert [path.name for path in tmp_path.iterdir()] == ["copy"]
    assert (tmp_path / "copy").read_text() == "precious"


def test_a_backup_of_an_emptied_redis_does_not_replace_one_with_games(apart, tmp_path):
    (tmp_path / "copy").write_bytes(good := (folder_of(1) / f"{LIVE}.gz").read_bytes())
    assert "Redis has lost" in conseil(tmp_path, "backup", "copy", "--force").stderr
    assert (tmp_path / "copy").read_bytes() == good
    apart.set(keys.game("another"), "a game")
    assert conseil(tmp_path, "backup", "copy", "--force").returncode == 0


def flip(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (flip, "is damaged"),
        (lambda data: data[:-5], "is damaged"),
        (lambda data: b"", "is damaged"),
        (lambda data: b"some notes", "no backup"),
        (lambda data: gzip.compress(b"some notes"), "no backup"),
        (lambda data: gzip.compress(gzip.decompress(data).replace(b"string", b"rope")), "damaged"),
        (lambda data: gzip.compress(b'{"conseil_backup":%d}\n[]' % (FORMAT + 1)), "upgrade"),
    ],
)
@pytest.mark.parametrize("version", [1, FORMAT])
def test_a_damaged_or_newer_file_is_refused(redis, tmp_path, spoil, reason, version):
    redis.set("conseil:kept", "a value")
    backup_file.write(path := tmp_path / "copy", backup.take(redis))
    sound = folder_of(1) / f"{LIVE}.gz" if version == 1 else path
    path.write_bytes(spoil(sound.read_bytes()))
    with pytest.raises(OperatorError, match=reason):
        backup_file.read(path)
