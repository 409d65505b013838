"""What a handler asks of Telegram. It never waits: it is dropped, and run again with the answer."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from functools import partial
from itertools import repeat
from typing import Any, TypeVar

from telegram import Bot, ChatMember
from telegram.error import NetworkError, TelegramError

from tgbot.client import PERMANENT, retry

T = TypeVar("T")

LOOKUP_SECONDS = 5
DOWNLOAD_SECONDS = 8
_BETWEEN_TRIES = 0.5


class Postponed(Exception):
    """The update cannot be handled yet. It stays in the inbox, and nothing is written."""


class PostponedAlone(Postponed):
    """It waits for its sender's own file, so nobody else's update waits behind it."""


class Lookups:
    def __init__(self, bot: Bot, on_return: Callable[[], None]) -> None:
        self._bot = bot
        self._on_return = on_return
        # By the chat and the person that they concern, then by what they ask.
        self._lookups: dict[tuple[int, ...], dict[str, asyncio.Task[Any]]] = {}

    def membership(self, chat: int, user: int) -> ChatMember | None:
        ask = partial(self._bot.get_chat_member, chat, user)
        return self._result((chat, user), "member", partial(_insist, ask, LOOKUP_SECONDS))

    def download(self, user: int, file_id: str) -> bytes | None:
        async def fetch() -> bytes:
            file = await self._bot.get_file(file_id)
            content = bytes(await file.download_as_bytearray())
            if file.file_size not in (None, len(content)):
                raise NetworkError("what came is not the file")
            return content

        fetching = partial(_insist, fetch, DOWNLOAD_SECONDS)
        return self._result((user,), file_id, fetching, PostponedAlone)

    def in_thread(self, user: int, name: str, task: Callable[[], T]) -> T:
        """Raises what the task raised."""
        return self._result((user,), name, partial(asyncio.to_thread, task), PostponedAlone)

    def keep_only(self, waiting: set[Hashable]) -> None:
        """An answer serves the updates that waited for it, and no later ones."""
        for subjects in [each for each in self._lookups if waiting.isdisjoint(each)]:
            for lookup in self._lookups.pop(subjects).values():
                lookup.cancel()

    def _result(
        self,
        subjects: tuple[int, ...],
        name: str,
        run: Callable[[], Coroutine[Any, Any, T]],
        meanwhile: type[Postponed] = Postponed,
    ) -> T:
        lookups = self._lookups.setdefault(subjects, {})
        if name not in lookups:
            lookups[name] = asyncio.create_task(run())
            lookups[name].add_done_callback(lambda _: self._on_return())
        if not lookups[name].done():
            raise meanwhile
        result: T = lookups[name].result()
        return result


async def _insist(ask: Callable[[], Awaitable[T]], seconds: float) -> T | None:
    """None when Telegram does not say in time."""
    try:
        async with asyncio.timeout(seconds):
            return await retry(ask, repeat(_BETWEEN_TRIES), final=PERMANENT)
    except (TelegramError, TimeoutError):
        return None
