"""`conseil` in a process forked from one that has done its imports, which take over a second."""

import multiprocessing
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from multiprocessing import forkserver
from unittest.mock import patch

from locales.translator import Translator
from tgbot.cli.app import main

_CONTEXT = multiprocessing.get_context("forkserver")
# pytest too, since a child imports its parent's main module again.
_CONTEXT.set_forkserver_preload([__name__, "tgbot.service", "workers.worker", "pytest"])
for _language in ("fr", "en"):
    Translator(_language)  # parses the texts


@cache
def _start_the_server():
    # As with `python -P`: the current folder must not shadow the Conseil that is being tested.
    with patch.dict(os.environ, PYTHONSAFEPATH="1"):
        forkserver.ensure_running()


def _run(folder, arguments, env, outputs):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), descriptor)
    sys.argv = ["conseil", *arguments]
    try:
        main()
    except Exception as error:  # multiprocessing would print it without asking the hook
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


class Forked:
    """Used like a `Popen`, whose two outputs are appended to files."""

    def __init__(self, folder, arguments, env, stdout, stderr):
        self.args, outputs = arguments, (stdout, stderr)
        for path in outputs:
            path.touch()
        _start_the_server()
        self._process = _CONTEXT.Process(target=_run, args=(folder, arguments, env, outputs))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        self.terminate = self._process.terminate

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            if self.returncode is None:
                os.kill(self.pid, number)
