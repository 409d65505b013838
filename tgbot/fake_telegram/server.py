"""The HTTP server, on the loopback interface and in a thread of its own."""

import asyncio
import socket
import threading
from concurrent.futures import Future
from contextlib import suppress

from aiohttp import web

from tgbot.fake_telegram.endpoint import Endpoint
from tgbot.fake_telegram.hooks import Hooks
from tgbot.fake_telegram.polling import Polling
from tgbot.fake_telegram.world import World

HOST = "127.0.0.1"


class Server:
    """Listens from its creation until `stop`."""

    def __init__(self, world: World, port: int) -> None:
        self._world = world
        self._socket = socket.create_server((HOST, port))
        self.url = f"http://{HOST}:{self._socket.getsockname()[1]}"
        self._started: Future[None] = Future()
        self._stopping: Future[None] = Future()
        self._thread = threading.Thread(target=self._run, name="stand-in", daemon=True)
        self._thread.start()
        self._started.result()

    def stop(self) -> None:
        self._stopping.set_result(None)
        self._thread.join()

    def _run(self) -> None:
        with self._socket:
            try:
                asyncio.run(self._serve())
            except Exception as error:
                if self._started.done():
                    raise
                self._started.set_exception(error)

    async def _serve(self) -> None:
        loop = asyncio.get_running_loop()
        polling, hooks = Polling(self._world), Hooks(self._world)
        endpoint = Endpoint(self._world, polling)
        application = web.Application()
        application.router.add_get("/file/bot{token}/{path:.*}", endpoint.download)
        application.router.add_route("*", "/{path:.*}", endpoint.handle)
        # A poll must end with its client, or a restarted bot would be counted as a second one.
        runner = web.AppRunner(
            application, access_log=None, handler_cancellation=True, shutdown_timeout=1
        )
        await runner.setup()
        await web.SockSite(runner, self._socket).start()

        def wake() -> None:
            loop.call_soon_threadsafe(polling.wake)
            if self._world.webhook:
                loop.call_soon_threadsafe(hooks.wake)

        delivering = asyncio.create_task(hooks.run())
        with self._world.lock:
            self._world.listeners.append(wake)
        self._started.set_result(None)
        await asyncio.wrap_future(self._stopping)
        with self._world.lock:
            self._world.listeners.remove(wake)
        delivering.cancel()
        with suppress(asyncio.CancelledError):
            await delivering
        polling.close()
        await runner.cleanup()
