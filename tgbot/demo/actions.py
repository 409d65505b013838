"""What the page may ask for. Each action is performed on the loop's thread."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, TypeAdapter

from tgbot.demo.loop import ClockMode, Loop
from tgbot.fake_telegram.links import leads_to_bot
from tgbot.fake_telegram.users import User
from tgbot.fake_telegram.wire import Json

ChatKind = Literal["group", "private"]


class _Action(BaseModel):
    """What no phone would allow raises ValueError, as it does in the stand-in."""

    model_config = ConfigDict(extra="forbid")

    seat: int


class File(BaseModel):
    name: str = Field(max_length=255)
    data: Base64Bytes


class SayAction(_Action):
    kind: Literal["say"]
    chat: ChatKind
    text: str
    reply_to: int | None = None
    file: File | None = None

    def perform(self, loop: Loop, user: User) -> Json:
        chat = loop.group.chat_of(user, self.chat)
        reply_to = chat.find(self.reply_to) if self.reply_to else None
        if self.file:
            user.send_document(chat, self.file.name, self.file.data, self.text, reply_to)
        else:
            user.say(chat, self.text, reply_to)
        return {}


class TapAction(_Action):
    kind: Literal["tap"]
    chat: ChatKind
    message: int
    data: str

    def perform(self, loop: Loop, user: User) -> Json:
        message = loop.group.chat_of(user, self.chat).find(self.message)
        buttons = [each for each in message.buttons if each.data == self.data] if message else []
        if not (message and buttons):
            raise ValueError(f"message {self.message} no longer has this button")
        tap = user.tap(message, buttons[0]).wait()
        return {"toast": tap.text, "alert": tap.alert, "opened": bool(tap.url)}


class FollowAction(_Action):
    kind: Literal["follow"]
    url: str

    def perform(self, loop: Loop, user: User) -> Json:
        if not leads_to_bot(self.url):
            raise ValueError(f"{self.url} leads out of the demo")
        user.open_link(self.url)
        return {"opened": True}


class ClockAction(_Action):
    kind: Literal["clock"]
    mode: ClockMode

    def perform(self, loop: Loop, user: User) -> Json:
        loop.set_clock_mode(self.mode, user)
        return {}


Action = SayAction | TapAction | FollowAction | ClockAction
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="kind")])
