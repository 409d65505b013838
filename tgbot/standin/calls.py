"""The record of the bot's calls, and the failures planned for the next ones."""

from dataclasses import dataclass

from tgbot.standin.chats import Chat
from tgbot.standin.errors import ApiError
from tgbot.standin.wire import Json


@dataclass(frozen=True)
class Call:
    method: str
    params: Json
    status: int
    error: str | None
    time: float


@dataclass
class Failure:
    method: str
    error: ApiError
    remaining: int
    chat: Chat | int | None
    applied: bool

    def matches(self, method: str, parameters: Json) -> bool:
        if self.remaining <= 0 or method != self.method:
            return False
        chat_id = self.chat.id if isinstance(self.chat, Chat) else self.chat
        return chat_id is None or chat_id == parameters.get("chat_id")
