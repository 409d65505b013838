"""The real processes on a Redis that can forget, fails, or changes under them."""

import re
import shlex
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest
from redis import RedisError

from benchmarks import games
from core.store import deadlines, health, keys
from core.store.connection import Transaction, connect
from core.store.errors import Unfit
from core.store.guard import Guard
from core.store.unit_of_work import UnitOfWork
from tests.support.conseil_process import conseil, environment, started
from tests.support.fleet import call, eventually, free_port
from tests.support.party import texts
from tests.support.stock_redis import DURABLE, StockRedis
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime.redis_binary import server_binary
from tgbot.runtime.redis_socket import socket_url


@pytest.fixture
def telegram():
    with FakeTelegram(privacy=False, flood_limits=False) as running:
        yield running


def seat_a_village(telegram, redis):
    (village,) = games.villages(telegram, 1)
    games.store(redis, village, games.in_council(1, time.time()))
    return village


def votes(redis, village):
    return len(UnitOfWork(redis, 0).table(village.game).table.state.orders)


@contextmanager
def watched(folder, command, env):
    """Yield the process, and a function that waits for /healthz to say something."""
    port = free_port()

    def says(words):
        with suppress(ConnectionError):
            return words in call(port, "/healthz")[1]
        return False

    with started(folder, command, env=env | {"CONSEIL_METRICS_LISTEN": str(port)}) as process:
        yield process, lambda words: eventually(lambda: process.poll() or says(words))
        assert process.poll() is None, process.log.read_text()
    assert "Traceback" not in process.log.read_text()


def await_log(process, words):
    eventually(lambda: process.poll() or words in process.log.read_text())
    assert words in process.log.read_text()


def test_a_stock_redis_is_refused_and_the_advice_keeps_its_games(tmp_path, telegram):
    with StockRedis(tmp_path, "maxmemory-policy allkeys-lru") as stock, ExitStack() as stack:
        village = seat_a_village(telegram, stock.client)
        env, before = environment(tmp_path, telegram, REDIS_URL=stock.url), stock.client.keys()
        commands = ("run", "bot", "worker")
        processes = [stack.enter_context(started(tmp_path, name, env=env)) for name in commands]
        assert [process.wait(60) for process in processes] == [78] * 3
        (advice,) = {process.log.read_text() for process in processes}
        assert sorted(stock.client.keys()) == sorted(before)

        for program, *words in map(shlex.split, re.findall("`(.*?)`", advice)):
            if program == "conseil":
                assert conseil(tmp_path, *words, env=env).returncode == 0
                continue
            command = [server_binary(print).with_name(program), *words]
            awaited = b"aof_rewrite_in_progress:0" if "INFO" in words else b"OK"
            eventually(lambda c=command, a=awaited: a in subprocess.check_output(c))
        stock.kill()
        stock.start()
        Guard(stock.client).admit()
        assert votes(stock.client, village) == 0


def test_a_redis_that_hides_its_settings_is_judged_by_what_it_shows(tmp_path):
    with StockRedis(tmp_path, 'rename-command CONFIG ""') as stock:
        with pytest.raises(Unfit, match="ask its host for `appendonly yes`"):
            Guard(stock.client).admit()
        stock.kill()
        stock.start("--appendonly", "yes")
        Guard(stock.client).admit()
        stock.client.execute_command("ACL SETUSER default -info")
        with pytest.raises(Unfit, match="appendonly is unknown"):
            Guard(stock.client).admit()
        Guard(stock.client, accepts_loss=True).admit()


@pytest.mark.parametrize(
    ("setting", "cause"), [("replicaof 127.0.0.1 1", "replica"), ("cluster-enabled yes", "cluster")]
)
def test_accepting_the_risk_does_not_admit_a_redis_that_cannot_work(tmp_path, setting, cause):
    bus = [f"cluster-port {free_port()}"] if cause == "cluster" else []
    with StockRedis(tmp_path, setting, *bus) as stock, pytest.raises(Unfit, match=cause):
        Guard(stock.client, accepts_loss=True).admit()


def test_games_that_vanish_under_an_accepted_risk_are_reported(tmp_path, telegram):
    with StockRedis(tmp_path, 'save ""') as stock:
        lost, set_back = (seat_a_village(telegram, stock.client) for _ in range(2))
        stock.client.set(keys.revision(set_back.game), 10)
        env = environment(tmp_path, telegram, REDIS_URL=stock.url, CONSEIL_ACCEPT_DATA_LOSS="yes")
        with watched(tmp_path, "bot", env) as (bot, await_health):
            await_health("ok\n")
            stock.client.set(keys.revision(set_back.game), 5)
            eventually(lambda: "oublier les derniers" in "".join(texts(set_back.group)))
            stock.kill()
            stock.start()
            await_health("have gone from Redis")
            eventually(lambda: texts(lost.group))
            found = conseil(tmp_path, "doctor", env=env).stdout
    assert ["effacer cette partie" in text for text in texts(lost.group)] == [True]
    assert all(f"Game {lost.game} has gone" in text for text in (found, bot.log.read_text()))
    assert re.search("note +persistence +CONSEIL_ACCEPT_DATA_LOSS accepts", found)


def test_the_processes_wait_out_each_trouble_and_name_it(tmp_path, telegram):
    troubles = [
        ("out of memory", "CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"),
        ("replica", "REPLICAOF 127.0.0.1 1", "REPLICAOF NO ONE"),
        ("can forget", "CONFIG SET appendfsync no", "CONFIG SET appendfsync always"),
    ]
    with StockRedis(tmp_path, *DURABLE) as stock:
        redis, env = stock.client, environment(tmp_path, telegram, REDIS_URL=stock.url)
        village = seat_a_village(telegram, redis)
        stock.kill()
        with watched(tmp_path, "run", env) as (run, await_health):
            await_health("cannot be reached")
            stock.start()
            await_health("ok\n")
            for count, (cause, spoil, mend) in enumerate(troubles):
                redis.execute_command(*spoil.split())
                await_health(cause)
                await_log(run, cause)
                eventually(lambda: not redis.exists(keys.lease("intake")))
                village.users[count].say(village.group, "Je vote blanc")
                assert votes(redis, village) == count
                redis.execute_command(*mend.split())
                eventually(lambda count=count: votes(redis, village) == count + 1)
    assert " ERROR " not in run.log.read_text()


def test_a_worker_whose_commits_do_not_fit_says_why(tmp_path, telegram):
    with StockRedis(tmp_path, *DURABLE) as stock:
        redis, dawn = stock.client, int(time.time())
        models = [next(games.before_dawn(dawn, 1))] * 25
        games.store_all(redis, games.villages(telegram, 25), models)
        env = environment(tmp_path, REDIS_URL=stock.url)
        with started(tmp_path, "worker", env=env) as worker:
            eventually(lambda: health.count_workers(redis))
            redis.config_set("maxmemory", redis.info()["used_memory"] + 700_000)
            deadlines.advance(redis, dawn)
            await_log(worker, "out of memory")
            redis.config_set("maxmemory", 0)
            eventually(lambda: not redis.delete(keys.CLAIMS) and deadlines.earliest(redis) > dawn)
    assert " ERROR " not in worker.log.read_text()


def test_a_redis_that_loads_or_cannot_save_is_not_said_to_be_away(tmp_path):
    def cause():
        try:
            guard.inspect()
        except RedisError as error:
            return guard.cause_of(error)
        return ""

    with StockRedis(tmp_path, *DURABLE, "save 3600 1") as stock:
        guard = Guard(stock.client)
        (stock.folder / "dump.rdb").mkdir()
        stock.client.bgsave()
        eventually(lambda: "cannot write to its disk" in cause())
        stock.kill()
        (stock.folder / "dump.rdb").rmdir()
        with max(stock.folder.rglob("*.aof")).open("ab") as file:
            file.write(b"*3\r\n$3\r\nSET\r\n$1\r\na\r\n$1\r\nb\r\n" * 100_000)
        stock.start("--key-load-delay", "100", until_loaded=False)
        eventually(lambda: cause() == "Redis is loading its data.")


def test_half_a_transaction_in_the_file_of_an_operators_redis_never_runs(tmp_path):
    def commit(line):
        transaction = Transaction()
        transaction.add("RPUSH", "journal", line)
        transaction.add("SET", "state", line)
        transaction.commit(stock.client)
        stock.kill()

    with StockRedis(tmp_path, *DURABLE) as stock:
        commit("torn")
        file = max(stock.folder.rglob("*.aof"))
        file.write_bytes(file.read_bytes()[:-5])
        stock.start()
        Guard(stock.client).check()
        commit("dawn")
        stock.start()
        assert stock.client.lrange("journal", 0, -1) == [b"dawn"]


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "data").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]
    if subprocess.run(mount, capture_output=True, check=False).returncode:
        pytest.skip("filling a disk needs the right to mount a small one")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_a_full_disk_is_named_and_outlived(tmp_path, telegram, small_disk):
    env = environment(tmp_path, telegram)
    with (
        watched(tmp_path, "run", env) as (run, await_health),
        connect(socket_url(small_disk)) as redis,
    ):
        await_health("ok\n")
        village = seat_a_village(telegram, redis)
        with suppress(OSError):
            (small_disk / "filler").write_bytes(bytes(9_000_000))
        village.users[0].say(village.group, "Je vote blanc")
        await_health("is full")
        await_log(run, "is full")
        assert "is full" in conseil(tmp_path, "doctor", env=env).stdout
        (small_disk / "filler").unlink()
        since = time.time()
        await_health("ok\n")
        eventually(lambda: deadlines.watermark(redis).real > since and votes(redis, village) == 1)
