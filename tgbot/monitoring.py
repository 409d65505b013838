"""`/healthz` and `/metrics`.

Nothing here counts updates, messages or jobs, and times are in whole seconds of delay. On a server
with one game, more would tell who is awake at night, or that a secret prompt has run out.
"""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.registry import Collector
from redis import Redis, RedisError

from core.store import deadlines, lost_games, outbox, unit_of_work, update_gaps
from core.store.guard import Guard
from tgbot.client import Client

UNWELL_AFTER = 60


@dataclass(eq=False)
class Readings(Collector):
    bot: Client
    guard: Guard
    clock: Callable[[], float]

    @property
    def redis(self) -> Redis:
        return self.guard.redis

    def lateness(self) -> int:
        first = deadlines.earliest(self.redis)
        return 0 if first is None else max(0, int(self.clock() - first))

    def watermark_age(self) -> float:
        watermark = deadlines.watermark(self.redis)
        # Each update moves the watermark, so an age that is ordinary at rest reads as none.
        age = int(time.time() - watermark.real) if watermark else math.inf
        return age if age >= 5 else 0

    def faults(self) -> Iterator[str]:
        if gone := lost_games.recent(self.redis)[0]:
            yield f"Games have gone from Redis: {len(gone)}. See `conseil doctor`."
        crowding = self.guard.inspect().crowding
        watermark, cause = deadlines.watermark(self.redis), update_gaps.cause(self.redis)
        if watermark and watermark.diverted is not None and cause:
            yield cause
        elif self.watermark_age() > UNWELL_AFTER:
            yield f"No bot is getting updates from Telegram. {cause or crowding}".strip()
        elif self.lateness() > UNWELL_AFTER:
            yield crowding or "A deadline is overdue: check the workers."

    def collect(self) -> Iterator[Metric]:
        owed_for = int(outbox.longest_wait(self.redis))
        for name, meaning, value in (
            ("games", "Games that are not over.", unit_of_work.count_open_games(self.redis)),
            ("deadline_lateness_seconds", "How late the latest game is.", self.lateness()),
            ("outbox_age_seconds", "The longest that a chat has been owed messages.", owed_for),
            ("pulse_age_seconds", "Since a bot was last up to date.", self.watermark_age()),
        ):
            yield GaugeMetricFamily(f"conseil_{name}", meaning, value)
        yield CounterMetricFamily(
            "conseil_telegram_429", "Calls of this process refused.", self.bot.flood_refusals
        )


def application(readings: Readings) -> web.Application:
    registry = CollectorRegistry()
    registry.register(readings)

    async def health(_: web.Request) -> web.Response:
        try:
            fault = await asyncio.to_thread(next, readings.faults(), "")
        except RedisError as error:
            fault = readings.guard.cause_of(error)
        return web.Response(status=503 if fault else 200, text=f"{fault or 'ok'}\n")

    async def metrics(_: web.Request) -> web.Response:
        try:
            body = generate_latest(registry)
        except RedisError as error:
            return web.Response(status=503, text=f"{readings.guard.cause_of(error)}\n")
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    site = web.Application()
    site.add_routes([web.get("/healthz", health), web.get("/metrics", metrics)])
    return site
