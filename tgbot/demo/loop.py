"""The one thread that acts: it takes turns between the visitor, the computers and the clock.

So the clock never moves between a tap and its answer, which would come too late for Telegram.
"""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, TypeVar

from core.table.loaded_game import LoadedGame
from tgbot.demo.bots import Bots
from tgbot.demo.computer import NEVER
from tgbot.demo.group import DemoGroup
from tgbot.fake_telegram.users import User

log = logging.getLogger(__name__)

T = TypeVar("T")
ClockMode = Literal["still", "skipping", "playing"]


class Loop:
    def __init__(self, group: DemoGroup) -> None:
        self.group = group
        self.game: LoadedGame | None = group.game()
        self.mode: ClockMode = "still"
        self.is_busy = True
        self.revision = 0
        self._bots = Bots(group)
        self._watcher = group.visitor
        self._seen = 0
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="demo")
        self._thread.submit(self._run_step)

    def close(self) -> None:
        self.group.harness.interrupt()
        self._thread.shutdown(cancel_futures=True)

    def submit(self, action: Callable[[], T]) -> Future[T]:
        def perform() -> T:
            if not self.is_busy:
                self.is_busy = True
                self._thread.submit(self._run_step)
            return action()

        return self._thread.submit(perform)

    def set_clock_mode(self, mode: ClockMode, watcher: User) -> None:
        """To be submitted. A skip ends at the first thing that would make that phone ring."""
        self.mode, self._watcher = mode, watcher
        self._seen = self._notifications()

    def _run_step(self) -> None:
        """While the loop is busy, one such call always waits its turn behind the page's actions."""
        try:
            self.is_busy = self._step()
        except InterruptedError:
            return
        except Exception:
            log.exception("The demo has stopped its clock")
            self.mode, self.is_busy = "still", False
        self.revision += 1
        if self.is_busy:
            self._thread.submit(self._run_step)  # which a closed pool refuses

    def _step(self) -> bool:
        """Do one thing. False when nothing will happen until the visitor acts."""
        harness = self.group.harness
        harness.wait_idle()
        self.game = game = self.group.game()
        if game and self._bots.act(game, for_visitor=self.mode == "playing"):
            return True
        moment = min(self._bots.next_moment, harness.next_event() or NEVER)
        has_news = self.mode == "skipping" and self._notifications() > self._seen
        if has_news or moment == NEVER or not (game and game.is_running):
            self.mode = "still"
        if self.mode == "still":
            return False
        harness.set_clock(moment)
        harness.wait_idle()
        return True

    def _notifications(self) -> int:
        """Stopping at anything else would tell the visitor when secret things are done."""
        in_private = sum(message.from_bot for message in self._watcher.private.history)
        in_group = (message for message in self.group.chat.history if message.from_bot)
        return in_private + sum(not (message.service or message.silent) for message in in_group)
