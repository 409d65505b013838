import gc
import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from core.store import archive, health, keys
from core.store.connection import connect
from tests.support.party import START, Party
from tgbot.cli.logs import REDUNDANT_LOGGER
from tgbot.cli.processes import child
from tgbot.fake_telegram.harness import Harness
from tgbot.handlers import setup
from tgbot.runtime.redis_server import OwnRedis

os.environ["PTB_TIMEDELTA"] = "1"
# Hundreds of child processes would each compile the whole source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell starts a background job deaf to SIGINT, which the children would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Redis waits for the disk at each write. What must outlive a crash is tested on a Redis of its own.
IN_MEMORY = Path("/dev/shm")

# All at once, since the worker lives on and may be in mid-job. RQ's own keys are left to it.
WIPE = "for _, key in ipairs(redis.call('KEYS', 'conseil:*')) do redis.call('DEL', key) end"


def pytest_collection_finish():
    """Every step of a game copies its state, which would set off sweeps of all that is imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def redis_url():
    parent = IN_MEMORY if os.access(IN_MEMORY, os.W_OK) else None
    with tempfile.TemporaryDirectory(dir=parent) as folder, OwnRedis(Path(folder)) as server:
        yield server.url


@pytest.fixture(scope="session")
def worker(redis_url, tmp_path_factory):
    log = tmp_path_factory.mktemp("worker") / "log"
    with log.open("w") as output:
        process = subprocess.Popen(
            child("worker"), env={**os.environ, "REDIS_URL": redis_url}, stderr=output
        )
    with connect(redis_url) as redis:
        while not health.count_workers(redis):
            assert process.poll() is None, log.read_text()
            time.sleep(0.05)
    yield log
    process.terminate()
    process.wait(20)


@pytest.fixture
def redis(redis_url):
    client = connect(redis_url)
    client.eval(WIPE, 0)
    yield client
    finish_chronicles(client)
    client.close()


def finish_chronicles(redis):
    """A job that has begun would run into the next test, and find its game gone or changed."""
    redis.zremrangebyscore(keys.CHRONICLES, 0, 0)  # those that no worker has claimed
    give_up = time.monotonic() + 30
    while archive.count_chronicles(redis) and time.monotonic() < give_up:
        time.sleep(0.05)


@pytest.fixture
def errors(worker, caplog):
    """Returns the errors that the bot and the worker log. If no test asks, there must be none."""
    already_logged, asked = len(worker.read_text()), []

    def logged():
        records = (each for each in caplog.get_records("call") if each.name != REDUNDANT_LOGGER)
        lines = worker.read_text()[already_logged:].splitlines()
        return "\n".join(
            [record.getMessage() for record in records if record.levelname == "ERROR"]
            + [line for line in lines if " ERROR " in line]
        )

    yield lambda: asked.append(True) or logged()
    assert asked or logged() == ""


@pytest.fixture
def harness(redis, errors, monkeypatch, request):
    """A test gets the same games' ids and deals at each run, unless FUZZ is set."""
    if not os.environ.get("FUZZ"):
        random = Random(request.node.nodeid)
        seeded = SimpleNamespace(token_hex=lambda size: random.randbytes(size).hex())
        monkeypatch.setattr(setup, "secrets", seeded)
    with Harness(redis, START) as running:
        yield running


@pytest.fixture
def party(harness):
    """Seats a party, and checks at the end that Telegram rejected no call it was not meant to."""
    parties = []

    def gather(*arguments, **options):
        parties.append(Party(harness, *arguments, **options))
        return parties[-1]

    yield gather
    expected = {error for each in parties for error in each.expected_errors}
    errors = [call.error for call in harness.telegram.rejected]
    assert [error for error in errors if not any(part in error for part in expected)] == []
