"""Telling the workers how far the bot has heard, and giving back the time for which it was deaf."""

import asyncio
import logging
import math
import time
from collections.abc import Sequence
from functools import partial

from redis import Redis, RedisError

from core.engine import commands
from core.engine.delays import TAP_LIFETIME
from core.store import deadlines, work
from core.store.inbox import Received
from core.table import play
from tgbot.intake.desk import Desk

log = logging.getLogger(__name__)

LONGEST_REST = 2
SHORTEST_OUTAGE = LONGEST_REST + 3  # real seconds without word from Telegram
_CLOSING = 0.25  # a worker with nothing else to do has closed a step by then


class Pulse:
    def __init__(self, redis: Redis, desk: Desk, now: float) -> None:
        self._redis = redis
        self.desk = desk
        last = deadlines.pulse(redis)
        self.heard = last.heard if last else now
        self._in_touch = last.real if last else time.time()
        self._busy = asyncio.Lock()

    async def catch_up(self, now: float, fetched: Sequence[Received] = ()) -> None:
        """Telegram has just been heard from: handle the inbox, and what it has just given."""
        async with self._busy:
            if time.time() - self._in_touch > SHORTEST_OUTAGE:
                await self._make_up_for_outage(now)
            await self.desk.handle(fetched)
            self._in_touch = time.time()

    def beat(self, fetched: float, now: float) -> float:
        """All that Telegram had at `fetched` has been caught up with. Return the time to rest."""
        postponed = self.desk.oldest_postponed
        self.heard = fetched if postponed is None else min(fetched, postponed)
        first, following = deadlines.beat(self._redis, self.heard)
        rest = min(LONGEST_REST, (following or math.inf) - now)
        if first is not None and first <= self.heard:  # its game is about to get a new deadline
            rest = min(rest, 0 if self.heard - first < _CLOSING else 1)
        return max(0, rest)

    async def _make_up_for_outage(self, now: float) -> None:
        def give_back(game_id: str, unit: work.Work) -> None:
            change = unit.table(game_id)
            # A game on the grid loses nothing to a restart: spare a thousand of them the commit.
            if change and change.is_running and (is_long or not change.calendar.grid):
                play.command(change, commands.Outage(self.heard))

        is_long = now - self.heard > TAP_LIFETIME
        for game_id in work.open_game_ids(self._redis):
            try:
                work.transact(self._redis, now, partial(give_back, game_id))
            except RedisError:
                raise
            except Exception:
                log.exception("Game %s could not be given its lost time", game_id)
            await asyncio.sleep(0)
