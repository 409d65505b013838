"""A client that keeps Telegram's answers, and lets none of its refusals be worked around."""

import asyncio
from collections.abc import Callable
from typing import Any

from telegram.error import RetryAfter, TelegramError

from tgbot.client import Client, seconds_to_wait

LONGEST_WAIT = 90
_MOST_WAITS = 3


class Failed(Exception):
    """No `TelegramError`, since the sender would try again, or send something plainer."""

    def __init__(self, method: str, error: TelegramError) -> None:
        super().__init__(f"{method} got “{error}”")
        self.error = error


class Recorder(Client):
    __slots__ = ("_answer", "_on_wait")

    def __init__(self, token: str, api_url: str, on_wait: Callable[[str, float], None]) -> None:
        super().__init__(token, api_url)
        self._answer: Any = None
        self._on_wait = on_wait

    @property
    def answer(self) -> Any:
        """To the latest call, as Telegram wrote it. None if none came."""
        return self._answer

    async def _post(self, endpoint: str, *arguments: Any, **options: Any) -> Any:
        self._answer, waits = None, 0
        while True:
            try:
                self._answer = await super()._post(endpoint, *arguments, **options)
                return self._answer
            except RetryAfter as error:
                seconds, waits = seconds_to_wait(error), waits + 1
                if seconds > LONGEST_WAIT or waits > _MOST_WAITS:
                    raise Failed(endpoint, error) from None
                self._on_wait(endpoint, seconds)
                await asyncio.sleep(seconds)
            except TelegramError as error:
                raise Failed(endpoint, error) from None
