"""Staying under Telegram's flood limits. All times here are real, and monotonic."""

import asyncio
import math
import time
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass

_PACES_KEPT = 1000
_SHORT_WAIT = 2  # calls at the gate
_AFTER_A_VERDICT = 10  # seconds, for the board that follows it


@dataclass(frozen=True)
class Limits:
    """A little under Telegram's own, since calls do not arrive as evenly as they leave."""

    per_second: float = 28.5
    most_in_a_second: int = 30  # Telegram's own
    chat_interval: float = 1.05
    chat_burst: int = 3
    group_window: float = 61
    group_most: int = 20  # whether edits count is not known, so here they do
    group_ordinary: int = 15  # past these, only a verdict goes
    group_replies: int = 10
    touch_up_interval: float = 5
    talk_interval: float = 8  # between two messages of a busy room, whose lines gather meanwhile


UNLIMITED = Limits(
    per_second=1e9,
    most_in_a_second=10**9,
    chat_interval=0,
    group_window=0,
    touch_up_interval=0,
    talk_interval=0,
)


@dataclass
class _Call:
    """When it reached Telegram, less the shortest journey: a guess until it is answered."""

    time: float


class Gate:
    """Lets calls through one at a time, in their order. Only a few wait here: see `ChatQueue`."""

    def __init__(self, limits: Limits) -> None:
        self._interval = 1 / limits.per_second
        self._most = limits.most_in_a_second
        self._recent: list[_Call] = []
        self._fastest = math.inf
        self._waiting: deque[asyncio.Future[_Call]] = deque()
        self._next = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._moved = asyncio.Event()

    async def until_short(self) -> None:
        while len(self._waiting) >= _SHORT_WAIT:
            self._moved.clear()
            await self._moved.wait()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Calls that are held up on the way arrive together, so a slow one counts as a late one."""
        turn: asyncio.Future[_Call] = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        if self._timer is None:
            self._release()
        call = await turn
        yield
        now = time.monotonic()
        self._fastest = min(self._fastest, now - call.time)
        call.time = now - self._fastest

    def _opens_at(self, now: float) -> float:
        self._recent = [call for call in self._recent if call.time > now - 1]
        if len(self._recent) < self._most:
            return self._next
        return max(self._next, min(call.time for call in self._recent) + 1)

    def _release(self) -> None:
        self._timer = None
        while self._waiting and (now := time.monotonic()) >= (opens := self._opens_at(now)):
            turn = self._waiting.popleft()
            if not turn.done():
                self._recent.append(_Call(now))
                turn.set_result(self._recent[-1])
                # A timer always fires a little late: keep the interval, and never make one up.
                self._next = max(self._next, now - self._interval / 2) + self._interval
        if self._waiting:
            self._timer = asyncio.get_running_loop().call_later(opens - now, self._release)
        self._moved.set()


class ChatPace:
    def __init__(self, limits: Limits, is_group: bool) -> None:
        self._limits = limits
        self.is_group = is_group
        self._calls: deque[float] = deque(maxlen=limits.group_most)
        self._drained_at = 0.0  # when the chat may take a whole burst again
        self._replies: deque[float] = deque(maxlen=limits.group_replies)
        self._talk_drained_at: dict[Hashable, float] = {}
        self._verdict_at = -math.inf

    def wait(self) -> float:
        limits, now = self._limits, time.monotonic()
        ready = self._drained_at - (limits.chat_burst - 1) * limits.chat_interval
        if self.is_group and len(self._calls) == limits.group_most:
            ready = max(ready, self._calls[0] + limits.group_window)
        return max(0, ready - now)

    def _until_fewer(self, moments: deque[float], most: int) -> float:
        if len(moments) < most:
            return 0
        return max(0, moments[-most] + self._limits.group_window - time.monotonic())

    def ordinary_wait(self) -> float:
        """The end of a group's minute is kept for a verdict, and what comes with it."""
        if time.monotonic() < self._verdict_at + _AFTER_A_VERDICT:
            return 0
        return self._until_fewer(self._calls, self._limits.group_ordinary)

    def reply_wait(self) -> float:
        """However many people ask, half of a group's minute is left for its game."""
        crowded = self._until_fewer(self._calls, self._limits.group_ordinary)
        return max(crowded, self._until_fewer(self._replies, self._limits.group_replies))

    def touch_up_wait(self) -> float:
        """Boards and vote lines slow down as the minute fills, to leave room for a verdict."""
        limits = self._limits
        if not self._until_fewer(self._calls, int(limits.group_most * 0.4)):
            return 0
        spaced = self._calls[-1] + limits.touch_up_interval - time.monotonic()
        return max(spaced, self._until_fewer(self._calls, int(limits.group_most * 0.7)))

    def talk_wait(self, room: Hashable) -> float:
        """After a silence, a room's first two messages go at once."""
        drained_at = self._talk_drained_at.get(room, -math.inf)
        return max(0, drained_at - self._limits.talk_interval - time.monotonic())

    def count_talk(self, room: Hashable) -> None:
        now, interval = time.monotonic(), self._limits.talk_interval
        drained_at = max(self._talk_drained_at.get(room, now), now) + interval
        self._talk_drained_at[room] = min(drained_at, now + 2 * interval)

    def count_reply(self) -> None:
        self._replies.append(time.monotonic())

    def count_verdict(self) -> None:
        self._verdict_at = time.monotonic()

    def count(self) -> None:
        now = time.monotonic()
        self._calls.append(now)
        self._drained_at = max(self._drained_at, now) + self._limits.chat_interval

    def is_idle(self) -> bool:
        return not self._calls or self._calls[-1] < time.monotonic() - self._limits.group_window


class Paces:
    """The pace of each chat that has been written to lately."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._paces: dict[int, ChatPace] = {}
        self._room = _PACES_KEPT

    def of(self, chat: int) -> ChatPace:
        if chat not in self._paces:
            if len(self._paces) >= self._room:
                self._paces = {key: pace for key, pace in self._paces.items() if not pace.is_idle()}
                self._room = 2 * len(self._paces) + _PACES_KEPT
            self._paces[chat] = ChatPace(self._limits, is_group=chat < 0)
        return self._paces[chat]
