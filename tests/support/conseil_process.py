"""`conseil` as a process."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.forked import Forked

SETTINGS = ("TELEGRAM_BOT_TOKEN", "TELEGRAM_API_URL", "REDIS_URL", "CONSEIL_DATA_DIR")
CONSEIL = [sys.executable, "-P", "-m", "tgbot.cli"]
STARTED_AFRESH = ("simulate",)  # it uses multiprocessing itself


def environment(folder, telegram=None, **settings):
    env = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    env |= {"CONSEIL_DATA_DIR": str(folder / "data"), "TELEGRAM_API_URL": "http://127.0.0.1:1"}
    if telegram:
        env |= {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
    return env | settings


def start(folder, arguments, env, stdout, stderr):
    """The outputs are appended to these two files."""
    arguments = [str(each) for each in arguments]
    if arguments[0] not in STARTED_AFRESH:
        return Forked(folder, arguments, env, stdout, stderr)
    with stdout.open("a") as output, stderr.open("a") as errors:
        command = [*CONSEIL, *arguments]
        return subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=errors)


def conseil(folder, *arguments, env=None):
    with TemporaryDirectory() as scratch:
        outputs = Path(scratch, "stdout"), Path(scratch, "stderr")
        process = start(folder, arguments, env or environment(folder), *outputs)
        try:
            status = process.wait(120)
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, status, *map(Path.read_text, outputs))


@contextmanager
def started(folder, *arguments, env):
    """The process's output goes to the file `process.log`."""
    log = folder / f"{arguments[0]}-{len(list(folder.glob('*.log')))}.log"
    process = start(folder, arguments, env, log, log)
    process.log = log
    try:
        yield process
    finally:
        process.terminate()
        process.wait(30)
