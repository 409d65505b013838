"""The real sender and Redis under Telegram's limits, on a clock that jumps to the next timer.

A minute of pacing then takes no time, and every run gives the same figures on any machine.
"""

import asyncio
import selectors
from contextlib import suppress
from itertools import count
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from redis.connection import AbstractConnection

from core.store import outbox
from core.store.connection import Transaction
from core.store.wakeups import Wakeup
from locales.catalog import Html, plain
from tests.support.party import START, spaced
from tgbot.fake_telegram.flood import FloodLimits
from tgbot.sender import pacing
from tgbot.sender.service import Sender

_LISTENS_EVERY = 0.05


class Call(NamedTuple):
    at: float
    chat: int
    is_edit: bool
    text: str


class _Jumps(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout and timeout + 1e-9
        return []


class _Loop(asyncio.SelectorEventLoop):
    """What a thread would do is done at once, and is over when its round trips would be."""

    def __init__(self, to_redis):
        super().__init__(_Jumps())
        self.to_redis, self.trips, self.trips_in_threads = to_redis, 0, 0

    def time(self):
        return self._selector.now

    def run_in_executor(self, _threads, call):
        before, done = self.trips, self.create_future()
        result = call()
        self.trips_in_threads += (trips := self.trips - before)
        seconds = self.to_redis * trips if trips else _LISTENS_EVERY
        self.call_later(seconds, lambda: done.done() or done.set_result(result))
        return done


class PacedSender:
    """It also stands for the bot. A call that the stand-in's limits refuse is noted."""

    username = "conseil_bot"

    def __init__(self, redis, to_telegram=0.125, to_redis=0.005):
        self.calls, self.refused, self.loop = [], [], _Loop(to_redis)
        self._redis, self._journey, self._ids = redis, to_telegram / 2, count(1)
        self._flood = FloodLimits(True, self.loop.time)

    def post(self, mail, at=0):
        def commit():
            trips, transaction = self.loop.trips, Transaction()
            outbox.post(self._redis, transaction, mail)
            transaction.commit(self._redis)
            self._redis.ping()  # by its answer, the wake-up has been written
            self.loop.trips = trips

        self.loop.call_at(at, commit)

    def run(self, seconds):
        loop, send, wait = self.loop, AbstractConnection.send_packed_command, Wakeup.wait

        def counted(*arguments, **options):
            loop.trips += 1
            return send(*arguments, **options)

        sender = Sender(self, self._redis, lambda: START, pacing.Limits())
        with (
            patch.object(pacing, "time", SimpleNamespace(monotonic=loop.time)),
            patch.object(AbstractConnection, "send_packed_command", counted),
            patch.object(Wakeup, "wait", lambda wakeup, _: wait(wakeup, 0)),
            suppress(TimeoutError),
        ):
            loop.run_until_complete(asyncio.wait_for(sender.run(), seconds))
        loop.close()
        assert self.refused == []
        return self

    def first(self, chat, words):
        return next(call.at for call in self.calls if call.chat == chat and words in call.text)

    def heard(self, chat):
        return "\n".join(call.text for call in self.calls if call.chat == chat)

    async def _call(self, is_edit, chat, html):
        await asyncio.sleep(self._journey)
        try:
            self._flood.admit(chat, edit=is_edit)
        except Exception as refusal:
            self.refused.append(refusal)
        self.calls.append(Call(self.loop.time(), chat, is_edit, spaced(plain(Html(html)))))
        await asyncio.sleep(self._journey)
        return SimpleNamespace(id=next(self._ids))

    def send_message(self, chat, html, **_):
        return self._call(False, chat, html)

    def edit_message_text(self, html, chat, _message, **_):
        return self._call(True, chat, html)

    def __getattr__(self, method):
        """Pins and deletions, which Telegram does not count."""
        return lambda *_, **__: asyncio.sleep(2 * self._journey, True)
