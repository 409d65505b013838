import gzip
import stat
import threading

import pytest

from core.store import snapshot
from core.store.connection import connect
from core.store.formats import FORMAT
from tests.cli.running import conseil, environment
from tests.conftest import WIPE
from tests.party import paris, texts
from tgbot.cli.backup import restore_into
from tgbot.host import backup_file
from tgbot.host.errors import HostError
from tgbot.host.redis_server import OwnRedis

DECK = "cavalier citoyen citoyen citoyen citoyen"


def contents(redis):
    entries = (entry for entry in snapshot.take(redis).entries if "kept" in entry.key)
    return {e.key: (e.kind, sorted(e.values), e.lifetime > 0) for e in entries}


@pytest.mark.parametrize("bot_is_running", [False, True])
def test_a_game_restored_into_an_empty_redis_is_played_to_its_end(
    party, stage, redis, redis_url, tmp_path, bot_is_running
):
    game = party(DECK, "lightning=non")
    wolf, first, second = game["cavalier"], *game.holders("citoyen")[:2]
    game.go_to("day 1")
    stage.advance_to(paris(8, "19:00"))
    game.vote([first, second], wolf)
    env = environment(tmp_path, REDIS_URL=redis_url)
    assert "Saved 1 game " in conseil(tmp_path, "backup", "copy", env=env).stdout
    assert stat.S_IMODE((tmp_path / "copy").stat().st_mode) == 0o600

    stage.stop_bot()
    redis.eval(WIPE, 0)
    stage.set_clock(paris(9, "12:00"))  # the vote's deadline has long passed
    if bot_is_running:
        stage.start_bot()
        stage.settle()
    restore_into(redis, backup_file.read(tmp_path / "copy"), stage.now)
    if not bot_is_running:
        stage.start_bot()
    stage.settle()

    assert "telle qu’elle était vendredi 8 janvier à 19h00" in game.heard()
    assert game.state.schedule.ends["council"] == paris(9, "15:00")
    assert [order.player for order in game.state.orders] == [game.label(first), game.label(second)]
    assert all(any("ta carte" in text for text in texts(u.private)[-3:]) for u in game.users)
    game.burn(wolf)
    assert game.table.stage == "over"
    assert "Victoire" in game.heard()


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
    backup_file.write(tmp_path / "copy", snapshot.take(redis))
    redis.eval(WIPE, 0)
    restore_into(redis, backup_file.read(tmp_path / "copy"), 0)
    assert contents(redis) == before
    assert len(before) == 6
    assert redis.lrange("conseil:kept:list", 0, -1) == [b"%d" % n for n in range(9000)]
    assert redis.zscore("conseil:kept:sorted", "game7") == 1_800_000_000.123 + 7
    assert not redis.exists("conseil:lease:sender")


def test_a_snapshot_is_of_one_instant(redis):
    names, stopping = [f"conseil:kept:{n}" for n in range(200)], threading.Event()

    def write():
        while not stopping.is_set():
            redis.mset(dict.fromkeys(names, redis.incr("conseil:counter")))

    redis.mset(dict.fromkeys(names, 0))
    writer, instants = threading.Thread(target=write), set()
    writer.start()
    try:
        while len(instants) < 10:
            (only,) = {values[0] for _, values, _ in contents(redis).values()}
            instants.add(only)
    finally:
        stopping.set()
        writer.join()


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
def test_a_damaged_or_newer_file_is_refused(redis, tmp_path, spoil, reason):
    redis.set("conseil:kept", "a value")
    backup_file.write(path := tmp_path / "copy", snapshot.take(redis))
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(HostError, match=reason):
        backup_file.read(path)
