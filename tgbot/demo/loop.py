"""The one thread that acts: it takes turns between the visitor, the computers and the clock.

So the clock never moves between a tap and its answer, which would come too late for Telegram.
"""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Literal, Self, TypeVar

from core.table.loaded_game import LoadedGame
from tgbot.demo.bots import Bots
from tgbot.demo.computer import NEVER
from tgbot.demo.group import DemoGroup
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.users import User

log = logging.getLogger(__name__)

T = TypeVar("T")
Motion = Literal["still", "skipping", "playing"]


class Loop:
    def __init__(self, demo: DemoGroup) -> None:
        self.demo = demo
        self.game: LoadedGame | None = demo.game()
        self.motion: Motion = "still"
        self.is_busy = True
        self.revision = 0
        self._bots = Bots(demo)
        self._watcher = demo.visitor
        self._seen = 0
        self._requests: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="director", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing = True
        self.demo.harness.interrupt()
        self._requests.put(lambda: None)
        self._thread.join()

    def submit(self, action: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()

        def perform() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(action())
                except Exception as error:
                    future.set_exception(error)

        self._requests.put(perform)
        return future

    def set_motion(self, motion: Motion, watcher: User) -> None:
        """To be submitted. A skip ends at the first thing that would make that phone ring."""
        self.motion, self._watcher = motion, watcher
        self._seen = self._notifications()

    def _run(self) -> None:
        while not self._closing:
            with suppress(Empty):
                request = self._requests.get(block=not self.is_busy)
                self.is_busy = True
                request()
            try:
                self.is_busy = self._step()
            except InterruptedError:
                return
            except Exception:
                log.exception("The demo has stopped its clock")
                self.motion, self.is_busy = "still", False
            self.revision += 1

    def _step(self) -> bool:
        """Do one thing. False when nothing will happen until the visitor acts."""
        harness = self.demo.harness
        harness.wait_idle()
        self.game = game = self.demo.game()
        if game and self._bots.act(game, for_visitor=self.motion == "playing"):
            return True
        moment = min(self._bots.next_moment, harness.next_event() or NEVER)
        has_news = self.motion == "skipping" and self._notifications() > self._seen
        if has_news or moment == NEVER or not (game and game.is_running):
            self.motion = "still"
        if self.motion == "still":
            return False
        harness.set_clock(moment)
        harness.wait_idle()
        return True

    def _notifications(self) -> int:
        """Stopping at anything else would tell the visitor when secret things are done."""

        def is_loud(message: Message) -> bool:
            return message.from_bot and not (message.service or message.silent)

        in_private = sum(message.from_bot for message in self._watcher.private.history)
        return in_private + sum(map(is_loud, self.demo.group.history))
