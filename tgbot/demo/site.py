"""The routes of the demo's page."""

import asyncio
from importlib.resources import files
from pathlib import PurePath
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from tgbot.demo import page_state
from tgbot.demo.actions import ACTIONS
from tgbot.demo.loop import Loop
from tgbot.fake_telegram.media import LARGEST_DOWNLOAD
from tgbot.fake_telegram.users import User

LONGEST_WAIT = 20
LOOK_SECONDS = 0.04

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# A file that is opened gets an origin of its own, runs no script and loads nothing.
_SANDBOX = {
    "Content-Security-Policy": (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
    )
}


class Site:
    def __init__(self, loop: Loop, port: int) -> None:
        self._loop = loop
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}
        self._page = {f.name: f.read_bytes() for f in (files("tgbot.demo") / "page").iterdir()}

    def application(self) -> web.Application:
        # Base 64 makes a file a third larger.
        site = web.Application(middlewares=[self._guard], client_max_size=2 * LARGEST_DOWNLOAD)
        site.router.add_get("/words", self._words)
        site.router.add_get("/state", self._state)
        site.router.add_post("/action", self._action)
        site.router.add_get("/file/{seat}/{kind:group|private}/{id:[0-9]{1,9}}", self._file)
        site.router.add_get("/{name:[^/]*}", self._asset)
        return site

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Any page open in the visitor's browser can send requests to this address."""
        host = request.headers.get("Host")
        own = f"http://{host}"
        if host not in self._hosts or request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden(text="The demo only answers its own page.")
        response = await handler(request)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    async def _asset(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._page or (kind := _TYPES.get(PurePath(name).suffix)) is None:
            raise web.HTTPNotFound
        return web.Response(body=self._page[name], content_type=kind, charset="utf-8")

    async def _words(self, request: web.Request) -> web.Response:
        return web.json_response(page_state.words(self._loop.group.texts))

    async def _state(self, request: web.Request) -> web.Response:
        """A long poll: it is answered once the state may differ from the revision given."""
        user = self._person(request.query.get("seat") or str(self._loop.group.visitor.id))
        for _ in range(int(LONGEST_WAIT / LOOK_SECONDS)):
            if page_state.revision(self._loop) != request.query.get("after"):
                break
            await asyncio.sleep(LOOK_SECONDS)
        return web.json_response(page_state.snapshot(self._loop, user))

    async def _action(self, request: web.Request) -> web.Response:
        try:
            action = ACTIONS.validate_json(await request.read())
        except ValidationError as error:
            raise web.HTTPBadRequest(text=error.errors()[0]["msg"]) from None
        loop, user = self._loop, self._person(str(action.seat))
        try:
            done = loop.submit(lambda: action.perform(loop, user))
            return web.json_response(await asyncio.wrap_future(done))
        except (ValueError, TimeoutError):
            toast = loop.group.texts.plain("demo-refused", kind=action.kind)
            return web.json_response({"toast": toast, "refused": True})

    async def _file(self, request: web.Request) -> web.Response:
        route = request.match_info
        chat = self._loop.group.chat_of(self._person(route["seat"]), route["kind"])
        message = chat.find(int(route["id"]))
        if message is None or (data := message.file_data) is None:
            raise web.HTTPNotFound
        if message.media == "photo":
            kind = "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"
            return web.Response(body=data, content_type=kind)
        if message.media == "animation":
            return web.Response(body=data, content_type="image/gif")
        if "open" in request.query and (shown := page_state.type_shown(message)):
            return web.Response(body=data, content_type=shown, charset="utf-8", headers=_SANDBOX)
        disposition = f"attachment; filename*=UTF-8''{quote(message.file_name or '', safe='')}"
        # Bytes go as application/octet-stream, which a browser saves and never opens.
        return web.Response(body=data, headers={"Content-Disposition": disposition})

    def _person(self, seat: str) -> User:
        for user in self._loop.group.people:
            if str(user.id) == seat:
                return user
        raise web.HTTPNotFound(text="No such seat.")
