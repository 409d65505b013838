"""python-telegram-bot's client, over aiohttp: a call takes a third of the time it does on httpx."""

import asyncio
import json
import urllib.request
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from datetime import timedelta
from http import HTTPStatus
from itertools import accumulate, repeat
from typing import Any, TypeVar
from urllib.parse import urlsplit

import aiohttp
import httpx
from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)
from telegram.request import BaseRequest, RequestData

T = TypeVar("T")

CONNECT_SECONDS = 5
READ_SECONDS = 15
UPLOAD_SECONDS = 120
HELD_SECONDS = 3  # how long Telegram may hold a poll, however short it was asked to be
CONNECTIONS = 500  # enough that no answer to a tap waits for messages that hang
CONFIRMING_WAITS = (0.5, 1, 2)
PERMANENT = (BadRequest, ChatMigrated, Forbidden, InvalidToken)  # to try again changes nothing
_TOO_LARGE = 413


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def back_off(first: float, longest: float) -> Iterator[float]:
    return accumulate(repeat(first), lambda wait, _: min(2 * wait, longest))


async def retry(
    call: Callable[[], Awaitable[T]],
    waits: Iterable[float],
    on_error: Callable[[TelegramError], None] = lambda _: None,
    final: tuple[type[TelegramError], ...] = (InvalidToken,),
) -> T:
    """Try again after each of `waits`. When Telegram names the wait, it uses none of them."""
    left = iter(waits)
    while True:
        try:
            return await call()
        except final:
            raise
        except TelegramError as error:
            wait = seconds_to_wait(error) if isinstance(error, RetryAfter) else next(left, None)
            if wait is None:
                raise
            on_error(error)
            await asyncio.sleep(wait)


class ForeignAnswer(NetworkError):
    """A proxy's, or that of a wrong address. Whatever its status, it refuses nothing for good."""

    __slots__ = ()


class Transport(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self.flood_refusals = 0
        self._server = urlsplit(api_url)
        # aiohttp would look for the proxy anew, in a thread, on every call.
        is_direct = urllib.request.proxy_bypass(self._server.netloc)
        self._proxy = None if is_direct else urllib.request.getproxies().get(self._server.scheme)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        # httpx brings certificates where Python finds none, as on macOS.
        trust = httpx.create_ssl_context() if self._server.scheme == "https" else True
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS, ssl=trust), proxy=self._proxy
        )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS
        if request_data and request_data.contains_files:
            seconds = UPLOAD_SECONDS
        timeout = aiohttp.ClientTimeout(seconds, sock_connect=CONNECT_SECONDS)
        body = _form(request_data) if request_data else None
        status, payload = await self._exchange(method, url, body, timeout)
        if method == "GET":  # a file
            if status != HTTPStatus.OK:
                raise NetworkError(f"a file was refused with HTTP {status}")
            return status, payload
        if not _is_from_telegram(status, payload):
            raise ForeignAnswer(f"HTTP {status} from something that is not Telegram's Bot API")
        if status == HTTPStatus.UNAUTHORIZED and not await self._is_token_refused(url):
            raise NetworkError("Telegram refused the token once, and then did not")
        self.flood_refusals += status == HTTPStatus.TOO_MANY_REQUESTS
        # To the library this one is a network fault, which would be tried again for ever.
        return HTTPStatus.BAD_REQUEST if status == _TOO_LARGE else status, payload

    async def _exchange(
        self, method: str, url: str, body: aiohttp.FormData | None, timeout: aiohttp.ClientTimeout
    ) -> tuple[int, bytes]:
        assert self._session, "the bot is not initialized"
        try:
            async with self._session.request(method, url, data=body, timeout=timeout) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(f"{type(error).__name__}: {error}") from None

    async def _is_token_refused(self, url: str) -> bool:
        """That stops the process for good, so one answer is not enough."""
        get_me, timeout = f"{url.rpartition('/')[0]}/getMe", aiohttp.ClientTimeout(READ_SECONDS)
        for wait in CONFIRMING_WAITS:
            await asyncio.sleep(wait)
            status, payload = await self._exchange("POST", get_me, None, timeout)
            if status != HTTPStatus.UNAUTHORIZED or not _is_from_telegram(status, payload):
                return False
        return True


def _is_from_telegram(status: int, payload: bytes) -> bool:
    """It answers 404 only to a malformed token or method, and Conseil sends neither."""
    try:
        answer = json.loads(payload)
        if status == HTTPStatus.OK:
            return answer["ok"] is True and "result" in answer
        is_refusal = answer["ok"] is False and isinstance(answer["description"], str)
        return is_refusal and answer["error_code"] == status != HTTPStatus.NOT_FOUND
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def _form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for name, (file_name, content, kind) in request.multipart_data.items():
        form.add_field(name, content, filename=file_name, content_type=kind)
    return form


class Client(Bot):
    __slots__ = ()

    def __init__(self, token: str, api_url: str) -> None:
        transport = Transport(api_url)
        super().__init__(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=transport,
            get_updates_request=transport,
        )

    @property
    def flood_refusals(self) -> int:
        assert isinstance(self.request, Transport)
        return self.request.flood_refusals

    async def raw_updates(
        self, offset: int | None, limit: int, wait: int, kinds: Sequence[str]
    ) -> list[dict[str, Any]]:
        """Unparsed, so that one which the library cannot read holds up none of the others."""
        asked = {"offset": offset, "limit": limit, "timeout": wait, "allowed_updates": list(kinds)}
        patience = max(wait, HELD_SECONDS) + 5
        updates: list[dict[str, Any]] = await self._post("getUpdates", asked, read_timeout=patience)
        return updates
