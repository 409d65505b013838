"""A network's delay on loopback: a relay, in a process of its own, that holds back every byte."""

import asyncio
import select
import selectors
import socket
import subprocess
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

HOST = "127.0.0.1"


@dataclass(frozen=True)
class Delays:
    """Round trips, in seconds."""

    telegram: float = 0.125
    redis: float = 0.005


NO_DELAYS = Delays(0, 0)


@contextmanager
def delayed(url: str, round_trip: float) -> Iterator[str]:
    """Yield an address of the same server, half of `round_trip` seconds away in each direction.

    `url` is the stand-in's or a local Redis's. The server may restart meanwhile: a connection
    ends on one side when it ends on the other.
    """
    server = urlsplit(url)
    if server.scheme != "unix" and server.hostname != HOST:
        raise ValueError(f"only a Unix socket or a server on {HOST} can be delayed")
    if not round_trip:
        yield url
        return
    with socket.create_server((HOST, 0), backlog=1024) as door:
        command = [sys.executable, "-I", __file__, str(door.fileno()), url, str(round_trip / 2)]
        scheme, path = ("redis", "") if server.scheme == "unix" else (server.scheme, server.path)
        near = server._replace(scheme=scheme, netloc=f"{HOST}:{door.getsockname()[1]}", path=path)
        # It ends when its input is closed, and so never outlives this process.
        with subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=[door.fileno()],
            start_new_session=True,
        ) as relay:
            try:
                if not (relay.stdout and relay.stdout.readline()):
                    raise RuntimeError("the relay did not start")
                yield near.geturl()
            finally:
                relay.terminate()


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay: float) -> None:
    """What was sent before a hang-up still arrives, and in order."""
    loop, on_the_way = asyncio.get_running_loop(), deque[bytes]()

    def arrive() -> None:
        data = on_the_way.popleft()
        if not writer.is_closing():
            writer.write(data)

    with suppress(OSError):
        while data := await reader.read(1 << 18):
            on_the_way.append(data)
            loop.call_later(delay, arrive)
    await asyncio.sleep(delay)
    writer.close()


async def _relay(door: socket.socket, url: str, delay: float) -> None:
    server = urlsplit(url)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            far_reader, far_writer = await (
                asyncio.open_unix_connection(server.path)
                if server.scheme == "unix"
                else asyncio.open_connection(HOST, server.port)
            )
        except OSError:
            writer.close()
        else:
            await asyncio.gather(
                _carry(reader, far_writer, delay), _carry(far_reader, writer, delay)
            )

    await asyncio.start_server(connect, sock=door, backlog=1024)
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)


class _ExactSelector(selectors.DefaultSelector):
    """epoll rounds each wait up to a millisecond, which would turn 5 ms into 6 or 7."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if timeout:
            select.select([self], [], [], timeout)
        return super().select(None if timeout is None else 0)


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(_ExactSelector())) as runner:
        runner.run(_relay(socket.socket(fileno=int(sys.argv[1])), sys.argv[2], float(sys.argv[3])))
