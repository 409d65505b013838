"""Webhook mode. Every bot process takes updates into the inbox; one of them handles it."""

import asyncio
import hmac
import logging
from collections.abc import Callable
from dataclasses import dataclass

from aiohttp import web
from redis import Redis, RedisError
from telegram import Bot, WebhookInfo
from telegram.error import BadRequest, TelegramError

from core.store import deadlines, inbox
from tgbot.client import back_off, retry
from tgbot.handlers import router
from tgbot.updates import redaction
from tgbot.updates.timestamps import stamped
from tgbot.updates.watermark import LONGEST_REST, WatermarkWriter
from tgbot.updates.webhook_watermark import WebhookWatermark

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_SHORTEST_REST = 0.2


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str
    address: tuple[str, int]  # where this process listens


def receiver(webhook: Webhook, redis: Redis, clock: Callable[[], float]) -> web.Application:
    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, webhook.secret.encode()):
            return web.Response(status=403, text="The secret token is wrong.\n")
        try:
            update, now = await request.json(), clock()
            batch = stamped([update], _earliest(redis, update, now), now)
            inbox.accept(redis, [redaction.to_store(redis, each) for each in batch])
        except RedisError:
            return web.Response(status=503, text="Redis cannot be reached.\n")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return web.Response(status=400, text="This is not an update.\n")
        return web.Response()

    application = readiness(redis)
    # Any path, since a proxy in front may have rewritten it.
    application.add_routes([web.post("/{path:.*}", receive)])
    return application


def readiness(redis: Redis) -> web.Application:
    async def ready(_: web.Request) -> web.Response:
        try:
            redis.ping()
        except RedisError:
            return web.Response(status=503, text="Redis cannot be reached.\n")
        return web.Response(text="ok\n")

    application = web.Application()
    application.add_routes([web.get("/ready", ready)])
    return application


def _earliest(redis: Redis, update: dict[str, object], now: float) -> float:
    """Telegram may have tried for minutes to deliver it, but had not got it at the watermark."""
    watermark, first = deadlines.watermark(redis), deadlines.earliest(redis)
    is_in_doubt = "message" in update or (first is not None and first <= now)
    return watermark.heard if watermark and is_in_doubt else now


class WebhookWatch:
    """Handles what arrives, and asks Telegram what has not, for no step may close before it."""

    def __init__(
        self,
        bot: Bot,
        redis: Redis,
        clock: Callable[[], float],
        watermark: WatermarkWriter,
        webhook: Webhook,
    ) -> None:
        self._bot = bot
        self._redis = redis
        self._clock = clock
        self._watermark = watermark
        self._webhook = webhook
        self._arrivals = WebhookWatermark()
        watermark.dispatcher.on_arrival = self._arrivals.note
        self._reported: object = None
        self._is_set = False

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._handle_arrivals())
            tasks.create_task(self._keep_watermark())

    async def _handle_arrivals(self) -> None:
        with inbox.wakeup(self._redis) as wakeup:
            while True:
                if inbox.waiting(self._redis):
                    await self._watermark.catch_up(self._clock())
                await asyncio.to_thread(wakeup.wait, 1)

    async def _keep_watermark(self) -> None:
        while True:
            asked, latest, info = await retry(self._ask, back_off(1, 30), self._note_error)
            self._is_set = info.url == self._webhook.url
            if self._is_set:
                await asyncio.sleep(await self._advance(asked, latest, info))
            else:
                self._watermark.note_rival(
                    "Another program has changed the webhook of this token: stop it."
                )
                await asyncio.sleep(LONGEST_REST)

    async def _ask(self) -> tuple[float, int | None, WebhookInfo]:
        if not self._is_set:
            # Telegram ignores the same webhook set again. A new one gets at once what is waiting.
            await self._bot.delete_webhook(drop_pending_updates=False)
            self._is_set = await self._bot.set_webhook(
                self._webhook.url,
                allowed_updates=router.UPDATE_KINDS,
                secret_token=self._webhook.secret,
            )
        return self._clock(), self._arrivals.latest(), await self._bot.get_webhook_info()

    def _note_error(self, error: TelegramError) -> None:
        self._watermark.note_error(error)
        if isinstance(error, BadRequest):
            self._watermark.note_fault("Telegram refuses the webhook: check CONSEIL_WEBHOOK_URL.")

    async def _advance(self, asked: float, latest: int | None, info: WebhookInfo) -> float:
        pending = info.pending_update_count
        if pending and info.last_error_date not in (None, self._reported):
            self._reported = info.last_error_date
            log.warning("Telegram could not deliver to the webhook: %s", info.last_error_message)
            self._watermark.note_fault("Telegram cannot deliver to the webhook: check its address.")
        # With updates held back and none coming in, the outage goes on.
        if not pending or inbox.waiting(self._redis):
            await self._watermark.catch_up(self._clock())
        if (heard := self._arrivals.heard(asked, latest, pending)) is None:
            return 2 * _SHORTEST_REST
        return max(_SHORTEST_REST, self._watermark.advance(heard, self._clock()))
