"""The Redis that Conseil runs for itself when it is given no REDIS_URL."""

import fcntl
import logging
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, Self

from tgbot.runtime import append_only, disk
from tgbot.runtime.errors import OperatorError, TemporaryError, kind_of
from tgbot.runtime.redis_binary import server_binary
from tgbot.runtime.redis_socket import redis_folder, socket_path, socket_url

logger = logging.getLogger(__name__)

ANSWER_SECONDS = 10
START_SECONDS = 60
STOP_SECONDS = 10
POLL_SECONDS = 0.02
RETRY_SECONDS = 3
SLOW_LOAD_SECONDS = 3

SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    # Plain commands can be read by an older Redis or by Valkey; the binary format cannot.
    "aof-use-rdb-preamble": "no",
    # A torn end is cut before it starts. Its own cut may leave half a transaction.
    "aof-load-truncated": "no",
    "save": "",
    "maxmemory-policy": "noeviction",
    # Journals are long lists of JSON, read only at their ends or whole.
    "list-compress-depth": "1",
    "loglevel": "warning",
}


class OwnRedis:
    """A private, durable Redis on one data folder, for the length of a `with` block.

    Two locks guard the folder. The owner holds one, which turns a second owner away. The server
    itself holds the other, so that one left by a killed owner is noticed and stopped.

    `waits`: a start that fails for a passing cause is left for `ensure_running` to try again.
    `is_brief`: it is started for one command, so another owner should wait for it.
    `before_start`: work on its files, while no server has them.
    """

    def __init__(
        self,
        data_dir: Path,
        say: Callable[[str], None] = logger.warning,
        *,
        waits: bool = False,
        is_brief: bool = False,
        before_start: Callable[[], None] = lambda: None,
    ) -> None:
        self.url = socket_url(data_dir)
        self._say = say
        self._folder = redis_folder(data_dir)
        self._socket = socket_path(data_dir)
        self._server_lock = self._folder / "server.lock"
        self._pid_file = self._folder / "server.pid"
        self._log = self._folder / "server.log"
        self._process: subprocess.Popen[bytes] | None = None
        self._waits, self._is_brief, self._before_start = waits, is_brief, before_start
        self._cleanup: ExitStack | None = None
        self._owns_the_folder = False
        self._trouble, self._retry_at = "", 0.0

    def __enter__(self) -> Self:
        self._cleanup = ExitStack()
        try:
            self._try_to_start() if self._waits else self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        cleanup, self._cleanup, self._owns_the_folder = self._cleanup, None, False
        if cleanup is not None:
            cleanup.close()

    def ensure_running(self) -> None:
        """Restart the server if it is gone or out of reach, and wait until its data is loaded."""
        if self._cleanup is None:
            raise RuntimeError("This Redis is not started: use it in a `with` block.")
        if time.monotonic() < self._retry_at or (self._owns_the_folder and self._reply()):
            return
        if trouble := disk.trouble(self._folder):  # it would exit again at its first write
            self._put_off(trouble)
            return
        if not self._trouble:
            self._say("Redis no longer answers: restarting it")
        self._try_to_start()

    def _try_to_start(self) -> None:
        try:
            self._start()
            self._trouble = ""
        except TemporaryError as error:
            self._put_off(str(error))
            self._retry_at = time.monotonic() + RETRY_SECONDS

    def _put_off(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._say(f"Redis will start as soon as it can. {trouble}")
        self._trouble = trouble

    def _start(self) -> None:
        try:
            self._take_the_folder()
            binary = server_binary(self._say)
            self._stop()
            self._before_start()
            self._tidy_up()
            self._wait_until_loaded(self._launch(binary))
        except OSError as error:
            raise kind_of(error)(
                f"Cannot run Redis in {self._folder} ({error}): "
                "put that right, or set CONSEIL_DATA_DIR to another folder."
            ) from error

    def _take_the_folder(self) -> None:
        assert self._cleanup is not None
        self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _make_private(self._folder)
        if self._owns_the_folder:
            return
        with ExitStack() as held, ExitStack() as passing:
            # Every owner takes this lock first, and only a brief one keeps it.
            gate = (held if self._is_brief else passing).enter_context(self._lock("brief.lock"))
            if not _try_lock(gate):
                raise TemporaryError(f"Another `conseil` command is using {self._folder.parent}.")
            if not _try_lock(held.enter_context(self._lock("owner.lock"))):
                raise OperatorError(
                    f"Conseil is already running on {self._folder.parent}: "
                    "stop it, or set CONSEIL_DATA_DIR to another folder."
                )
            held.callback(self._stop)
            self._cleanup.push(held.pop_all())
        self._owns_the_folder = True

    def _lock(self, name: str) -> BinaryIO:
        return (self._folder / name).open("ab")

    def _tidy_up(self) -> None:
        for draft in list(self._folder.rglob("temp-rewriteaof-*")):  # of a rewrite that was killed
            draft.unlink()
        if size := append_only.cut_torn_end(self._folder):
            self._say(f"Redis was cut short in its last write: {size} bytes of it are dropped")

    def _launch(self, binary: Path) -> subprocess.Popen[bytes]:
        _make_private(self._socket.parent)
        settings = SETTINGS | {"unixsocket": str(self._socket), "pidfile": self._pid_file.name}
        options = [word for name, value in settings.items() for word in (f"--{name}", value)]
        with self._server_lock.open("ab") as lock, self._log.open("ab") as log:
            if not _try_lock(lock):
                raise self._still_running()
            self._process = subprocess.Popen(
                [binary, *options],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock.fileno()],
                umask=0o077,
                # Out of the terminal's reach: on Ctrl-C its clients still have things to write.
                start_new_session=True,
            )
        return self._process

    def _wait_until_loaded(self, process: subprocess.Popen[bytes]) -> None:
        began = time.monotonic()
        deadline, is_told = began + START_SECONDS, False
        while not (reply := self._reply()).startswith(b":"):
            if reply.startswith(b"-LOADING"):
                deadline = time.monotonic() + START_SECONDS
                if not is_told and (is_told := time.monotonic() > began + SLOW_LOAD_SECONDS):
                    self._say("Redis is loading its data")
            if process.poll() is not None or time.monotonic() > deadline:
                raise self._why_not_started(process.returncode)
            time.sleep(POLL_SECONDS)

    def _why_not_started(self, status: int | None) -> OperatorError:
        if trouble := disk.trouble(self._folder):
            return TemporaryError(trouble)
        if status in (None, -signal.SIGKILL, -signal.SIGTERM, 0):
            return TemporaryError("Redis hung or was killed as it started: is memory short?")
        append_only.require_sound(self._folder)
        last_line = self._log.read_text(errors="replace").strip().rpartition("\n")[2]
        cause = last_line.split(" # ", 1)[-1] or "no message"
        if "reading the append only file" in cause:
            return OperatorError(f"A file of {self._folder} is damaged: {append_only.REPAIR}.")
        return OperatorError(f"Redis did not start ({cause}): see {self._log}.")

    def _reply(self) -> bytes:
        """The answer to a command that needs the data; empty when there is none."""
        with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(ANSWER_SECONDS)
            connection.connect(str(self._socket))
            connection.sendall(b"DBSIZE\r\n")
            return connection.recv(256)
        return b""

    def _stop(self) -> None:
        """End whichever server is on the folder: ours, or one left by a killed owner."""
        # SIGKILL loses nothing, as every write is on disk before it is acknowledged.
        if not (self._stop_with(signal.SIGTERM) or self._stop_with(signal.SIGKILL)):
            raise self._still_running()
        if self._process is not None:
            self._process.wait()
            self._process = None
        self._pid_file.unlink(missing_ok=True)
        self._socket.unlink(missing_ok=True)

    def _stop_with(self, number: signal.Signals) -> bool:
        deadline = time.monotonic() + STOP_SECONDS
        sent = False
        while self._server_lives():
            if time.monotonic() > deadline:
                return False
            sent = sent or self._send(number)
            time.sleep(POLL_SECONDS)
        return True

    def _send(self, number: signal.Signals) -> bool:
        if self._process is not None:
            self._process.send_signal(number)
            return True
        # A server that has only just started has not written its pid yet.
        with suppress(FileNotFoundError, ValueError, ProcessLookupError):
            os.kill(int(self._pid_file.read_text()), number)
            return True
        return False

    def _server_lives(self) -> bool:
        if self._process is not None and self._process.poll() is None:
            return True
        with suppress(FileNotFoundError), self._server_lock.open("ab") as lock:
            return not _try_lock(lock)
        return False

    def _still_running(self) -> OperatorError:
        return TemporaryError(f"An earlier Redis still uses {self._folder}: end it.")


def _try_lock(file: BinaryIO) -> bool:
    """Lock `file` until it is closed, here and in every child that inherits it."""
    with suppress(BlockingIOError):
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def _make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    folder.chmod(0o700)
