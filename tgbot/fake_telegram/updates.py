"""The queue of updates that the bot has not yet confirmed."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from tgbot.fake_telegram.wire import Json

TAP_LIFETIME = 150
UPDATE_LIFETIME = 24 * 3600
QUIET_BEFORE_RENUMBERING = 7 * 24 * 3600
FIRST_UPDATE_ID = 900_000_001
RENUMBERING_STEP = 100_000
OFFSET_TOLERANCE = 10
REPEATABLE = 1000


@dataclass
class _Queued:
    id: int
    expires: float
    update: Json
    is_stray: bool = False  # out of its place, and not fetched yet: no offset confirms it


class UpdateQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self.last_id = 0
        self.allowed: list[str] = []
        self.is_delaying = False
        self._now = now
        self._recent: deque[_Queued] = deque(maxlen=REPEATABLE)
        self._delayed: list[_Queued] = []
        self._queued: list[_Queued] = []
        self._first_id = self._next_id = FIRST_UPDATE_ID
        self._last_time: float | None = None

    def push(self, kind: str, payload: Json) -> None:
        wanted = kind in self.allowed if self.allowed else kind != "chat_member"
        if not wanted:
            return
        now = self._now()
        if self._last_time is not None and now - self._last_time > QUIET_BEFORE_RENUMBERING:
            # Telegram draws the next id at random; a lower one is the case that breaks bots.
            self._first_id = self._next_id = self._first_id - RENUMBERING_STEP
        self.last_id, self._last_time = self._next_id, now
        self._next_id += 1
        expires = now + (TAP_LIFETIME if kind == "callback_query" else UPDATE_LIFETIME)
        update = {"update_id": self.last_id, kind: payload}
        self._recent.append(queued := _Queued(self.last_id, expires, update))
        (self._delayed if self.is_delaying else self._queued).append(queued)

    def repeat(self, update_id: int) -> None:
        self._add_strays([queued for queued in self._recent if queued.id == update_id])

    def release(self) -> None:
        self._add_strays(self._delayed)
        self._delayed = []

    def fetch(self, limit: int) -> list[Json]:
        self._drop_expired()
        for queued in self._queued[:limit]:
            queued.is_stray = False
        return [queued.update for queued in self._queued[:limit]]

    def pending(self) -> list[Json]:
        self._drop_expired()
        return [queued.update for queued in self._queued]

    def confirm(self, offset: int) -> None:
        self._drop_expired()
        if offset < 0:
            self._queued = self._queued[offset:]
        elif offset <= self._next_id + OFFSET_TOLERANCE:
            self._queued = [each for each in self._queued if each.id >= offset or each.is_stray]

    def remove(self, update_id: int) -> None:
        self._queued = [queued for queued in self._queued if queued.id != update_id]

    def clear(self) -> None:
        self._queued = []

    def _add_strays(self, strays: list[_Queued]) -> None:
        self._queued += [replace(queued, is_stray=True) for queued in strays]

    def _drop_expired(self) -> None:
        now = self._now()
        self._queued = [queued for queued in self._queued if now <= queued.expires]
