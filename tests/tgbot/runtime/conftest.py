import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.support.processes import PATIENCE_SECONDS


@pytest.fixture
def start_python():
    """Starts a script in its own process group, as a shell would, and ends it after the test."""
    started = []

    def start(script, *arguments):
        process = subprocess.Popen(
            [sys.executable, "-u", "-c", script, *map(str, arguments)],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.terminate()
        try:
            process.wait(PATIENCE_SECONDS)
        finally:
            process.kill()
            process.stdout.close()
            process.stderr.close()
