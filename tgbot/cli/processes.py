"""`conseil run`, `conseil bot` and `conseil worker`."""

import asyncio
import gc
import math
import os
import signal
import sys
from contextlib import suppress

from redis import Redis, RedisError

from core.store import newest_format
from tgbot.cli.config import WRONG_TOKEN, Config, read_config
from tgbot.cli.logs import start_logging
from tgbot.host.errors import HostError
from tgbot.host.redis_server import OwnRedis
from tgbot.host.supervisor import LIFELINE_VARIABLE, die_with_parent, supervise

# A child that gave up would end `conseil run`, which is there to bring Redis back.
REDIS_PATIENCE = math.inf if LIFELINE_VARIABLE in os.environ else 30

# Libraries are imported by the command that needs them: each process stays small and starts fast.


def _begin() -> Config:
    die_with_parent()
    config = read_config()
    start_logging(config.secrets)
    return config


def _claim_redis(config: Config) -> Redis:
    redis = config.redis(REDIS_PATIENCE)
    newest_format.claim(redis)
    gc.freeze()  # all is imported by now: sweeping it again and again would stall the taps
    return redis


def child(command: str) -> list[str]:
    # -P: a folder named `core` or `workers` where the command is run must not shadow ours.
    return [sys.executable, "-P", "-m", "tgbot.cli", command]


def run() -> None:
    """Run the bot, a worker and, unless REDIS_URL is set, a Redis of its own."""
    config = _begin()
    _check_token(config)
    children = {name: child(name) for name in ("bot", "worker")}
    if config.redis_url.get_secret_value().strip():
        config.redis().close()
        raise SystemExit(supervise(children, os.environ, lambda: None))
    with OwnRedis(config.data_dir) as redis:
        status = supervise(children, {**os.environ, "REDIS_URL": redis.url}, redis.ensure_running)
    raise SystemExit(status)


def _check_token(config: Config) -> None:
    from telegram.error import InvalidToken, TelegramError

    from tgbot.service import make_bot

    async def ask() -> None:
        async with make_bot(config.token(), config.api_url()):
            pass

    with suppress(TelegramError):  # the bot itself waits for Telegram to come back
        try:
            asyncio.run(ask())
        except InvalidToken:
            raise HostError(WRONG_TOKEN) from None


def bot() -> None:
    """Talk to Telegram: fetch updates, handle them and send what is owed."""
    from telegram.error import InvalidToken

    from tgbot.intake.allowance import Allowance
    from tgbot.intake.webhook import Webhook
    from tgbot.service import Timing, make_bot, serve

    config = _begin()
    telegram = make_bot(config.token(), config.api_url())
    url, monitor = config.webhook_url(), config.metrics_address()
    webhook = Webhook(url, config.webhook_secret(), config.webhook_address()) if url else None
    redis = _claim_redis(config)
    timing = Timing(allowance=Allowance())

    async def until_a_signal() -> None:
        serving = asyncio.create_task(serve(telegram, redis, timing, webhook, monitor))
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
        with suppress(asyncio.CancelledError):
            await serving

    try:
        asyncio.run(until_a_signal())
    except InvalidToken:
        raise HostError(WRONG_TOKEN) from None


def worker() -> None:
    """Close steps, send reminders and validate testaments when they fall due."""
    from workers.worker import work

    work(_claim_redis(_begin()), child("press"))


def press() -> None:
    """Write the chronicles that are owed. A worker runs this when it needs to."""
    from workers.press import run

    with suppress(RedisError, KeyboardInterrupt):  # the worker reports both, and starts another
        run(_begin().redis())
