import os
import shlex
import signal
import stat
from pathlib import Path

import pytest
from redis import Redis

from tests.support.processes import is_alive, wait_until, write_program
from tgbot.runtime import redis_server, redis_socket
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.redis_binary import server_binary
from tgbot.runtime.redis_server import OwnRedis
from tgbot.runtime.redis_socket import socket_path, socket_url

OWNER = """
import signal, sys, time
from pathlib import Path
from redis import Redis
from tgbot.runtime.redis_server import OwnRedis

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGTERM, signal.default_int_handler)
with OwnRedis(Path(sys.argv[1])) as server:
    client = Redis.from_url(server.url)
    client.set("wolves", 3)
    try:
        print(client.info()["process_id"])
        time.sleep(60)
    except KeyboardInterrupt:
        time.sleep(0.3)
        client.set("last words", "adieu")
"""


def ask(server, *command):
    with Redis.from_url(server.url, decode_responses=True) as client:
        return client.execute_command(*command)


def pid_of(server):
    return ask(server, "INFO")["process_id"]


def test_it_is_durable_and_listens_on_no_port(tmp_path):
    expected = {
        "port": "0",
        "appendonly": "yes",
        "appendfsync": "always",
        "maxmemory-policy": "noeviction",
    }
    with OwnRedis(tmp_path) as server:
        assert expected.items() <= ask(server, "CONFIG GET", "*").items()


def test_leaving_stops_it_and_keeps_the_data(tmp_path):
    with OwnRedis(tmp_path) as server:
        ask(server, "SET", "wolves", 3)
        pid = pid_of(server)
    assert not is_alive(pid)
    assert not socket_path(tmp_path).exists()
    with OwnRedis(tmp_path) as server:
        assert ask(server, "GET", "wolves") == "3"


@pytest.mark.parametrize("name", ["a", 'l\'é "t" #?%20', "forêt profonde/" * 12])
def test_any_folder_gets_a_private_server_at_a_foreseeable_url(tmp_path_factory, name):
    data_dir = tmp_path_factory.mktemp("d") / name
    url = socket_url(data_dir)
    assert not data_dir.exists()
    with OwnRedis(data_dir) as server:
        assert server.url == url
        assert ask(server, "PING")
        for path in (data_dir / "redis", socket_path(data_dir), socket_path(data_dir).parent):
            assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0


def test_the_url_depends_on_the_folder_alone(tmp_path, monkeypatch):
    deep = tmp_path / ("x" * 120)
    url = socket_url(deep)
    (tmp_path / "link").symlink_to(deep)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    assert socket_url(Path("link")) == url
    assert socket_url(deep / "other") != url


def test_a_link_in_place_of_the_socket_folder_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(redis_socket, "SHORT_ROOT", tmp_path)
    (tmp_path / f"conseil-{os.geteuid()}").symlink_to(tmp_path)
    with pytest.raises(OperatorError, match="not a folder of yours"):
        socket_url(tmp_path / ("x" * 120))


def test_a_second_owner_is_turned_away_and_harms_nothing(tmp_path):
    with OwnRedis(tmp_path) as server:
        pid = pid_of(server)
        with pytest.raises(OperatorError, match="already running"), OwnRedis(tmp_path):
            pytest.fail("two owners on one folder")
        server.ensure_running()
        assert pid_of(server) == pid


@pytest.mark.parametrize("mishap", ["killed", "frozen", "socket deleted"])
def test_it_is_restarted_with_its_data(tmp_path, monkeypatch, mishap):
    said = []
    with OwnRedis(tmp_path, said.append) as server:
        ask(server, "SET", "wolves", 3)
        pid = pid_of(server)
        if mishap == "killed":
            os.kill(pid, signal.SIGKILL)
            wait_until(lambda: not is_alive(pid))
        elif mishap == "frozen":
            monkeypatch.setattr(redis_server, "ANSWER_SECONDS", 0.2)
            monkeypatch.setattr(redis_server, "STOP_SECONDS", 2)
            os.kill(pid, signal.SIGSTOP)
        else:
            socket_path(tmp_path).unlink()
        server.ensure_running()
        assert not is_alive(pid)
        assert ask(server, "GET", "wolves") == "3"
        assert "restarting" in said[-1]


def test_a_slow_load_is_waited_for(tmp_path, monkeypatch):
    with OwnRedis(tmp_path) as server, Redis.from_url(server.url) as client:
        pipeline = client.pipeline(transaction=False)
        for number in range(3000):
            pipeline.set(str(number), number)
        pipeline.execute()
    real = shlex.quote(str(server_binary(print)))
    write_program(tmp_path / "bin/redis-server", f'exec {real} "$@" --key-load-delay 100')
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with OwnRedis(tmp_path) as server:
        assert ask(server, "INFO")["loading"] == 0
        assert ask(server, "DBSIZE") == 3000


def test_a_server_left_by_a_killed_owner_is_replaced(tmp_path, start_python):
    owner = start_python(OWNER, tmp_path)
    orphan = int(owner.stdout.readline())
    owner.kill()
    owner.wait()
    with OwnRedis(tmp_path) as server:
        wait_until(lambda: not is_alive(orphan))
        assert ask(server, "GET", "wolves") == "3"


def test_a_stale_pid_file_gets_nobody_killed(tmp_path, start_python):
    bystander = start_python("import time; time.sleep(60)")
    (tmp_path / "redis").mkdir()
    (tmp_path / "redis/server.pid").write_text(str(bystander.pid))
    with OwnRedis(tmp_path):
        assert bystander.poll() is None


def test_clients_can_still_write_after_ctrl_c(tmp_path, start_python):
    owner = start_python(OWNER, tmp_path)
    pid = int(owner.stdout.readline())
    os.killpg(owner.pid, signal.SIGINT)
    assert owner.wait() == 0
    assert not is_alive(pid)
    with OwnRedis(tmp_path) as server:
        assert ask(server, "GET", "last words") == "adieu"


def test_damaged_data_is_reported_in_one_line_and_left_alone(tmp_path):
    with OwnRedis(tmp_path) as server:
        ask(server, "SET", "wolves", 3)
    journal = max(tmp_path.rglob("*.aof"))
    sound = journal.read_bytes()
    journal.write_bytes(b"nonsense\r\n" + sound)
    with pytest.raises(OperatorError, match=r"damaged at byte 0: run `conseil repair`"):
        OwnRedis(tmp_path).__enter__()
    assert journal.read_bytes() == b"nonsense\r\n" + sound
    journal.write_bytes(sound)
    with OwnRedis(tmp_path) as server:
        assert ask(server, "GET", "wolves") == "3"


def test_an_unusable_folder_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OperatorError, match="CONSEIL_DATA_DIR"):
        OwnRedis(tmp_path / "file").__enter__()


def test_no_server_is_started_without_the_folder_lock(tmp_path):
    with pytest.raises(RuntimeError, match="not started"):
        OwnRedis(tmp_path).ensure_running()
