"""The record of the bot's calls, and the failures planned for the next ones."""

from collections.abc import Callable
from dataclasses import dataclass

from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.errors import ApiError
from tgbot.fake_telegram.wire import Json


@dataclass(frozen=True)
class ApiCall:
    method: str
    params: Json
    status: int
    error: str | None
    time: float
    applied: bool = True  # it took effect, whatever the bot was answered


@dataclass(frozen=True)
class PlannedFault:
    error: ApiError
    applied: bool = False  # the call takes effect first, and only its reply goes wrong


# Asked before each call, with its method.
FaultPicker = Callable[[str], PlannedFault | None]


@dataclass
class Failure:
    method: str
    fault: PlannedFault
    remaining: int
    chat: Chat | int | None

    def matches(self, method: str, parameters: Json) -> bool:
        if self.remaining <= 0 or method != self.method:
            return False
        chat_id = self.chat.id if isinstance(self.chat, Chat) else self.chat
        return chat_id is None or chat_id == parameters.get("chat_id")
