import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.processes import write_program
from tgbot.runtime import redis_binary
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.redis_binary import cache_folder, server_binary

OFFLINE_INSTALLER = """
import sys, time
from pathlib import Path

binary = Path(sys.argv[2], "bin", "redis-server")
binary.parent.mkdir(parents=True)
binary.write_text("half")
time.sleep(0.2)
binary.write_text("whole")
"""


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def installer(tmp_path, monkeypatch):
    script = tmp_path / "installer.py"
    script.write_text(OFFLINE_INSTALLER)
    monkeypatch.setattr(redis_binary, "INSTALLER", script)
    return script


@pytest.mark.parametrize("name", ["redis-server", "valkey-server"])
def test_the_machines_own_server_comes_first(tmp_path, name):
    program = write_program(tmp_path / "bin" / name, "exit 0")
    assert server_binary(pytest.fail) == program


@pytest.mark.parametrize(
    ("platform", "folder"), [("linux", ".cache"), ("darwin", "Library/Caches")]
)
def test_the_cache_follows_the_platform(tmp_path, monkeypatch, platform, folder):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert cache_folder() == tmp_path / "cache/conseil"
    monkeypatch.setenv("XDG_CACHE_HOME", "")
    assert cache_folder() == tmp_path / folder / "conseil"


def test_simultaneous_callers_share_one_install(installer):
    said = []
    with ThreadPoolExecutor() as pool:
        contents = pool.map(lambda _: server_binary(said.append).read_text(), range(3))
    assert list(contents) == ["whole"] * 3
    assert len(said) == 1
    assert "conda-forge" in said[0]


def test_an_interrupted_install_is_done_again(installer):
    installer.write_text(OFFLINE_INSTALLER.replace("time.sleep(0.2)", "sys.exit('disk full')"))
    with pytest.raises(OperatorError, match="disk full"):
        server_binary(print)
    installer.write_text(OFFLINE_INSTALLER)
    assert server_binary(print).read_text() == "whole"


def test_a_stalled_install_is_given_up(installer, monkeypatch):
    installer.write_text("import time; time.sleep(60)")
    monkeypatch.setattr(redis_binary, "INSTALL_SECONDS", 0.1)
    with pytest.raises(OperatorError, match="unfinished"):
        server_binary(print)


def test_an_unusable_cache_is_reported(tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(OperatorError, match="XDG_CACHE_HOME"):
        server_binary(print)


def test_being_offline_is_reported_in_one_line(monkeypatch):
    with socket.socket() as deaf_proxy:
        deaf_proxy.bind(("127.0.0.1", 0))
        for name in ("https_proxy", "HTTPS_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{deaf_proxy.getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        with pytest.raises(OperatorError, match=r"^Cannot install Redis from conda-forge .*URL\.$"):
            server_binary(print)
