"""What a power cut, a full disk or a bad sector leaves in the files of Conseil's own Redis."""

import time

import pytest

from benchmarks import games
from core.store import keys
from core.store.connection import Transaction, connect
from tests.support.conseil_process import conseil
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime import append_only
from tgbot.runtime.errors import OperatorError, TemporaryError
from tgbot.runtime.redis_server import OwnRedis

COMMANDS = {b"SELECT", b"MULTI", b"EXEC", b"SET", b"RPUSH"}


def commit(data_dir, *lines):
    """Start Redis, commit each line by itself, and return the state and the journal."""
    with OwnRedis(data_dir, say=lambda _: None) as server, connect(server.url) as redis:
        for line in lines:
            transaction = Transaction()
            transaction.add("RPUSH", "journal", line)
            transaction.add("SET", "state", line)
            transaction.commit(redis)
        return redis.get("state"), redis.lrange("journal", 0, -1)


def last_file(data_dir):
    return append_only.files(data_dir / "redis")[-1]


@pytest.mark.parametrize("zeros", [0, 4096])
def test_a_transaction_cut_at_any_byte_is_dropped_whole(tmp_path, zeros):
    commit(tmp_path, "dusk", "dawn")
    written = (file := last_file(tmp_path)).read_bytes()
    whole = written.rindex(b"*1\r\n$5\r\nMULTI")
    for length in range(whole, len(written)):
        file.write_bytes(written[:length] + bytes(zeros))
        append_only.cut_torn_end(tmp_path / "redis")
        assert file.read_bytes() == written[:whole], length


@pytest.mark.parametrize(("missing", "zeros"), [(5, 0), (30, 0), (30, 4096)])
def test_a_torn_write_corrupts_neither_the_next_start_nor_the_one_after(tmp_path, missing, zeros):
    commit(tmp_path, "dusk", "torn")
    file = last_file(tmp_path)
    file.write_bytes(file.read_bytes()[:-missing] + bytes(zeros))
    (tmp_path / "redis/temp-rewriteaof-1.aof").write_text("torn, by a rewrite that was killed")
    assert commit(tmp_path, "dawn") == commit(tmp_path) == (b"dawn", [b"dusk", b"dawn"])
    assert not any(b"torn" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [
        (b"$4\r\nnoon", b"$99999\r\nnoon"),
        (b"noon\r\n*3\r\n$3\r\nSET", bytes(18)),
        (b"noon\r\n*3\r\n$3\r\nSET", b"noon\r\n*3\r\n$3\r\nSXT"),
        (b"noon\r\n*1\r\n$4\r\nEXEC", b"noon\r\n*1\r\n$4\r\n\xff\xff\xff\xff"),
    ],
)
def test_damage_is_not_taken_for_a_torn_end_and_costs_only_its_own_write(tmp_path, sound, spoilt):
    commit(tmp_path, "dawn", "noon", "dusk")
    file = last_file(tmp_path)
    file.write_bytes(damaged := file.read_bytes().replace(sound, spoilt, 1))
    with pytest.raises(OperatorError, match="conseil repair") as error:
        commit(tmp_path)
    assert (error.value.status, file.read_bytes()) == (78, damaged)
    append_only.drop_damage(tmp_path / "redis", COMMANDS)
    assert commit(tmp_path) == (b"dusk", [b"dawn", b"dusk"])


def test_one_command_repairs_the_files_and_keeps_a_copy(tmp_path):
    data = tmp_path / "data"
    with OwnRedis(data) as server, connect(server.url) as redis, FakeTelegram() as telegram:
        redis.set("conseil:first", "a bad sector")
        (village,) = games.villages(telegram, 1)
        games.store(redis, village, games.in_council(1, time.time()))
    file = last_file(data)
    file.write_bytes(damaged := file.read_bytes().replace(b"sector\r\n", bytes(8)))
    assert "run `conseil repair`" in conseil(tmp_path, "doctor").stdout
    repaired = conseil(tmp_path, "repair")
    (copy,) = data.glob("before-repair-*")
    assert (repaired.returncode, str(copy) in repaired.stdout) == (0, True)
    assert next(copy.rglob(file.name)).read_bytes() == damaged
    with OwnRedis(data) as server, connect(server.url) as redis:
        assert redis.smembers(keys.TO_RESUME) == {village.game.encode()}


def test_files_whose_list_is_missing_are_not_started_over(tmp_path):
    commit(tmp_path, "dusk")
    for manifest in tmp_path.rglob("*.manifest"):
        manifest.unlink()
        with pytest.raises(OperatorError, match="is missing"):
            commit(tmp_path)
    assert any(b"dusk" in path.read_bytes() for path in tmp_path.rglob("*.aof"))


def test_a_start_during_a_backup_waits_for_it(tmp_path):
    said = []
    backup = OwnRedis(tmp_path, is_brief=True).__enter__()
    with pytest.raises(TemporaryError):
        OwnRedis(tmp_path).__enter__()
    with OwnRedis(tmp_path, said.append, waits=True) as server, connect(server.url) as redis:
        backup.__exit__()
        while not (tmp_path / "redis/server.pid").exists():
            time.sleep(0.1)
            server.ensure_running()
        assert redis.ping()
    assert "Another `conseil` command" in said[0]
