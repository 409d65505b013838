"""What the page may ask for. Each gesture is made on the director's thread."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, TypeAdapter

from tgbot.demo.loop import Loop, Motion
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.links import leads_to_bot
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.users import User
from tgbot.fake_telegram.wire import Json

Side = Literal["group", "private"]


class _Gesture(BaseModel):
    """What no phone would allow raises ValueError, as it does in the stand-in."""

    model_config = ConfigDict(extra="forbid")

    seat: int


class File(BaseModel):
    name: str = Field(max_length=255)
    data: Base64Bytes


class SayAction(_Gesture):
    kind: Literal["say"]
    chat: Side
    text: str
    reply_to: int | None = None
    file: File | None = None

    def make(self, demo_loop: Loop, user: User) -> Json:
        chat = chat_of(demo_loop, user, self.chat)
        reply_to = chat.find(self.reply_to) if self.reply_to else None
        if self.file:
            user.send_document(chat, self.file.name, self.file.data, self.text, reply_to)
        else:
            user.say(chat, self.text, reply_to)
        return {}


class TapAction(_Gesture):
    kind: Literal["tap"]
    chat: Side
    message: int
    data: str

    def make(self, demo_loop: Loop, user: User) -> Json:
        message = _message(chat_of(demo_loop, user, self.chat), self.message)
        button = next((each for each in message.buttons if each.data == self.data), None)
        if button is None:
            raise ValueError(f"{message} no longer has this button")
        tap = user.tap(message, button).wait()
        return {"toast": tap.text, "alert": tap.alert, "opened": bool(tap.url)}


class FollowAction(_Gesture):
    kind: Literal["follow"]
    url: str

    def make(self, demo_loop: Loop, user: User) -> Json:
        if not leads_to_bot(self.url):
            raise ValueError(f"{self.url} leads out of the demo")
        user.open_link(self.url)
        return {"opened": True}


class ClockAction(_Gesture):
    kind: Literal["clock"]
    motion: Motion

    def make(self, demo_loop: Loop, user: User) -> Json:
        demo_loop.set_motion(self.motion, user)
        return {}


Gesture = SayAction | TapAction | FollowAction | ClockAction
GESTURES: TypeAdapter[Gesture] = TypeAdapter(Annotated[Gesture, Field(discriminator="kind")])


def chat_of(demo_loop: Loop, user: User, side: str) -> Chat:
    return demo_loop.demo.group if side == "group" else user.private


def _message(chat: Chat, message_id: int) -> Message:
    if (message := chat.find(message_id)) is None:
        raise ValueError(f"no message {message_id} in {chat}")
    return message
