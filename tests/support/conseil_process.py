"""`conseil` as a process."""

import os
import subprocess
import sys
from contextlib import contextmanager

SETTINGS = ("TELEGRAM_BOT_TOKEN", "TELEGRAM_API_URL", "REDIS_URL", "CONSEIL_DATA_DIR")
CONSEIL = [sys.executable, "-P", "-m", "tgbot.cli"]


def environment(folder, telegram=None, **settings):
    env = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    env |= {"CONSEIL_DATA_DIR": str(folder / "data"), "TELEGRAM_API_URL": "http://127.0.0.1:1"}
    if telegram:
        env |= {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
    return env | settings


def conseil(folder, *arguments, env=None):
    return subprocess.run(
        [*CONSEIL, *map(str, arguments)],
        cwd=folder,
        env=env or environment(folder),
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


@contextmanager
def started(folder, *arguments, env):
    """The process's output goes to the file `process.log`."""
    log = folder / f"{arguments[0]}-{len(list(folder.glob('*.log')))}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [*CONSEIL, *arguments], cwd=folder, env=env, stdout=output, stderr=output
        )
    process.log = log
    try:
        yield process
    finally:
        process.terminate()
        process.wait(30)
