"""Everything that the demo starts, and takes away again."""

import asyncio
import os
import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from core.store.connection import connect
from tgbot.demo.group import DemoGroup, FirstGame, opening_time
from tgbot.demo.loop import Loop
from tgbot.demo.site import Site
from tgbot.fake_telegram.harness import Harness
from tgbot.fake_telegram.server import HOST
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.redis_server import OwnRedis
from tgbot.runtime.supervisor import one_interruption, supervise


def run_demo(
    first: FirstGame,
    language: str,
    port: int,
    worker: Sequence[str],
    on_ready: Callable[[str], None],
) -> int:
    """Run until a stop signal, and return the exit status. `on_ready` gets the page's address."""
    with one_interruption() as disarm, ExitStack() as stack:
        listener = stack.enter_context(_listen(port))
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="conseil-demo-")))
        server = stack.enter_context(OwnRedis(folder))
        redis = stack.enter_context(closing(connect(server.url)))
        harness = Harness(redis, opening_time(first.settings))
        harness.awaits_chronicles = False  # the page shows them whenever they come
        stack.callback(harness.stop_bot)  # a Ctrl-C may come while the harness starts
        stack.enter_context(harness)
        group = DemoGroup(harness, first.settings, language, first.seats)
        group.open_signup(first.file)
        loop = stack.enter_context(closing(Loop(group)))
        on_ready(stack.enter_context(serving(loop, listener)))
        # The drawing library would otherwise leave its cache in the visitor's home.
        own = {"CONSEIL_DATA_DIR": str(folder), "MPLCONFIGDIR": str(folder / "drawing")}
        environment = {**os.environ, **own, "REDIS_URL": server.url}
        try:
            return supervise({"worker": worker}, environment, server.ensure_running)
        finally:
            disarm()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise OperatorError(
            f"Cannot listen on port {port} ({os.strerror(error.errno or 0)}): "
            "give another with --port, or none."
        ) from None


@contextmanager
def serving(loop: Loop, listener: socket.socket) -> Iterator[str]:
    """Serve the page from a thread of its own, and yield its address."""
    port = listener.getsockname()[1]
    site = Site(loop, port).application()
    runner = web.AppRunner(site, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    with closing(asyncio.new_event_loop()) as event_loop:
        event_loop.run_until_complete(runner.setup())
        event_loop.run_until_complete(web.SockSite(runner, listener).start())
        thread = threading.Thread(target=event_loop.run_forever, name="page", daemon=True)
        thread.start()
        try:
            yield f"http://{HOST}:{port}/"
        finally:
            asyncio.run_coroutine_threadsafe(runner.cleanup(), event_loop).result()
            event_loop.call_soon_threadsafe(event_loop.stop)
            thread.join()
