import signal
import socket
from pathlib import Path

import httpx
import pytest
from typer.testing import CliRunner

from tests.support.child_processes import children_of
from tests.support.conseil_process import conseil
from tests.tgbot.demo.browser import demo
from tgbot.cli.app import app


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with (
        demo(tmp_path_factory.mktemp("demo"), "--players", "5") as process,
        httpx.Client(base_url=process.address, trust_env=False, timeout=60) as client,
    ):
        yield client


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_in_mid_game_leaves_no_process_and_no_file(tmp_path, number):
    with (
        demo(tmp_path, "--players", "6") as process,
        httpx.Client(base_url=process.address, trust_env=False, timeout=60) as client,
    ):

        def state_when(holds):
            state = {"revision": ""}
            while not holds(state := client.get(f"state?after={state['revision']}").json()):
                pass
            return state

        seat = state_when(lambda state: not state["busy"])["seat"]
        client.post(
            "action", json={"seat": seat, "kind": "say", "chat": "group", "text": "/lancer"}
        )
        client.post("action", json={"seat": seat, "kind": "clock", "mode": "playing"})
        state_when(lambda state: state["phase"] == "nuit 1")
        children = children_of(process)
        assert list((tmp_path / "tmp").iterdir())
        process.send_signal(number)
        assert process.wait(60) == 0
    assert len(children) >= 2 or not Path("/proc").exists()
    assert [pid for pid in children if Path(f"/proc/{pid}").exists()] == []
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["demo.log", "tmp"]
    assert process.log.read_text() == ""


def test_only_its_own_page_is_answered(site):
    own = str(site.base_url).rstrip("/")
    assert site.get("state", headers={"Origin": own}).status_code == 200
    assert site.get("state", headers={"Host": "elsewhere.example"}).status_code == 403
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        assert site.post("action", json={}, headers={"Origin": origin}).status_code == 403


def test_bad_requests_are_refused(site):
    seat = site.get("state").json()["seat"]
    assert site.post("action", content=b"{").status_code == 400
    assert site.get("state?seat=1").status_code == 404
    assert site.get(f"file/{seat}/group/1").status_code == 404
    assert site.get("site.py").status_code == 404
    for action in (
        {"kind": "say", "chat": "group", "text": "x" * 5000},
        {"kind": "tap", "chat": "group", "message": 1, "data": "begin|0"},
        {"kind": "follow", "url": "https://elsewhere.example"},
    ):
        assert site.post("action", json={"seat": seat, **action}).json()["refused"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [(["loup"], "Ankh-Morpork"), (["--lang", "de"], "fr, en"), (["--players", "4"], "--players")],
)
def test_a_wrong_argument_is_explained(arguments, advice):
    finished = CliRunner().invoke(app, ["demo", "--no-browser", *arguments])
    assert finished.exit_code == 2
    assert advice in finished.stderr


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        finished = conseil(tmp_path, "demo", "--no-browser", "--port", taken.getsockname()[1])
    assert finished.returncode != 0
    assert finished.stderr.endswith("give another with --port, or none.\n")
