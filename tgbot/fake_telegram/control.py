"""The handle by which a test or a demo runs the stand-in. Any thread may use it."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Self

from tgbot.fake_telegram.calls import ApiCall, Failure, FaultPicker, PlannedFault
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.errors import ApiError
from tgbot.fake_telegram.server import Server
from tgbot.fake_telegram.spec import METHODS
from tgbot.fake_telegram.users import User
from tgbot.fake_telegram.world import BOT_ID, BOT_USERNAME, TOKEN, Value, World


class FakeTelegram:
    """`now` dates and ages messages, updates and taps. Flood limits and polls use real time."""

    token = TOKEN
    bot_id = BOT_ID
    bot_username = BOT_USERNAME

    def __init__(
        self,
        flood_limits: bool = True,
        privacy: bool = True,
        now: Callable[[], float] = time.time,
        port: int = 0,
    ) -> None:
        self._world = World(flood_limits=flood_limits, privacy=privacy, now=now)
        self._port = port
        self._server: Server | None = None

    def __enter__(self) -> Self:
        if self._server:
            raise RuntimeError("the stand-in is already running")
        self._server = Server(self._world, self._port)
        return self

    def __exit__(self, *exception: object) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    @property
    def url(self) -> str:
        if self._server is None:
            raise RuntimeError("the stand-in only listens inside its `with` block")
        return self._server.url

    @property
    def flood_limits(self) -> bool:
        return self._world.flood.enabled

    @flood_limits.setter
    def flood_limits(self, enabled: bool) -> None:
        self._world.flood.enabled = enabled

    @property
    def version(self) -> int:
        """Grows whenever anything may have changed."""
        return self._world.version

    @property
    def users(self) -> list[User]:
        with self._world.lock:
            return list(self._world.users.values())

    @property
    def chats(self) -> list[Chat]:
        with self._world.lock:
            # An upgraded group is filed under both of its ids.
            return list(dict.fromkeys(self._world.chats.values()))

    @property
    def calls(self) -> list[ApiCall]:
        with self._world.lock:
            return list(self._world.calls)

    @property
    def rejected(self) -> list[ApiCall]:
        return [call for call in self.calls if call.status != 200]

    @property
    def pending_updates(self) -> int:
        with self._world.lock:
            return len(self._world.updates.pending())

    @property
    def last_update_id(self) -> int:
        with self._world.lock:
            return self._world.updates.last_id

    @property
    def commands(self) -> dict[tuple[str, str], list[tuple[str, str]]]:
        """Menus by scope type and language. Of those set for single chats, the latest shows."""
        with self._world.lock:
            menus = self._world.menus.items()
            return {(menu.scope, menu.language): list(commands) for menu, commands in menus}

    @property
    def descriptions(self) -> dict[str, str]:
        with self._world.lock:
            return dict(self._world.descriptions)

    @property
    def short_descriptions(self) -> dict[str, str]:
        with self._world.lock:
            return dict(self._world.short_descriptions)

    def user(
        self,
        first_name: str,
        last_name: str | None = None,
        username: str | None = None,
        language_code: str | None = None,
    ) -> User:
        with self._world.change():
            return User(self._world, first_name, last_name, username, language_code)

    def group(
        self,
        title: str,
        owner: User,
        members: Iterable[User] = (),
        supergroup: bool = True,
        forum: bool = False,
    ) -> Chat:
        if forum and not supergroup:
            raise ValueError("only a supergroup can have topics")
        with self._world.change():
            kind = "supergroup" if supergroup else "group"
            return Chat(self._world, kind, title, owner, members, forum)

    def wait_for(self, predicate: Callable[[], Value | None], timeout: float = 10) -> Value:
        """Return the predicate's first truthy value, or raise TimeoutError."""
        return self._world.wait_for(predicate, timeout)

    def fail(
        self,
        method: str,
        status: int,
        description: str,
        times: int = 1,
        retry_after: int | None = None,
        chat: Chat | int | None = None,
        applied: bool = False,
    ) -> None:
        """Make the next calls fail; if `applied`, after taking effect, like a lost reply."""
        parameters = None if retry_after is None else {"retry_after": retry_after}
        error = ApiError(status, description, parameters)
        self.plan(method, PlannedFault(error, applied), times, chat)

    def plan(
        self, method: str, fault: PlannedFault, times: int = 1, chat: Chat | int | None = None
    ) -> None:
        """Like `fail`, for faults that are no refusal: a hang-up, a silence, a proxy's page."""
        if method not in METHODS:
            raise ValueError(f"the stand-in has no method {method!r}")
        with self._world.change():
            self._world.failures.append(Failure(method, fault, times, chat))

    def set_fault_picker(self, fault_picker: FaultPicker | None) -> None:
        """Let a function pick the faults of all calls that have none planned."""
        with self._world.change():
            self._world.fault_picker = fault_picker

    def repeat_update(self, update_id: int) -> None:
        """Deliver one of the recent updates again, even if it was confirmed."""
        with self._world.change():
            self._world.updates.repeat(update_id)

    @contextmanager
    def delaying_updates(self) -> Iterator[None]:
        """What people do in this block reaches the bot only after `release_updates`."""
        with self._world.change():
            self._world.updates.is_delaying = True
            try:
                yield
            finally:
                self._world.updates.is_delaying = False

    def release_updates(self) -> None:
        with self._world.change():
            self._world.updates.release()
