import os
import signal
import sys
import threading

import pytest

from tests.support import ROOT
from tests.support.processes import is_alive, wait_until
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.supervisor import FATAL, die_with_parent, supervise

SUPERVISOR = """
import os, signal, sys
from pathlib import Path
from tgbot.runtime import supervisor

child, folder, hangup, *names = sys.argv[1:]
signal.signal(signal.SIGHUP, getattr(signal, hangup))
if "stubborn" in names:
    supervisor.GRACE_SECONDS = 0.3

def each_second():
    with Path(folder, "seconds").open("a") as seconds:
        print("second", file=seconds)

commands = {name: [sys.executable, "-c", child, name] for name in names}
sys.exit(supervisor.supervise(commands, {**os.environ, "FOLDER": folder}, each_second))
"""

CHILD = """
import os, signal, sys, time
from pathlib import Path
from tgbot.runtime import supervisor

name = sys.argv[1]
diary = Path(os.environ["FOLDER"], name).open("a", buffering=1)
received = []
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
    signal.signal(number, lambda number, frame: received.append(signal.Signals(number).name))
if name == "stubborn":
    supervisor.GRACE_SECONDS = 0.3
supervisor.die_with_parent()
print(os.getpid(), file=diary)
if name == "crashing":
    sys.exit(1)
while name == "stubborn" or not received:
    if name == "misconfigured" and Path(os.environ["FOLDER"], "give up").exists():
        sys.exit(supervisor.FATAL)
    time.sleep(0.02)
time.sleep(0.2)
print(*received, file=diary)
"""


@pytest.fixture
def diary(tmp_path):
    """The words that a child wrote: its pid at each start, then the signals that it got."""

    def read(name):
        path = tmp_path / name
        return path.read_text().split() if path.exists() else []

    return read


@pytest.fixture
def start(start_python, tmp_path, diary):
    def start_supervisor(*names, hangup="SIG_DFL"):
        supervisor = start_python(SUPERVISOR, CHILD, tmp_path, hangup, *names)
        wait_until(lambda: all(map(diary, names)))
        return supervisor

    return start_supervisor


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_to_the_group_reaches_each_child_as_one_sigterm(start, diary, number):
    supervisor = start("bot", "worker")
    os.killpg(supervisor.pid, number)
    assert supervisor.wait() == 0
    assert diary("bot")[1:] == diary("worker")[1:] == ["SIGTERM"]
    assert supervisor.stderr.read() == ""


def test_under_nohup_it_carries_on_after_a_hangup(start, diary):
    supervisor = start("bot", hangup="SIG_IGN")
    supervisor.send_signal(signal.SIGHUP)
    seconds = len(diary("seconds"))
    wait_until(lambda: len(diary("seconds")) >= seconds + 2)
    assert supervisor.poll() is None


def test_only_the_child_that_died_is_restarted(start, diary):
    supervisor = start("bot", "worker")
    os.kill(int(diary("worker")[0]), signal.SIGKILL)
    wait_until(lambda: len(diary("worker")) == 2)
    assert len(diary("bot")) == 1
    assert supervisor.stderr.readline() == "worker was killed by signal 9: restarting it in 0.5 s\n"


def test_restarts_slow_down_and_can_be_cut_short(start):
    supervisor = start("crashing")
    assert [supervisor.stderr.readline() for _ in range(2)] == [
        "crashing exited with status 1: restarting it in 0.5 s\n",
        "crashing exited with status 1: restarting it in 1 s\n",
    ]
    supervisor.terminate()
    assert supervisor.wait() == 0


def test_a_child_that_will_not_stop_is_killed(start, diary):
    supervisor = start("stubborn")
    supervisor.terminate()
    assert supervisor.wait() == 0
    assert not is_alive(diary("stubborn")[0])


def test_bad_settings_stop_everything(start, diary, tmp_path):
    supervisor = start("misconfigured", "worker")
    (tmp_path / "give up").touch()
    assert supervisor.wait() == FATAL
    assert len(diary("misconfigured")) == 1
    assert diary("worker")[1:] == ["SIGTERM"]


def test_children_do_not_outlive_a_killed_supervisor(start, diary):
    start("bot", "stubborn").kill()
    wait_until(lambda: not any(is_alive(diary(name)[0]) for name in ("bot", "stubborn")))
    assert diary("bot")[1:] == ["SIGTERM"]


def test_a_failing_callback_stops_the_children(tmp_path, diary, monkeypatch):
    def fail_once_started():
        if diary("bot"):
            raise OperatorError("no Redis")

    monkeypatch.chdir(ROOT)
    handler = signal.getsignal(signal.SIGTERM)
    commands = {"bot": [sys.executable, "-c", CHILD, "bot"]}
    with pytest.raises(OperatorError, match="no Redis"):
        supervise(commands, {**os.environ, "FOLDER": str(tmp_path)}, fail_once_started)
    assert diary("bot")[1:] == ["SIGTERM"]
    assert signal.getsignal(signal.SIGTERM) == handler


def test_a_missing_program_is_reported(tmp_path):
    with pytest.raises(OperatorError, match="Cannot start bot"):
        supervise({"bot": [str(tmp_path / "missing")]}, {}, print)


def test_an_unsupervised_process_watches_nothing():
    die_with_parent()
    assert "lifeline" not in [thread.name for thread in threading.enumerate()]
