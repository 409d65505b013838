"""Fetching updates by long polling. One is confirmed only once it is handled, or in the inbox."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress

from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from tgbot.client import HELD_SECONDS, Client, seconds_to_wait
from tgbot.handlers import router
from tgbot.updates.timestamps import stamped
from tgbot.updates.watermark import WatermarkWriter

BATCH = 100
_AT_ONCE = 0.3  # a poll answered this fast brought updates that were already waiting


async def poll(bot: Client, clock: Callable[[], float], watermark: WatermarkWriter) -> None:
    """A poll that soon repeats the last one's offset is held, and may be cut to one update."""
    fetched_until, offset, wait = watermark.heard, None, 0
    is_ours = False  # whether the updates have been this process's to fetch
    may_be_cut = True
    while True:
        began, asked = clock(), time.monotonic()
        try:
            updates = await bot.raw_updates(offset, BATCH, wait, router.UPDATE_KINDS)
        except InvalidToken:
            raise
        except TelegramError as error:
            is_ours |= await _recover(bot, watermark, error, is_ours)
            wait, may_be_cut = 0, True
            continue
        is_ours = True
        now = clock()
        earliest = fetched_until if time.monotonic() - asked < _AT_ONCE else now
        await watermark.catch_up(now, batch := stamped(updates, earliest, now))
        may_have_more = len(batch) == BATCH or (may_be_cut and len(batch) == 1)
        # No high-water mark: after a quiet week, Telegram's ids may start lower.
        following = batch[-1].id + 1 if batch else None
        is_repeat, offset = following == offset, following
        may_be_cut = is_repeat and (bool(batch) or not wait)
        if may_have_more:
            fetched_until, wait = earliest, 0
            continue
        fetched_until = now
        # A long poll is counted in whole seconds: it comes back just after the next deadline.
        wait = math.ceil(watermark.advance(began if batch else min(now, began + wait), clock()))
        if is_repeat and time.monotonic() - asked < HELD_SECONDS:
            wait = HELD_SECONDS  # as it would be anyway, and so its answer vouches for that long


async def _recover(
    bot: Client, watermark: WatermarkWriter, error: TelegramError, is_ours: bool
) -> bool:
    """True once a webhook has been removed: any other is a rival's, and no leftover."""
    if not isinstance(error, Conflict):
        watermark.note_error(error)
    elif "webhook" not in error.message.lower():
        watermark.note_rival(
            "Another program is fetching updates with this token: stop one of them."
        )
    else:
        if is_ours:
            watermark.note_rival("Another program sets a webhook for this token: stop one of them.")
        with suppress(TelegramError):  # the next poll meets the same fault, or the webhook
            return await bot.delete_webhook()
    await asyncio.sleep(seconds_to_wait(error) if isinstance(error, RetryAfter) else 1)
    return False
