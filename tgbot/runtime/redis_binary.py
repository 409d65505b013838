"""Finds a Redis server program, installing one when the machine has none."""

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from tgbot.runtime.errors import OperatorError, TemporaryError, kind_of

INSTALLER = Path(__file__).with_name("conda_forge.py")
INSTALL_SECONDS = 600


def server_binary(say: Callable[[str], None]) -> Path:
    """The server on PATH, or else conda-forge's, installed once in the user's cache."""
    for name in ("redis-server", "valkey-server"):
        if found := shutil.which(name):
            return Path(found).absolute()
    cache = cache_folder()
    try:
        return _cached_binary(cache, say)
    except OSError as error:
        raise kind_of(error)(
            f"Cannot install Redis in {cache} ({error.strerror}): "
            "set XDG_CACHE_HOME to a folder you can write to, or install redis-server."
        ) from error


def cache_folder() -> Path:
    chosen = Path(os.environ.get("XDG_CACHE_HOME", ""))
    if chosen.is_absolute():
        return chosen / "conseil"
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "conseil"


def _cached_binary(cache: Path, say: Callable[[str], None]) -> Path:
    prefix = cache / "redis"
    binary = prefix / "bin" / "redis-server"
    # Written last, since an interrupted install may leave the program without its libraries.
    complete = prefix / "complete"
    if complete.exists() and binary.exists():
        return binary
    cache.mkdir(parents=True, exist_ok=True)
    with (cache / "redis.lock").open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (complete.exists() and binary.exists()):
            say(f"No Redis on this machine: installing conda-forge's, once, in {prefix}")
            _install(prefix, lock)
            complete.touch()
    return binary


def _install(prefix: Path, lock: BinaryIO) -> None:
    if prefix.exists():
        shutil.rmtree(prefix)
    downloads = prefix / "downloads"
    try:
        # A process of its own keeps py-rattler's event loop and native threads out of the caller.
        # It shares the lock, so that nobody installs over it should it outlive the caller.
        installer = subprocess.run(
            [sys.executable, "-P", INSTALLER, "redis-server", prefix, downloads],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            pass_fds=[lock.fileno()],
            timeout=INSTALL_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise _not_installed(f"still unfinished after {INSTALL_SECONDS} s") from None
    finally:
        shutil.rmtree(downloads, ignore_errors=True)
    if installer.returncode != 0:
        last_line = installer.stderr.strip().rpartition("\n")[2]
        raise _not_installed(last_line or f"status {installer.returncode}")


def _not_installed(cause: str) -> OperatorError:
    return TemporaryError(
        f"Cannot install Redis from conda-forge ({cause}): "
        "check the network, or install redis-server, or set REDIS_URL."
    )
