"""The two commands, run for real on a small checkout where a script stands in for pip."""

import ast
import importlib.util
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import ROOT
from tgbot.runtime.bootstrap import Environment
from tgbot.runtime.errors import OperatorError

FIRST_FILES = [
    "tests/__init__.py",
    "tests/__main__.py",
    "tgbot/__init__.py",
    "tgbot/__main__.py",
    "tgbot/runtime/__init__.py",
    "tgbot/runtime/bootstrap.py",
    "tgbot/runtime/dot_env.py",
    "tgbot/runtime/errors.py",
    "tgbot/runtime/first_command.py",
]

# Found first by `python -m`, these keep real installs, and so the network, out of the tests.
VENV = """
import sys
from pathlib import Path

folder = Path(sys.argv[-1])
(folder / "bin").mkdir(parents=True)
(folder / "bin/python").symlink_to(sys.executable)
Path("calls").open("a").write("venv ")
"""
PIP = """
import os, signal, sys
from pathlib import Path

print("chatter")
if Path("offline").exists():
    sys.exit(1)
if Path("power cut").exists():
    os.kill(os.getpid(), signal.SIGKILL)
if "-r" in sys.argv:
    assert "--require-hashes" in sys.argv
    Path("calls").open("a").write(Path(sys.argv[-1]).stem + " ")
else:
    Path(".venv/bin/conseil").write_text('#!/bin/sh\\necho conseil "$@"; exit 7')
    Path(".venv/bin/conseil").chmod(0o755)
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "1:a")
    root = tmp_path / "mon dépôt"
    for name in FIRST_FILES:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, root / name)
    (root / ".requirements").mkdir()
    for name in ("pyproject.toml", ".requirements/run.txt", ".requirements/dev.txt"):
        (root / name).touch()
    (root / "venv.py").write_text(VENV)
    (root / "pip.py").write_text(PIP)
    (root / "pytest.py").write_text("import sys; print('pytest', *sys.argv[1:])")
    return root


def python(checkout, *arguments):
    return subprocess.run(
        [sys.executable, "-S", *arguments], cwd=checkout, capture_output=True, text=True
    )


def work_done(checkout, module="tgbot"):
    """What one more run of the command had to create or install."""
    (checkout / "calls").write_text("")
    finished = python(checkout, "-m", module)
    assert finished.stdout in ("conseil run\n", "pytest -rfEs -n 4\n"), finished.stderr
    return (checkout / "calls").read_text().split()


def test_arguments_output_and_status_are_the_programs_own(checkout):
    finished = python(checkout, "-m", "tgbot", "games", "--json")
    assert (finished.stdout, finished.returncode) == ("conseil games --json\n", 7)
    assert python(checkout, "-m", "tests", "-k", "wolf").stdout == "pytest -rfEs -k wolf\n"


@pytest.mark.parametrize(
    ("settings", "command"),
    [
        (None, "demo"),
        (b"TELEGRAM_BOT_TOKEN=\nREDIS_URL=x", "demo"),
        (b'TELEGRAM_BOT_TOKEN=""', "demo"),
        (b"# TELEGRAM_BOT_TOKEN=1:a", "demo"),
        (b"\xef\xbb\xbfTELEGRAM_BOT_TOKEN=1:a\r\n", "run"),
        (b"REDIS_URL=x\nexport telegram_bot_token = '1:a'", "run"),
        ("TELEGRAM_BOT_TOKEN=1:a\r\n".encode("utf-16"), "run"),
        (b"# \xe9t\xe9\nTELEGRAM_TOKEN: 1:a", "run"),
    ],
)
def test_the_demo_runs_unless_there_is_a_token(checkout, monkeypatch, settings, command):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "")
    if settings:
        (checkout / ".env").write_bytes(settings)
    assert python(checkout, "-m", "tgbot").stdout == f"conseil {command}\n"


def test_nothing_is_installed_twice(checkout):
    assert work_done(checkout) == ["venv", "run"]
    assert work_done(checkout) == []
    assert work_done(checkout, "tests") == ["dev"]
    assert work_done(checkout) == work_done(checkout, "tests") == []


@pytest.mark.parametrize("name", ["pyproject.toml", ".requirements/run.txt"])
def test_a_change_is_installed(checkout, name):
    work_done(checkout)
    (checkout / name).write_text("# changed")
    assert work_done(checkout) == ["run"]


def test_a_moved_checkout_starts_afresh(checkout):
    work_done(checkout)
    assert work_done(checkout.rename(checkout.with_name("moved"))) == ["venv", "run"]


@pytest.mark.parametrize("name", ["bin/python", "conseil-stamp.json"])
def test_a_damaged_environment_starts_afresh(checkout, name):
    work_done(checkout)
    (checkout / ".venv" / name).unlink()
    (checkout / ".venv" / name).write_text("{")
    assert work_done(checkout) == ["venv", "run"]


@pytest.mark.parametrize(("mishap", "repair"), [("offline", []), ("power cut", ["venv", "run"])])
def test_a_failed_install_costs_the_environment_only_if_cut_short(checkout, mishap, repair):
    work_done(checkout)
    (checkout / mishap).touch()
    failed = python(checkout, "-m", "tests")
    assert failed.returncode == 1
    assert failed.stderr.endswith("try again.\n")
    (checkout / mishap).unlink()
    assert work_done(checkout) == repair


def test_simultaneous_commands_share_one_install(checkout):
    with ThreadPoolExecutor() as pool:
        outputs = pool.map(lambda _: python(checkout, "-m", "tgbot").stdout, range(3))
    assert list(outputs) == ["conseil run\n"] * 3
    assert (checkout / "calls").read_text().split() == ["venv", "run"]


def test_an_installed_package_just_runs_the_command(checkout):
    shutil.rmtree(checkout / ".requirements")
    (checkout / "tgbot/cli").mkdir()
    (checkout / "tgbot/cli/app.py").write_text("import sys\ndef main(): print(sys.argv[1:])")
    assert python(checkout, "-m", "tgbot").stdout == "['run']\n"
    assert not (checkout / ".venv").exists()


def test_a_python_that_cannot_install_names_the_package(checkout, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(OperatorError, match="python3-venv"):
        Environment(checkout).prepare("run")


def test_an_old_python_gets_one_line(checkout):
    for name in FIRST_FILES:
        ast.parse((checkout / name).read_text(), feature_version=(3, 6))
    old = python(checkout, "-c", "import sys; sys.version_info = (3, 10); import tgbot.__main__")
    assert old.returncode == 1
    assert old.stderr.startswith("Conseil needs Python 3.11 or later")
    assert old.stderr.count("\n") == 1
