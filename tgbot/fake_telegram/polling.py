"""getUpdates, the one method that waits. Everything here runs in the server's thread."""

import asyncio
import math
import time
from contextlib import suppress

from tgbot.fake_telegram.errors import conflict
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World

LONGEST_POLL = 50
MOST_UPDATES = 100
REPEAT_HELD = 3  # real seconds
REPEAT_CUT = 0.5


class Polling:
    def __init__(self, world: World) -> None:
        self._world = world
        # The event of the newest poll, which is the only one allowed to go on.
        self._newest = asyncio.Event()
        self._closed = False
        self._last_offset, self._last_start = 0, -math.inf

    def wake(self) -> None:
        self._newest.set()

    def close(self) -> None:
        self._closed = True
        self.wake()

    async def get_updates(self, parameters: Json) -> list[Json]:
        self._confirm(parameters)
        self.wake()
        woken = self._newest = asyncio.Event()
        limit, timeout = self._allowance(parameters)
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while not self._closed:
                    if updates := self._available(woken, limit):
                        return updates
                    await woken.wait()
                    woken.clear()
        return []

    def _allowance(self, parameters: Json) -> tuple[int, int]:
        """A poll that soon repeats the last one's offset waits longer, and may bring one update."""
        limit = min(max(parameters.get("limit", MOST_UPDATES), 1), MOST_UPDATES)
        timeout = min(parameters.get("timeout", 0), LONGEST_POLL)
        offset, now = parameters.get("offset", 0), time.monotonic()
        since = now - self._last_start if offset == self._last_offset else math.inf
        self._last_offset, self._last_start = offset, now
        return (
            1 if since < REPEAT_CUT else limit,
            max(timeout, REPEAT_HELD) if since < REPEAT_HELD else timeout,
        )

    def _confirm(self, parameters: Json) -> None:
        with self._world.change():
            if self._world.webhook:
                raise conflict(
                    "can't use getUpdates method while webhook is active; "
                    "use deleteWebhook to delete the webhook first"
                )
            updates = self._world.updates
            updates.allowed = parameters.get("allowed_updates", updates.allowed)
            updates.confirm(parameters.get("offset", 0))

    def _available(self, poll: asyncio.Event, limit: int) -> list[Json]:
        if poll is not self._newest:
            raise conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        with self._world.lock:
            if self._world.webhook:
                raise conflict("terminated by setWebhook request")
            return self._world.updates.fetch(limit)
