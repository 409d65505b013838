"""Delivery to a webhook, one update at a time. Nothing is ever sent off this machine."""

import asyncio
from contextlib import suppress

import aiohttp

from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import WebhookSetting, World

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
ANSWER_SECONDS = 60
FIRST_DELAY = 0.1
LONGEST_DELAY = 60


class Hooks:
    def __init__(self, world: World) -> None:
        self._world = world
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        delay = FIRST_DELAY
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(ANSWER_SECONDS)) as client:
            while True:
                hook, update = await self._next()
                error = await _post(client, hook, update)
                with self._world.change():
                    if error is None:
                        self._world.updates.remove(update["update_id"])
                    else:
                        hook.last_error = int(self._world.now()), error
                if error is not None:
                    await self._rest(hook, delay)
                failing = error is not None and hook is self._world.webhook
                delay = min(2 * delay, LONGEST_DELAY) if failing else FIRST_DELAY

    async def _next(self) -> tuple[WebhookSetting, Json]:
        while True:
            self._woken.clear()
            with self._world.lock:
                hook = self._world.webhook
                if hook and hook.is_local and (pending := self._world.updates.pending()):
                    return hook, pending[0]
            await self._woken.wait()

    async def _rest(self, hook: WebhookSetting, seconds: float) -> None:
        """A new webhook is tried at once."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while hook is self._world.webhook:
                    await self._woken.wait()
                    self._woken.clear()


async def _post(client: aiohttp.ClientSession, hook: WebhookSetting, update: Json) -> str | None:
    """Return what went wrong, if anything did."""
    headers = {SECRET_HEADER: hook.secret} if hook.secret else {}
    try:
        async with client.post(
            hook.url, json=update, headers=headers, allow_redirects=False
        ) as response:
            if 200 <= response.status < 300:
                return None
            return f"Wrong response from the webhook: {response.status} {response.reason}"
    except TimeoutError:
        return "Read timeout expired"
    except aiohttp.ClientConnectorError:
        return "Connection refused"
    except aiohttp.ClientError:
        return "Connection reset by peer"
