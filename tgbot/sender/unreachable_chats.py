"""What a chat that cannot be written to means for its games, and when to try it again."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from redis import Redis

from core.engine.time.calendar import HOUR
from core.store import stalled_chats
from core.store.formats import StoredDataError
from core.store.unit_of_work import UnitOfWork, transact
from core.table import bot_removal, outages
from core.table.loaded_game import LoadedGame
from locales.catalog import DEFAULT_LANGUAGE
from locales.translator import Translator

SHUT_FOR_AT_MOST = 90 * 24 * HOUR  # as long as a finished game is kept
_LONGEST_AT_FIRST = 30
_WEEK = 7 * 24 * HOUR


def _games_of(work: UnitOfWork, chat: int) -> list[LoadedGame]:
    if chat > 0:
        return work.tables_of(chat)
    with suppress(StoredDataError):
        return list(filter(None, [work.latest_in(chat)]))
    return []


class UnreachableChats:
    def __init__(self, redis: Redis, clock: Callable[[], float]) -> None:
        self._redis = redis
        self._clock = clock
        self._tries: dict[int, int] = {}

    def audience(self, chat: int) -> tuple[Translator, int | None]:
        work = UnitOfWork(self._redis, self._clock())
        table = next((loaded.table for loaded in reversed(_games_of(work, chat))), None)
        of_game = table and table.language
        if chat > 0:
            return Translator(work.person(chat).language or of_game or DEFAULT_LANGUAGE), None
        language = of_game or work.group(chat).language or DEFAULT_LANGUAGE
        return Translator(language), table.thread if table else None

    def next_wait(self, chat: int, since: float, is_shut: bool) -> float:
        """Telegram does not say when a mute ends, so a shut chat is tried often for a week."""
        self._tries[chat] = tries = self._tries.get(chat, 0) + 1
        age = self._clock() - since
        if is_shut and age < _WEEK:
            age = 0
        return max(min(2 ** min(tries, 8), _LONGEST_AT_FIRST), min(age / 60, HOUR))

    def reset_wait(self, chat: int) -> None:
        self._tries.pop(chat, None)

    def stall(self, chat: int) -> None:
        stalled_chats.note(self._redis, chat, self._clock())

    def end_stall(self, chat: int) -> None:
        if (since := stalled_chats.among(self._redis, [chat]).get(chat)) is not None:
            self._for_games(chat, partial(outages.make_up_for_stall, chat=chat, began=since))
            stalled_chats.clear(self._redis, chat)

    def left_group(self, chat: int) -> None:
        self._for_games(chat, partial(bot_removal.begin, is_certain=False))

    def reached_group(self, chat: int) -> None:
        self._for_games(chat, bot_removal.end)

    def _for_games(self, chat: int, action: Callable[[LoadedGame], None]) -> None:
        def each(work: UnitOfWork) -> None:
            for loaded in _games_of(work, chat):
                action(loaded)

        transact(self._redis, self._clock(), each)
