"""With a webhook, the time up to which every update has arrived.

Telegram says how many updates it has yet to deliver. None at some moment: all earlier ones have
arrived. A busy bot may never see none, but ids are consecutive: what existed at that moment has
an id no higher than the highest that has arrived plus the number pending.
"""

from collections import deque

_REMEMBERED = 100


class WebhookWatermark:
    def __init__(self) -> None:
        self._whole: int | None = None  # no id up to this one is missing
        self._ahead: set[int] = set()  # the other ids that have arrived
        self._counts: deque[tuple[float, int]] = deque(maxlen=_REMEMBERED)  # time, highest id

    def note(self, arrived: int) -> None:
        self._ahead.add(arrived)

    def latest(self) -> int | None:
        return max(self._ahead, default=self._whole)

    def heard(self, asked: float, latest: int | None, pending: int) -> float | None:
        """`latest` is from before Telegram was asked; what arrived since must have been noted."""
        if not pending:
            self._counts.clear()
            self._whole = latest
            self._ahead = {each for each in self._ahead if latest is None or each > latest}
            return asked
        if self._whole is None:
            return None
        # After a quiet week, ids start anywhere: only an empty queue says where they stand.
        if min(self._ahead, default=self._whole) < self._whole:
            return None
        self._counts.append((asked, max(self._ahead, default=self._whole) + pending))
        while self._whole + 1 in self._ahead:
            self._whole += 1
            self._ahead.remove(self._whole)
        heard = None
        while self._counts and self._counts[0][1] <= self._whole:
            heard = self._counts.popleft()[0]
        return heard
