"""A tap on a button, and the bot's answer to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World

if TYPE_CHECKING:
    from tgbot.fake_telegram.users import User


class Tap:
    def __init__(self, world: World, user: User, message: Message, data: str | None) -> None:
        self.id = str(4_000_000_000_000_000_000 + next(world.serials))
        self.user = user
        self.message = message
        self.data = data
        self.time = world.now()
        self.text = ""
        self.alert = False
        self.url: str | None = None
        # A button without data is handled by the phone, so there is nothing to wait for.
        self.answered = data is None
        self._world = world

    def __repr__(self) -> str:
        answer = repr(self.text) if self.answered else "unanswered"
        return f"<Tap {self.data!r} by {self.user.first_name}: {answer}>"

    def wait(self, timeout: float = 10) -> Tap:
        try:
            self._world.wait_for(lambda: self.answered, timeout)
        except TimeoutError:
            raise TimeoutError(f"{self} after {timeout} s") from None
        return self

    def as_json(self) -> Json:
        message = self.message.as_json()
        if self.message.deleted:
            message = {"chat": message["chat"], "message_id": self.message.id, "date": 0}
        return {
            "id": self.id,
            "from": self.user.as_json(),
            "message": message,
            "chat_instance": str(self.message.chat_id),
            "data": self.data,
        }
