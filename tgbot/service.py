"""The bot process: the intake and the sender, each under a lease that one process holds."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field

from redis import Redis, RedisError
from telegram import Bot
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from core.store.leases import LEASE_SECONDS, Lease
from tgbot import menus
from tgbot.intake import Intake
from tgbot.sender.pacing import Limits
from tgbot.sender.service import Sender

log = logging.getLogger(__name__)

CONNECTIONS = 32


@dataclass(frozen=True)
class Timing:
    """Tests and the demo bring their own. No setting reaches it, so a real bot's clock is real."""

    clock: Callable[[], float] = time.time
    limits: Limits = field(default_factory=Limits)


def make_bot(token: str, api_url: str) -> Bot:
    return Bot(
        token,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=HTTPXRequest(connection_pool_size=CONNECTIONS, read_timeout=15, pool_timeout=30),
    )


async def serve(bot: Bot, redis: Redis, timing: Timing) -> None:
    """Run until cancelled. Raise `InvalidToken` if Telegram refuses the token."""
    try:
        await _greet(bot)
        log.info("Conseil is listening as @%s", bot.username)
        intake = Intake(bot, redis, timing.clock)
        sender = Sender(bot, redis, timing.clock, timing.limits)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(menus.publish(bot))
            tasks.create_task(_keep(Lease(redis, "intake"), intake.run))
            tasks.create_task(_keep(Lease(redis, "sender"), sender.run))
    except* InvalidToken:
        raise InvalidToken from None
    finally:
        await bot.shutdown()


async def _greet(bot: Bot) -> None:
    wait = 1
    while True:
        try:
            return await bot.initialize()
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning("Telegram cannot be reached, and will be tried again: %s", error)
            await asyncio.sleep(wait)
            wait = min(2 * wait, 30)


class _LeaseLost(Exception):
    pass


async def _keep(lease: Lease, role: Callable[[], Coroutine[None, None, None]]) -> None:
    """Play a role whenever the lease is ours, and start it again after any fault."""
    try:
        while True:
            try:
                if await asyncio.to_thread(lease.hold):
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(role())
                        tasks.create_task(_renew(lease))
            except* _LeaseLost:
                log.warning("Another process has taken over a role from this one")
            except* InvalidToken:
                raise
            except* RedisError as errors:
                log.warning(
                    "Redis cannot be reached, and will be tried again: %s", errors.exceptions[0]
                )
            except* Exception:
                log.exception("A role failed, and will start again")
            await asyncio.sleep(0.5)
    finally:
        with suppress(RedisError):
            lease.release()


async def _renew(lease: Lease) -> None:
    while True:
        await asyncio.sleep(LEASE_SECONDS / 4)
        if not await asyncio.to_thread(lease.hold):
            raise _LeaseLost
