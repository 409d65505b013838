"""Everything the stand-in knows, behind the one lock that the server and its users share."""

from __future__ import annotations

import itertools
import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from tgbot.fake_telegram.flood import FloodLimits
from tgbot.fake_telegram.media import Attachment, Upload
from tgbot.fake_telegram.updates import UpdateQueue
from tgbot.fake_telegram.wire import Json

if TYPE_CHECKING:
    from tgbot.fake_telegram.calls import ApiCall, Failure, FaultPicker
    from tgbot.fake_telegram.chats import Chat
    from tgbot.fake_telegram.taps import Tap
    from tgbot.fake_telegram.users import User

BOT_ID = 7_000_000_001
BOT_USERNAME = "conseil_bot"
TOKEN = f"{BOT_ID}:stand-in"
# A predicate may also watch things that the stand-in is not told about.
RECHECK_SECONDS = 0.05

Value = TypeVar("Value")


class Menu(NamedTuple):
    scope: str
    language: str
    chat_id: int | None
    user_id: int | None


@dataclass
class WebhookSetting:
    url: str
    secret: str | None
    is_local: bool
    last_error: tuple[int, str] | None = None


def bot_json() -> Json:
    return {"id": BOT_ID, "is_bot": True, "first_name": "Conseil", "username": BOT_USERNAME}


class World:
    def __init__(self, *, flood_limits: bool, privacy: bool, now: Callable[[], float]) -> None:
        self.now = now
        self.privacy = privacy
        self.flood = FloodLimits(flood_limits)
        self.updates = UpdateQueue(now)
        self.serials = itertools.count(1)
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.taps: dict[str, Tap] = {}
        self.calls: list[ApiCall] = []
        self.failures: list[Failure] = []
        self.fault_picker: FaultPicker | None = None
        self.menus: dict[Menu, list[tuple[str, str]]] = {}
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}
        self.files: dict[str, Attachment] = {}
        self.downloads: dict[str, bytes] = {}  # by path, once getFile has named it
        self.webhook: WebhookSetting | None = None
        self.webhook_asked = -math.inf  # in real time
        self.lock = threading.Condition(threading.RLock())
        self.listeners: list[Callable[[], None]] = []
        self.version = 0

    @contextmanager
    def change(self) -> Iterator[None]:
        """Hold the lock, then wake whoever waits for something to happen."""
        with self.lock:
            try:
                yield
            finally:
                self.version += 1
                self.lock.notify_all()
                for listener in self.listeners:
                    listener()

    def wait_for(self, predicate: Callable[[], Value | None], timeout: float) -> Value:
        deadline = time.monotonic() + timeout
        while True:
            with self.lock:
                version = self.version
            # Outside the lock, since the predicate may wait for a bot that is calling the server.
            if value := predicate():
                return value
            remaining = deadline - time.monotonic()
            if remaining <= 0:
                raise TimeoutError(f"still waiting after {timeout} s")
            with self.lock:
                if version == self.version:
                    self.lock.wait(min(remaining, RECHECK_SECONDS))

    def attach(self, kind: str, file: Upload | None = None) -> Attachment:
        attachment = Attachment(kind, next(self.serials), file)
        self.files[attachment.file_id] = attachment
        return attachment

    def known_user(self, user_id: int) -> Json | None:
        user = self.users.get(user_id)
        return user.as_json() if user and user.known_to_bot else None
