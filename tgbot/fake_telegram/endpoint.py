"""Turns an HTTP request into a Bot API call, and records how it went."""

import asyncio
import re

from aiohttp import web

from tgbot.fake_telegram import spec
from tgbot.fake_telegram.calls import ApiCall, PlannedFault
from tgbot.fake_telegram.errors import ApiError, NoReply, ProxyPage, bad_request
from tgbot.fake_telegram.media import LARGEST_UPLOAD, MEGABYTE, Upload
from tgbot.fake_telegram.methods import HANDLERS
from tgbot.fake_telegram.polling import Polling
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import TOKEN, World

LARGEST_REQUEST = LARGEST_UPLOAD + MEGABYTE

_PATH = re.compile(r"/bot([0-9]+:[\w-]+)/([^/]+)")
# Telegram ignores the case of method names.
_METHODS = {name.lower(): name for name in spec.METHODS}


class Endpoint:
    def __init__(self, world: World, polling: Polling) -> None:
        self._world = world
        self._polling = polling

    async def handle(self, request: web.Request) -> web.Response:
        name = request.path.rpartition("/")[2]
        method = _METHODS.get(name.lower(), name)
        parameters: Json = {}
        fault = None
        try:
            _check_route(request.path, method)
            parameters = spec.read_parameters(method, await _received(request))
            spec.check_parameters(method, parameters)
            fault = self._fault(method, parameters)
            result = await self._call(method, parameters, fault)
        except ApiError as error:
            applied = bool(fault and fault.applied and error is fault.error)
            self._record(method, parameters, error.status, error.description, applied)
            return await _refusal(request, error)
        return web.json_response({"ok": True, "result": result})

    async def download(self, request: web.Request) -> web.Response:
        with self._world.lock:
            data = self._world.downloads.get(request.match_info["path"])
        if data is None or request.match_info["token"] != TOKEN:
            return web.json_response(ApiError(404, "Not Found").as_json(), status=404)
        return web.Response(body=data, content_type="application/octet-stream")

    async def _call(self, method: str, parameters: Json, fault: PlannedFault | None) -> object:
        if fault and not fault.applied:
            raise fault.error.with_traceback(None)
        polled = await self._polling.get_updates(parameters) if method == "getUpdates" else None
        # One hold of the lock, so that whoever sees the effect of a call also finds its record.
        with self._world.change():
            result = HANDLERS[method](self._world, parameters) if polled is None else polled
            if fault:
                raise fault.error.with_traceback(None)
            self._record(method, parameters, 200, None, True)
        return result

    def _fault(self, method: str, parameters: Json) -> PlannedFault | None:
        with self._world.lock:
            for failure in self._world.failures:
                if failure.matches(method, parameters):
                    failure.remaining -= 1
                    return failure.fault
            return self._world.fault_picker(method) if self._world.fault_picker else None

    def _record(
        self, method: str, parameters: Json, status: int, error: str | None, applied: bool
    ) -> None:
        with self._world.change():
            call = ApiCall(method, parameters, status, error, self._world.now(), applied)
            self._world.calls.append(call)


async def _refusal(request: web.Request, error: ApiError) -> web.Response:
    if isinstance(error, NoReply):
        await asyncio.sleep(error.seconds)
        if request.transport:
            request.transport.abort()
        return web.Response()
    if isinstance(error, ProxyPage):
        return web.Response(text=error.description, status=error.status, content_type="text/html")
    retry_after = (error.parameters or {}).get("retry_after")
    headers = None if retry_after is None else {"Retry-After": str(retry_after)}
    return web.json_response(error.as_json(), status=error.status, headers=headers)


def _check_route(path: str, method: str) -> None:
    route = _PATH.fullmatch(path)
    if route and route[1] != TOKEN:
        raise ApiError(401, "Unauthorized")
    if route is None or method not in spec.METHODS:
        raise ApiError(404, "Not Found")


async def _received(request: web.Request) -> Json:
    if request.content_type == "multipart/form-data":
        request = request.clone(client_max_size=LARGEST_REQUEST)
    try:
        if request.content_type != "application/json":
            body = {name: _field(value) for name, value in (await request.post()).items()}
        else:
            body = await request.json() if await request.read() else {}
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large") from None
    except (ValueError, LookupError):
        raise bad_request("can't parse the request body") from None
    if not isinstance(body, dict):
        raise bad_request("the request body must be a JSON object")
    return {**request.query, **body}


def _field(value: object) -> object:
    if not isinstance(value, web.FileField):
        return value
    with value.file as content:
        return Upload(value.filename, content.read())
