"""Telling when another program that has been taking this bot's updates has stopped."""

import time

# Real seconds. Libraries wait longer after each conflict, so the wait here follows theirs.
SHORTEST_QUIET = 8
LONGEST_QUIET = 120


class OtherPoller:
    def __init__(self) -> None:
        self._seen: float | None = None
        self._quiet: float = SHORTEST_QUIET

    def note(self) -> None:
        now = time.monotonic()
        if self._seen is None or now - self._seen > 2 * LONGEST_QUIET:
            self._quiet = SHORTEST_QUIET
        else:
            self._quiet = min(max(self._quiet, 2 * (now - self._seen)), LONGEST_QUIET)
        self._seen = now

    @property
    def has_stopped(self) -> bool:
        return self._seen is None or time.monotonic() - self._seen > self._quiet
