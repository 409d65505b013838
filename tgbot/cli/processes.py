"""`conseil run`, `conseil web`, `conseil bot` and `conseil worker`."""

import asyncio
import gc
import os
import signal
import sys
from contextlib import closing, suppress
from typing import Annotated

import typer
from redis import RedisError

from core.store import errors, owner
from tgbot import ownership
from tgbot.cli.config import WRONG_TOKEN, Config, read_config
from tgbot.cli.logs import start_logging
from tgbot.cli.telegram_call import ask_telegram
from tgbot.runtime.errors import OperatorError, TemporaryError
from tgbot.runtime.redis_server import OwnRedis
from tgbot.runtime.supervisor import die_with_parent, supervise

# Libraries are imported by the command that needs them: each process stays small and starts fast.


def _begin() -> Config:
    die_with_parent()
    config = read_config()
    start_logging(config.secrets)
    return config


def child(command: str) -> list[str]:
    # -P: a folder named `core` or `workers` where the command is run must not shadow ours.
    return [sys.executable, "-P", "-m", "tgbot.cli", command]


def run() -> None:
    """Run the bot, a worker and, unless REDIS_URL is set, a Redis of its own."""
    _run(_begin(), child("bot"))


def web() -> None:
    """Like run, for Heroku or Railway: it needs REDIS_URL, and always listens on PORT."""
    config = _begin()
    if config.has_own_redis:
        raise OperatorError(
            "REDIS_URL is not set, and games kept on this platform's disk would be lost at the "
            "next deployment: attach a Redis that keeps its data, and set REDIS_URL."
        )
    _run(config, [*child("bot"), "--listen"])


def _run(config: Config, bot_command: list[str]) -> None:
    with suppress(TemporaryError):  # the bot itself waits for Telegram to come back
        ask_telegram(config, lambda _: asyncio.sleep(0))
    children = {"bot": bot_command, "worker": child("worker")}
    if config.redis_url.get_secret_value().strip():
        _refuse_a_wrong_store(config)
        raise SystemExit(supervise(children, os.environ, lambda: None))
    with OwnRedis(config.data_dir, waits=True) as redis:
        _refuse_a_wrong_store(config)
        status = supervise(children, {**os.environ, "REDIS_URL": redis.url}, redis.ensure_running)
    raise SystemExit(status)


def _refuse_a_wrong_store(config: Config) -> None:
    """Before the worker, which has no token, can start on it. The children wait for the rest."""
    with closing(config.connect()) as redis, suppress(TemporaryError):
        try:
            config.guard(redis).inspect()
            present = owner.read(redis)
            ownership.refuse_another(present, int(config.token().partition(":")[0]))
            if present is None:
                ask_telegram(config, lambda bot: ownership.claim(bot, redis))
        except RedisError as error:
            if errors.needs_a_person(error):
                raise


def bot(listen: Annotated[bool, typer.Option(hidden=True)] = False) -> None:
    """Talk to Telegram: fetch updates, handle them and send what is owed."""
    from telegram.error import InvalidToken

    from tgbot.client import Client
    from tgbot.service import Timing, serve
    from tgbot.updates.rate_limit import RateLimit
    from tgbot.updates.webhook import Webhook

    config = _begin()
    telegram = Client(config.token(), config.api_url())
    url, monitor = config.webhook_url(), config.metrics_address()
    webhook = Webhook(url, config.webhook_secret(), config.webhook_address()) if url else None
    address = config.webhook_address() if listen else None
    config.require_data()
    redis = config.connect()
    timing = Timing(rate_limit=RateLimit())
    gc.freeze()  # all is imported by now: sweeping it again and again would stall the taps

    async def until_a_signal() -> None:
        guard = config.guard(redis)
        serving = asyncio.create_task(
            serve(telegram, redis, timing, webhook, monitor, guard, address)
        )
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
        with suppress(asyncio.CancelledError):
            await serving

    try:
        asyncio.run(until_a_signal())
    except InvalidToken:
        raise OperatorError(WRONG_TOKEN) from None


def worker() -> None:
    """Close steps, send reminders and validate testaments when they fall due."""
    from workers.worker import work

    config = _begin()
    config.require_data()
    _sweep_seldom()
    work(config.guard(config.connect()), child("press"), child("rush"))


def rush() -> None:
    """Resolve deadlines beside a worker, which runs this when many fall due together."""
    from workers.rush import run

    _sweep_seldom()
    run(_begin().connect())


def _sweep_seldom() -> None:
    """Each game makes thousands of objects that go by themselves, and imports never go."""
    gc.freeze()
    gc.set_threshold(20_000)


def press() -> None:
    """Write the chronicles that are owed. A worker runs this when it needs to."""
    from workers.chronicle.worker import run

    with suppress(RedisError, KeyboardInterrupt):  # the worker reports both, and starts another
        run(_begin().connect())
