import signal
import socket
from pathlib import Path

import httpx
import pytest

from tests.support.child_processes import children_of
from tests.support.conseil_process import conseil
from tests.tgbot.demo.browser import demo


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
        demo(tmp_path) as process,
        httpx.Client(base_url=process.address, trust_env=False, timeout=60) as client,
    ):

        def scene_when(holds):
            scene = {"revision": ""}
            while not holds(scene := client.get(f"scene?after={scene['revision']}").json()):
                pass
            return scene

        seat = scene_when(lambda scene: not scene["busy"])["seat"]
        client.post(
            "gesture", json={"seat": seat, "kind": "say", "chat": "group", "text": "/lancer"}
        )
        client.post("gesture", json={"seat": seat, "kind": "clock", "motion": "playing"})
        scene_when(lambda scene: scene["phase"] == "nuit 1")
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
    assert site.get("scene", headers={"Origin": own}).status_code == 200
    assert site.get("scene", headers={"Host": "elsewhere.example"}).status_code == 403
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        assert site.post("gesture", json={}, headers={"Origin": origin}).status_code == 403


def test_bad_requests_are_refused(site):
    seat = site.get("scene").json()["seat"]
    assert site.post("gesture", content=b"{").status_code == 400
    assert site.get("scene?seat=1").status_code == 404
    assert site.get(f"file/{seat}/group/1").status_code == 404
    assert site.get("site.py").status_code == 404
    for action in (
        {"kind": "say", "chat": "group", "text": "x" * 5000},
        {"kind": "tap", "chat": "group", "message": 1, "data": "begin|0"},
        {"kind": "follow", "url": "https://elsewhere.example"},
    ):
        assert site.post("gesture", json={"seat": seat, **action}).json()["refused"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [(["loup"], "ankh-morpork"), (["--lang", "de"], "fr, en"), (["--players", "4"], "--players")],
)
def test_a_wrong_argument_is_explained(tmp_path, arguments, advice):
    finished = conseil(tmp_path, "demo", "--no-browser", *arguments)
    assert finished.returncode == 2
    assert advice in finished.stderr


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        finished = conseil(tmp_path, "demo", "--no-browser", "--port", taken.getsockname()[1])
    assert finished.returncode != 0
    assert finished.stderr.endswith("give another with --port, or none.\n")
