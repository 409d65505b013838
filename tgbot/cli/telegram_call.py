"""Asking Telegram something from a command that does not stay connected."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from tgbot.cli.config import WRONG_TOKEN, Config
from tgbot.runtime.errors import OperatorError, TemporaryError

T = TypeVar("T")


def ask_telegram(config: Config, question: Callable[[Bot], Awaitable[T]]) -> T:
    """The token is checked first."""
    from tgbot.client import Client

    async def ask() -> T:
        async with Client(config.token(), config.api_url()) as bot:
            return await question(bot)

    try:
        return asyncio.run(ask())
    except InvalidToken:
        raise OperatorError(WRONG_TOKEN) from None
    except TelegramError as error:
        raise TemporaryError(
            config.without_secrets(
                f"Telegram cannot be reached ({error}): check the network and TELEGRAM_API_URL."
            )
        ) from None
