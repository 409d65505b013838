"""What the page may ask for. Each action is performed on the loop's thread."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, TypeAdapter

from tgbot.demo.loop import ClockMode, Loop
from tgbot.fake_telegram.links import leads_to_bot
from tgbot.fake_telegram.media import Upload
from tgbot.fake_telegram.messages import Message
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
    kind: Literal["document", "photo", "animation"] = "document"


class SayAction(_Action):
    kind: Literal["say"]
    chat: ChatKind
    text: str
    reply_to: int | None = None
    file: File | None = None

    def perform(self, loop: Loop, user: User) -> Json:
        chat = loop.group.chat_of(user, self.chat)
        reply_to = chat.find(self.reply_to) if self.reply_to else None
        if self.file is None:
            user.say(chat, self.text, reply_to)
        elif self.file.kind == "document":
            user.send_document(chat, self.file.name, self.file.data, self.text, reply_to)
        else:
            upload = Upload(self.file.name, self.file.data)
            user.send_media(chat, self.file.kind, self.text, reply_to, file=upload)
        return {}


class _MessageAction(_Action):
    chat: ChatKind
    message: int

    def target(self, loop: Loop, user: User) -> Message:
        if (message := loop.group.chat_of(user, self.chat).find(self.message)) is None:
            raise ValueError(f"message {self.message} is gone")
        return message


class EditAction(_MessageAction):
    kind: Literal["edit"]
    text: str

    def perform(self, loop: Loop, user: User) -> Json:
        if (message := self.target(loop, user)).text != self.text.strip():
            user.edit(message, self.text)
        return {}


class ReactAction(_MessageAction):
    kind: Literal["react"]
    emoji: str = Field(min_length=1, max_length=8)

    def perform(self, loop: Loop, user: User) -> Json:
        user.react(self.target(loop, user), self.emoji)
        return {}


class TapAction(_MessageAction):
    kind: Literal["tap"]
    data: str

    def perform(self, loop: Loop, user: User) -> Json:
        message = self.target(loop, user)
        if not (buttons := [each for each in message.buttons if each.data == self.data]):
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


Action = SayAction | EditAction | ReactAction | TapAction | FollowAction | ClockAction
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="kind")])
