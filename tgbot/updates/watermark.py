"""Telling the workers up to when the bot has every update, and making up for outages."""

import asyncio
import logging
import math
import time
from collections.abc import Sequence
from functools import partial

from redis import Redis, RedisError
from telegram.error import RetryAfter, TelegramError

from core.engine.commands import Cause
from core.engine.time.outages import TAP_LIFETIME
from core.store import deadlines, unit_of_work, update_gaps
from core.store.inbox import Received
from core.table import outages
from tgbot.client import HELD_SECONDS, ForeignAnswer
from tgbot.updates.dispatcher import Dispatcher
from tgbot.updates.other_poller import OtherPoller

log = logging.getLogger(__name__)

LONGEST_REST = HELD_SECONDS
SHORTEST_OUTAGE = LONGEST_REST + 3  # real seconds without word from Telegram
_CLOSING = 0.25  # a worker with nothing else to do has closed a step by then


class WatermarkWriter:
    def __init__(self, redis: Redis, dispatcher: Dispatcher, now: float) -> None:
        self._redis = redis
        self.dispatcher = dispatcher
        last = deadlines.watermark(redis)
        self.heard = last.heard if last else now
        self._in_touch = last.real if last else time.time()
        self._busy = asyncio.Lock()
        self._diverted = last.diverted if last else None
        self._rival = OtherPoller()
        if self._diverted is not None:
            self._rival.note()
        self._fault = update_gaps.cause(redis)

    def note_error(self, error: TelegramError) -> None:
        log.warning("Updates cannot be fetched, and will be tried again: %s", error)
        # Not the error's own words, which may hold an address with its password.
        if isinstance(error, ForeignAnswer):
            self.note_fault(f"The bot gets {error}: check the proxy and TELEGRAM_API_URL.")
        elif isinstance(error, RetryAfter):
            self.note_fault("Telegram is making the bot wait before it asks for updates.")
        else:
            self.note_fault("Telegram cannot be reached, or is failing: check the network.")

    def note_fault(self, sentence: str | None) -> None:
        if sentence != self._fault:
            update_gaps.note_fault(self._redis, sentence)
            self._fault = sentence

    def note_rival(self, sentence: str) -> None:
        """Updates may have gone to another program since the watermark."""
        log.warning("%s No step closes meanwhile.", sentence)
        self._rival.note()
        if self._diverted is None:
            update_gaps.begin_diversion(self._redis, self.heard, sentence)
            self._diverted = self.heard

    async def catch_up(self, now: float, fetched: Sequence[Received] = ()) -> None:
        """Telegram has just been heard from: handle the inbox, and what it has just given."""
        async with self._busy:
            if self._diverted is not None and self._rival.has_stopped:
                await self._make_up(self._diverted, now, "diverted")
                update_gaps.end_diversion(self._redis)
                self._diverted = None
                log.info("No other program is taking updates any more")
            elif time.time() - self._in_touch > SHORTEST_OUTAGE and (
                self._diverted is None or now - self.heard > TAP_LIFETIME
            ):
                await self._make_up(self.heard, now, "deaf")
            await self.dispatcher.handle(fetched)
            self._in_touch = time.time()

    def advance(self, fetched: float, now: float) -> float:
        """All that Telegram had at `fetched` has been caught up with. Return the time to rest."""
        self.note_fault(None)
        postponed = self.dispatcher.oldest_postponed
        self.heard = fetched if postponed is None else min(fetched, postponed)
        first, following = deadlines.advance(self._redis, self.heard)
        rest = min(LONGEST_REST, (following or math.inf) - now)
        if first is not None and first <= self.heard:  # its game is about to get a new deadline
            rest = min(rest, 0 if self.heard - first < _CLOSING else 1)
        return max(0, rest)

    async def _make_up(self, began: float, now: float, cause: Cause) -> None:
        def give_back(game_id: str, unit: unit_of_work.UnitOfWork) -> None:
            if loaded := unit.table(game_id):
                outages.make_up(loaded, began, cause)

        for game_id in unit_of_work.open_game_ids(self._redis):
            try:
                unit_of_work.transact(self._redis, now, partial(give_back, game_id))
            except RedisError:
                raise
            except Exception:
                log.exception("Game %s could not be given its lost time", game_id)
            await asyncio.sleep(0)
