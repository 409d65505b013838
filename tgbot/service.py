"""The bot process: it takes updates and it sends, each under a lease that one process holds."""

import asyncio
import errno
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler
from redis import Redis, RedisError
from telegram.error import InvalidToken

from core.store import health, requeue, resumption
from core.store.formats import NewerDataError
from core.store.guard import RETRY_SECONDS, Guard
from core.store.leases import LEASE_SECONDS, Lease
from tgbot import menus, monitoring, ownership, recovery
from tgbot.client import Client, back_off, retry
from tgbot.runtime.errors import OperatorError
from tgbot.sender.pacing import Limits
from tgbot.sender.service import Sender
from tgbot.updates.dispatcher import Dispatcher
from tgbot.updates.polling import poll
from tgbot.updates.rate_limit import RateLimit
from tgbot.updates.watermark import WatermarkWriter
from tgbot.updates.webhook import Webhook, WebhookWatch, readiness, receiver

log = logging.getLogger(__name__)

_BINDING_TRIES = 10
_UNREACHABLE = "Telegram cannot be reached, and will be tried again: %s"


@dataclass(frozen=True)
class Timing:
    """Tests and the demo bring their own. No setting reaches it, so a real bot's clock is real."""

    clock: Callable[[], float] = time.time
    limits: Limits = field(default_factory=Limits)
    rate_limit: RateLimit | None = None  # on a clock that stands still, a minute never ends


async def serve(
    bot: Client,
    redis: Redis,
    timing: Timing,
    webhook: Webhook | None = None,
    monitor: tuple[str, int] | None = None,
    guard: Guard | None = None,
    web_address: tuple[str, int] | None = None,
) -> None:
    """Run until cancelled, or until `InvalidToken`, `NewerDataError` or `OperatorError`.

    At its start, it also raises a `RedisError` that only a person can mend.
    A bot that polls answers `/ready` at `web_address`, for a platform that wants it to listen.
    """
    guard = guard or Guard(redis)
    is_taking_updates = False

    async def may_send() -> None:
        """What is owed is sent even from a Redis that can forget: it may be word of a loss."""
        await asyncio.to_thread(health.require_whole, redis)
        await ownership.claim(bot, redis)

    async def may_take_updates() -> None:
        nonlocal is_taking_updates
        try:
            await may_send()
            await asyncio.to_thread(guard.check)
        except RedisError:
            is_taking_updates = False
            raise
        is_taking_updates = True

    @web.middleware
    async def only_when_fit(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not is_taking_updates:
            return web.Response(status=503, text="Redis cannot be used just now.\n")
        return await handler(request)

    async def take_updates() -> None:
        requeue.put_back(redis, timing.clock())
        await recovery.resume_restored(redis, timing.clock)
        dispatcher = Dispatcher(bot, redis, timing.clock, timing.rate_limit)
        watermark = WatermarkWriter(redis, dispatcher, timing.clock())
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(dispatcher.resume_postponed())
            if webhook:
                await WebhookWatch(bot, redis, timing.clock, watermark, webhook).run()
            else:
                await poll(bot, timing.clock, watermark)

    async def send() -> None:
        while resumption.is_under_way(redis):  # nobody is asked to vote before the bot can hear
            await asyncio.sleep(RETRY_SECONDS)
        requeue.put_back(redis, timing.clock())
        await Sender(bot, redis, timing.clock, timing.limits).run()

    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.shutdown)
        if monitor:
            site = monitoring.application(monitoring.Readings(bot, guard, timing.clock))
            await stack.enter_async_context(_listening(site, monitor, "metrics"))
        if address := webhook.address if webhook else web_address:
            site = receiver(webhook, redis, timing.clock) if webhook else readiness(redis)
            site.middlewares.append(only_when_fit)
            purpose = "the webhook" if webhook else "/ready"
            await stack.enter_async_context(_listening(site, address, purpose))
        await _when_possible(guard, lambda: asyncio.to_thread(guard.inspect))
        try:
            await retry(bot.initialize, back_off(1, 30), partial(log.warning, _UNREACHABLE))
            await _when_possible(guard, may_take_updates)
            await _when_possible(guard, lambda: asyncio.to_thread(guard.admit))
            log.info("Conseil is listening as @%s", bot.username)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(menus.publish(bot))
                tasks.create_task(recovery.watch_for_losses(guard, timing.clock))
                tasks.create_task(_keep("intake", take_updates, may_take_updates, guard))
                tasks.create_task(_keep("sender", send, may_send, guard))
        except* InvalidToken:
            raise InvalidToken from None
        except* (NewerDataError, OperatorError, RedisError) as errors:
            raise _first(errors) from None


async def _when_possible(guard: Guard, step: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await step()
            return
        except RedisError as error:
            guard.report_or_give_up(error)
        await asyncio.sleep(RETRY_SECONDS)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


@asynccontextmanager
async def _listening(
    site: web.Application, address: tuple[str, int], purpose: str
) -> AsyncIterator[None]:
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _bind(runner, address, purpose)
        yield
    finally:
        await runner.cleanup()


async def _bind(runner: web.AppRunner, address: tuple[str, int], purpose: str) -> None:
    """The bot that this one replaces may still be on its way out."""
    for tries_left in reversed(range(_BINDING_TRIES)):
        try:
            await web.TCPSite(runner, *address).start()
            return
        except OSError as error:
            if error.errno != errno.EADDRINUSE or not tries_left:
                raise OperatorError(
                    f"Cannot listen on {address[0]}:{address[1]} for {purpose}: {error.strerror}."
                ) from None
        await asyncio.sleep(RETRY_SECONDS)


class _LeaseLost(Exception):
    pass


async def _keep(
    name: str,
    role: Callable[[], Coroutine[None, None, None]],
    check: Callable[[], Awaitable[None]],
    guard: Guard,
) -> None:
    """Play a role whenever the check passes and the lease is ours, and again after any fault."""
    lease = Lease(guard.redis, name)
    try:
        while True:
            try:
                await check()
                if await asyncio.to_thread(lease.hold):
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(role())
                        tasks.create_task(_renew(lease, check))
            except* _LeaseLost:
                log.warning("Another process has taken over a role from this one")
            except* (InvalidToken, OperatorError):
                raise
            except* RedisError as errors:
                guard.report(_first(errors))
                with suppress(RedisError):  # a restore waits for it
                    await asyncio.to_thread(lease.release)
            except* Exception:
                log.exception("A role failed, and will start again")
            await asyncio.sleep(RETRY_SECONDS)
    finally:
        with suppress(RedisError):
            lease.release()


async def _renew(lease: Lease, check: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(LEASE_SECONDS / 4)
        await check()
        if not await asyncio.to_thread(lease.hold):
            raise _LeaseLost
