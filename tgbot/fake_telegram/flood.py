"""Flood limits. Only accepted calls count, so waiting as told is always enough."""

import math
import time
from collections import defaultdict, deque
from collections.abc import Callable

from tgbot.fake_telegram.errors import too_many_requests

GROUP_MESSAGES_PER_MINUTE = 20
SENDS_PER_SECOND = 30
CHAT_BURST = 5


class _Window:
    def __init__(self, most: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=most)
        self._seconds = seconds

    def delay(self, now: float) -> float:
        full = len(self._times) == self._times.maxlen
        return self._times[0] + self._seconds - now if full else 0

    def count(self, now: float) -> None:
        self._times.append(now)


class _Burst:
    """One message a second, of which a few may be taken in advance."""

    def __init__(self) -> None:
        self._repaid_at = -math.inf

    def delay(self, now: float) -> float:
        return self._repaid_at - now - (CHAT_BURST - 1)

    def count(self, now: float) -> None:
        self._repaid_at = max(self._repaid_at, now) + 1


class FloodLimits:
    def __init__(self, enabled: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self.enabled = enabled
        self._clock = clock
        self._sends = _Window(SENDS_PER_SECOND, 1)
        self._chats: dict[int, _Burst] = defaultdict(_Burst)
        self._groups: dict[int, _Window] = defaultdict(
            lambda: _Window(GROUP_MESSAGES_PER_MINUTE, 60)
        )

    def admit(self, chat_id: int, *, edit: bool = False) -> None:
        if not self.enabled:
            return
        limits: list[_Window | _Burst] = [self._chats[chat_id]]
        if chat_id < 0:
            limits.append(self._groups[chat_id])
        if not edit:
            limits.append(self._sends)
        now = self._clock()
        # Rounding keeps floating-point dust from refusing the last message of a burst.
        delay = round(max(limit.delay(now) for limit in limits), 6)
        if delay > 0:
            raise too_many_requests(math.ceil(delay))
        for limit in limits:
            limit.count(now)
