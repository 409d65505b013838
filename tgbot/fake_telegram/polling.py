"""getUpdates, the one method that waits. Everything here runs in the server's thread."""

import asyncio
from contextlib import suppress

from tgbot.fake_telegram.errors import conflict
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World

LONGEST_POLL = 50
MOST_UPDATES = 100


class Polling:
    def __init__(self, world: World) -> None:
        self._world = world
        # The event of the newest poll, which is the only one allowed to go on.
        self._newest = asyncio.Event()
        self._closed = False

    def wake(self) -> None:
        self._newest.set()

    def close(self) -> None:
        self._closed = True
        self.wake()

    async def get_updates(self, parameters: Json) -> list[Json]:
        self._confirm(parameters)
        self.wake()
        woken = self._newest = asyncio.Event()
        limit = min(max(parameters.get("limit", MOST_UPDATES), 1), MOST_UPDATES)
        with suppress(TimeoutError):
            async with asyncio.timeout(min(parameters.get("timeout", 0), LONGEST_POLL)):
                while not self._closed:
                    if updates := self._available(woken, limit):
                        return updates
                    await woken.wait()
                    woken.clear()
        return []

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
