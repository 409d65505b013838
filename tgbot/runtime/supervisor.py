"""Keeps child processes running, and ends them when their parent ends."""

import logging
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from tgbot.runtime.errors import OperatorError, TemporaryError, kind_of

logger = logging.getLogger(__name__)

FATAL = OperatorError.status

GRACE_SECONDS = 10.0
FIRST_DELAY_SECONDS = 0.5
LONGEST_DELAY_SECONDS = 30.0
HEALTHY_SECONDS = 30.0
POLL_SECONDS = 0.05
LIFELINE_VARIABLE = "CONSEIL_LIFELINE"


@dataclass
class _Child:
    name: str
    command: Sequence[str]
    env: Mapping[str, str]
    lifeline: int
    process: subprocess.Popen[bytes] | None = None
    starts_at: float = 0.0
    delay: float = FIRST_DELAY_SECONDS

    def keep_running(self) -> bool:
        """Start the child when it is due and notice its death; False if that death is fatal."""
        now = time.monotonic()
        if self.process is None:
            if now >= self.starts_at:
                self._start(now)
        elif (status := self.process.poll()) == FATAL:
            return False
        elif status is not None:
            self._plan_restart(
                f"was killed by signal {-status}" if status < 0 else f"exited with status {status}",
                now,
            )
        return True

    def _start(self, now: float) -> None:
        self.starts_at = now
        try:
            self.process = subprocess.Popen(
                self.command,
                env={**self.env, LIFELINE_VARIABLE: str(self.lifeline)},
                stdin=subprocess.DEVNULL,
                pass_fds=[self.lifeline],
                # Ctrl-C would otherwise reach it too, and RQ drops its job on a second signal.
                start_new_session=True,
            )
        except OSError as error:
            if kind_of(error) is not TemporaryError:
                raise OperatorError(
                    f"Cannot start {self.name} ({error}): put that right, then start again."
                ) from error
            self._plan_restart(f"could not start ({error.strerror})", now)

    def _plan_restart(self, ending: str, now: float) -> None:
        if now - self.starts_at >= HEALTHY_SECONDS:
            self.delay = FIRST_DELAY_SECONDS
        logger.warning("%s %s: restarting it in %g s", self.name, ending, self.delay)
        self.process = None
        self.starts_at = now + self.delay
        self.delay = min(2 * self.delay, LONGEST_DELAY_SECONDS)


def supervise(
    commands: Mapping[str, Sequence[str]], env: Mapping[str, str], each_second: Callable[[], None]
) -> int:
    """Run the named commands until a stop signal (0) or a child's FATAL exit (FATAL).

    `env` is the children's whole environment. Whatever `each_second` raises is passed on once
    they have stopped. Signals are only delivered to the main thread, so call this from there.
    """
    requests: list[int] = []
    with _on_stop_signals(requests.append), _lifeline() as lifeline:
        children = [_Child(name, command, env, lifeline) for name, command in commands.items()]
        next_call = time.monotonic()
        try:
            while not requests:
                if not all(child.keep_running() for child in children):
                    return FATAL
                if time.monotonic() >= next_call:
                    each_second()
                    next_call = time.monotonic() + 1
                time.sleep(POLL_SECONDS)
            return 0
        finally:
            _stop({child.name: child.process for child in children if child.process})


def die_with_parent() -> None:
    """In a child of `supervise`, get SIGTERM once the supervisor is gone; elsewhere do nothing."""
    # Removed, as this process's own children would get the number without the pipe.
    lifeline = os.environ.pop(LIFELINE_VARIABLE, None)
    if lifeline is not None:
        os.set_inheritable(int(lifeline), False)
        threading.Thread(target=_watch, args=[int(lifeline)], name="lifeline", daemon=True).start()


def _watch(lifeline: int) -> None:
    # The signal must interrupt what the main thread is waiting for, not land here.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
    os.read(lifeline, 1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(GRACE_SECONDS)
    os.kill(os.getpid(), signal.SIGKILL)


@contextmanager
def _lifeline() -> Iterator[int]:
    """The reading end of a silent pipe, which reaches its end when this process does."""
    reading, writing = os.pipe()
    try:
        yield reading
    finally:
        os.close(reading)
        os.close(writing)


@contextmanager
def one_interruption() -> Iterator[Callable[[], None]]:
    """The first stop signal raises KeyboardInterrupt, unless the yielded function was called.

    Later ones are ignored, so that an impatient second Ctrl-C does not cut a clean-up short.
    """
    armed = [True]

    def interrupt(_number: int) -> None:
        if armed:
            armed.clear()
            raise KeyboardInterrupt

    with _on_stop_signals(interrupt):
        yield armed.clear


@contextmanager
def _on_stop_signals(react: Callable[[int], None]) -> Iterator[None]:
    numbers = [signal.SIGINT, signal.SIGTERM]
    # `nohup` ignores SIGHUP precisely so that the program outlives its terminal.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    previous = {
        number: signal.signal(number, lambda received, _frame: react(received))
        for number in numbers
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _stop(processes: Mapping[str, subprocess.Popen[bytes]]) -> None:
    for process in processes.values():
        process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for name, process in processes.items():
        try:
            process.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            logger.warning("%s did not stop within %g s: killing it", name, GRACE_SECONDS)
            process.kill()
            process.wait()
