"""The routes of the demo's page."""

import asyncio
from importlib.resources import files
from pathlib import PurePath
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from tgbot.demo import page_state
from tgbot.demo.actions import GESTURES, chat_of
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
    def __init__(self, demo_loop: Loop, port: int) -> None:
        self._demo_loop = demo_loop
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}
        self._page = {f.name: f.read_bytes() for f in (files("tgbot.demo") / "page").iterdir()}

    def application(self) -> web.Application:
        # Base 64 makes a file a third larger.
        site = web.Application(middlewares=[self._guard], client_max_size=2 * LARGEST_DOWNLOAD)
        site.router.add_get("/words", self._words)
        site.router.add_get("/scene", self._scene)
        site.router.add_post("/gesture", self._gesture)
        site.router.add_get("/file/{seat}/{side:group|private}/{id:[0-9]{1,9}}", self._file)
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
        return web.json_response(page_state.words(self._demo_loop.demo.texts))

    async def _scene(self, request: web.Request) -> web.Response:
        """A long poll: it is answered once the scene may differ from the revision given."""
        user = self._person(request.query.get("seat") or str(self._demo_loop.demo.visitor.id))
        for _ in range(int(LONGEST_WAIT / LOOK_SECONDS)):
            if page_state.revision(self._demo_loop) != request.query.get("after"):
                break
            await asyncio.sleep(LOOK_SECONDS)
        return web.json_response(page_state.scene(self._demo_loop, user))

    async def _gesture(self, request: web.Request) -> web.Response:
        try:
            action = GESTURES.validate_json(await request.read())
        except ValidationError as error:
            raise web.HTTPBadRequest(text=error.errors()[0]["msg"]) from None
        demo_loop, user = self._demo_loop, self._person(str(action.seat))
        try:
            made = demo_loop.submit(lambda: action.make(demo_loop, user))
            return web.json_response(await asyncio.wrap_future(made))
        except (ValueError, TimeoutError):
            toast = demo_loop.demo.texts.plain("demo-refused", kind=action.kind)
            return web.json_response({"toast": toast, "refused": True})

    async def _file(self, request: web.Request) -> web.Response:
        route = request.match_info
        chat = chat_of(self._demo_loop, self._person(route["seat"]), route["side"])
        message = chat.find(int(route["id"]))
        if message is None or (data := message.file_data) is None:
            raise web.HTTPNotFound
        if message.media == "photo":
            kind = "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"
            return web.Response(body=data, content_type=kind)
        if "open" in request.query and (shown := page_state.type_shown(message)):
            return web.Response(body=data, content_type=shown, charset="utf-8", headers=_SANDBOX)
        disposition = f"attachment; filename*=UTF-8''{quote(message.file_name or '', safe='')}"
        return web.Response(
            body=data,
            content_type="application/octet-stream",
            headers={"Content-Disposition": disposition},
        )

    def _person(self, seat: str) -> User:
        for user in self._demo_loop.demo.people:
            if str(user.id) == seat:
                return user
        raise web.HTTPNotFound(text="No such seat.")
