"""The real bot against the stand-in, on a clock that moves only when it is told to."""

import asyncio
import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from redis import Redis

from core.store import archive, deadlines, inbox, outbox
from tgbot.client import Client
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.sender.pacing import UNLIMITED
from tgbot.service import Timing, serve
from tgbot.updates.rate_limit import RateLimit

PATIENCE = 90


class Harness:
    """The caller provides Redis and at least one `conseil worker` on it."""

    def __init__(self, redis: Redis, start: float, privacy: bool = True) -> None:
        self.redis = redis
        self.now = start
        self.telegram = FakeTelegram(flood_limits=False, privacy=privacy, now=self.clock)
        self._stop: Callable[[], None] | None = None
        self._interrupted = False
        self.awaits_chronicles = True

    def clock(self) -> float:
        return self.now

    def __enter__(self) -> Self:
        self.telegram.__enter__()
        self._waker = self.telegram.user("Clock")
        self._wake_message = self._waker.say(self._waker.private, "/start")
        self.start_bot()
        self.wait_idle()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop_bot()
        self.telegram.__exit__()

    def start_bot(self, rate_limit: RateLimit | None = None) -> None:
        bot = Client(self.telegram.token, self.telegram.url)
        loop = asyncio.new_event_loop()
        timing = Timing(self.clock, UNLIMITED, rate_limit)
        serving = loop.create_task(serve(bot, self.redis, timing))

        def run() -> None:
            with suppress(asyncio.CancelledError):
                loop.run_until_complete(serving)
            loop.close()

        def stop() -> None:
            loop.call_soon_threadsafe(serving.cancel)
            thread.join()

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        self._stop = stop

    def stop_bot(self) -> None:
        if self._stop:
            self._stop()
            self._stop = None

    def next_event(self) -> float | None:
        return deadlines.earliest(self.redis)

    def wait_idle(self) -> None:
        """Wait until every update is handled, every due deadline met and every letter sent."""
        give_up = time.monotonic() + PATIENCE
        # In the order in which work flows. Only the one that is busy is asked again and again.
        busy: dict[str, Callable[[], object]] = {
            "the bot has not fetched its updates": lambda: self.telegram.pending_updates,
            "the bot has not handled its inbox": lambda: inbox.waiting(self.redis),
            "no worker has met a deadline": lambda: (self.next_event() or math.inf) <= self.now,
            "no worker has written a chronicle": self._is_chronicle_owed,
            "the outbox is not empty": lambda: outbox.waiting_chats(self.redis),
        }
        is_idle = False
        while not is_idle:
            is_idle = True
            outbox.wake_retries(self.redis, self.now)  # the sender looks only once a second
            for reason, is_busy in busy.items():
                while is_busy():
                    is_idle = False
                    if self._interrupted:
                        raise InterruptedError(reason)
                    if time.monotonic() > give_up:
                        raise TimeoutError(reason)
                    time.sleep(0.003)

    def interrupt(self) -> None:
        """Make `wait_idle` give up from now on, in any thread: the worker may be gone already."""
        self._interrupted = True

    def _is_chronicle_owed(self) -> bool:
        return self.awaits_chronicles and archive.count_chronicles(self.redis) > 0

    def set_clock(self, moment: float) -> None:
        self.now = moment
        # A bot in a long poll does not look at its clock: an update that means nothing wakes it.
        self._waker.edit(self._wake_message, f"It is {moment}.")

    def advance_to(self, moment: float) -> None:
        """Stop at each event on the way, as real time would."""
        self.wait_idle()
        while self.now < moment:
            self.set_clock(min(moment, self.next_event() or moment))
            self.wait_idle()
