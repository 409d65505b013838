"""Fetching updates by long polling. One is confirmed only once it is handled, or in the inbox."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from tgbot.client import Client
from tgbot.handlers import router
from tgbot.intake.pulse import Pulse
from tgbot.intake.stamps import stamped
from tgbot.sender.courier import seconds_to_wait

log = logging.getLogger(__name__)

BATCH = 100
_AT_ONCE = 0.3  # a poll answered this fast brought updates that were already waiting
_SHORT_SLEEP = 0.05


async def poll(bot: Client, clock: Callable[[], float], pulse: Pulse) -> None:
    fetched_until, offset, wait = pulse.heard, None, 0
    while True:
        began, asked = clock(), time.monotonic()
        if (updates := await _fetch(bot, offset, wait)) is None:
            wait = 0
            continue
        now = clock()
        earliest = fetched_until if time.monotonic() - asked < _AT_ONCE else now
        await pulse.catch_up(now, batch := stamped(updates, earliest, now))
        # No high-water mark: after a quiet week, Telegram's ids may start lower.
        offset = batch[-1].id + 1 if batch else None
        if len(batch) == BATCH:
            wait = 0
            continue
        fetched_until = now
        # A long poll, counted in whole seconds, must come back in time for the next deadline.
        wait = int(pulse.beat(began if batch else min(now, began + wait), clock()))
        if not (wait or batch):
            await asyncio.sleep(_SHORT_SLEEP)


async def _fetch(bot: Client, offset: int | None, wait: int) -> list[dict[str, Any]] | None:
    try:
        return await bot.raw_updates(offset, BATCH, wait, router.UPDATE_KINDS)
    except InvalidToken:
        raise
    except RetryAfter as error:
        await asyncio.sleep(seconds_to_wait(error))
    except Conflict as error:
        if "webhook" in error.message:
            await bot.delete_webhook()
        else:
            log.warning("Another program is fetching updates with this token: stop one of them")
            await asyncio.sleep(1)
    except TelegramError as error:
        log.warning("Telegram cannot be reached, and will be tried again: %s", error)
        await asyncio.sleep(1)
    return None
