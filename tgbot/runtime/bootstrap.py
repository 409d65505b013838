"""Prepares a checkout's `.venv`, then hands over to a program in it.

This runs before anything is installed, so it needs the standard library alone. Its syntax stays
within reach of Python 3.6, so that an old interpreter gets as far as the version check.
"""

import fcntl
import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tgbot.runtime.errors import OperatorError

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Conseil needs Python 3.11 or later, and this is {sys.version.split()[0]}: "
        "run the same command with a newer one."
    )

CHECKOUT = Path(__file__).resolve().parents[2]
PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
# The development requirements include the others, so the two commands never undo each other.
PROVIDES = {"run": ["run"], "dev": ["run", "dev"]}


def is_checkout() -> bool:
    return (CHECKOUT / "pyproject.toml").is_file() and (CHECKOUT / ".requirements").is_dir()


def launch(requirements: str, program: str, arguments: list[str]) -> None:
    """Install `.requirements/<requirements>.txt` if need be, and become `.venv/bin/<program>`."""
    environment = Environment(CHECKOUT)
    executable = str(environment.folder / "bin" / program)
    try:
        environment.prepare(requirements)
        os.execv(executable, [executable, *arguments])
    except OperatorError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(
            f"Cannot use {environment.folder} ({error}): "
            "check that you can write there, delete it and try again."
        )
    except KeyboardInterrupt:
        sys.exit(130)


class Environment:
    """A checkout's `.venv`, with a stamp inside that says what it was last made from."""

    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.folder = checkout / ".venv"
        self.python = self.folder / "bin" / "python"
        self.stamp = self.folder / "conseil-stamp.json"
        # Its scripts name the checkout by absolute path, and its packages suit one Python.
        self.origin = {"checkout": str(checkout), "python": PYTHON_VERSION}

    def prepare(self, requirements: str) -> None:
        lock = os.open(self.checkout, os.O_RDONLY)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX)
            stamp = self._read_stamp()
            if stamp.get(requirements) != self._fingerprint(requirements):
                self._update(requirements, stamp, lock)
        finally:
            os.close(lock)

    def _update(self, requirements: str, stamp: dict[str, str], lock: int) -> None:
        print(f"Installing Conseil's dependencies in {self.folder} ...", file=sys.stderr)
        if not stamp:
            self._create(lock)
        # Without its stamp, an environment interrupted from here on is made afresh.
        self.stamp.unlink(missing_ok=True)
        try:
            self._install(["--require-hashes", "-r", f".requirements/{requirements}.txt"], lock)
        except OperatorError:
            # pip downloads everything before it changes anything, so what worked still works.
            self.stamp.write_text(json.dumps(stamp))
            raise
        # The build backend is among the pinned requirements: nothing unhashed is fetched.
        self._install(["--no-deps", "--no-build-isolation", "--editable", "."], lock)
        fingerprints = {name: self._fingerprint(name) for name in PROVIDES[requirements]}
        self.stamp.write_text(json.dumps(self.origin | fingerprints))

    def _read_stamp(self) -> dict[str, str]:
        """The stamp, or nothing if the environment is half made, moved or without its Python."""
        probe = "import sys; print(*sys.version_info[:2], sep='.', end='')"
        try:
            stamp: dict[str, str] = dict(json.loads(self.stamp.read_text()))
            answer = subprocess.run([self.python, "-I", "-S", "-c", probe], capture_output=True)
        except (OSError, TypeError, ValueError):
            return {}
        intact = answer.stdout == PYTHON_VERSION.encode() and self.origin.items() <= stamp.items()
        return stamp if intact else {}

    def _fingerprint(self, requirements: str) -> str:
        sources = ["pyproject.toml", f".requirements/{requirements}.txt"]
        content = b"".join((self.checkout / source).read_bytes() for source in sources)
        return hashlib.sha256(content).hexdigest()

    def _create(self, lock: int) -> None:
        # Debian ships ensurepip apart from Python; the machine's pip can install from outside.
        has_ensurepip = importlib.util.find_spec("ensurepip") is not None
        if not has_ensurepip and importlib.util.find_spec("pip") is None:
            raise OperatorError(
                "This Python has neither ensurepip nor pip: install the python3-venv package "
                "(sudo apt install python3-venv), then try again."
            )
        # Resolved first, since the running interpreter may be a link inside the folder.
        python = str(Path(sys.executable).resolve())
        if self.folder.is_symlink():
            self.folder.unlink()
        elif self.folder.exists():
            shutil.rmtree(self.folder)
        options = [] if has_ensurepip else ["--without-pip"]
        self._run(
            [python, "-m", "venv", *options, str(self.folder)],
            lock,
            f"Cannot create {self.folder} (see above): check that you can write there and, "
            "on Debian or Ubuntu, that the python3-venv package is installed.",
        )

    def _install(self, arguments: list[str], lock: int) -> None:
        if (self.folder / "bin" / "pip").exists():
            pip = [str(self.python), "-I", "-m", "pip"]
            advice = "check the network"
        else:
            pip = [str(self.python.resolve()), "-m", "pip", "--python", str(self.python)]
            advice = "check the network, or install the python3-venv package"
        self._run(
            [*pip, "install", "--quiet", "--quiet", "--disable-pip-version-check", *arguments],
            lock,
            f"pip could not install Conseil (see above): {advice}, then try again.",
        )

    def _run(self, command: list[str], lock: int, failure: str) -> None:
        finished = subprocess.run(
            command,
            cwd=self.checkout,
            stdin=subprocess.DEVNULL,
            # Standard output belongs to the program that follows, which may print JSON.
            stdout=sys.stderr,
            # Should it outlive this process, nobody else starts on the folder meanwhile.
            pass_fds=[lock],
        )
        if finished.returncode < 0:
            raise InterruptedError(f"the installer was killed by signal {-finished.returncode}")
        if finished.returncode != 0:
            raise OperatorError(failure)
