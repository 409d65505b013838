"""A message, as the people in its chat see it and as the bot receives it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tgbot.fake_telegram.keyboards import InlineButton, Keyboard
from tgbot.fake_telegram.media import Attachment
from tgbot.fake_telegram.texts import Text
from tgbot.fake_telegram.wire import Json, present
from tgbot.fake_telegram.world import bot_json

if TYPE_CHECKING:
    from tgbot.fake_telegram.chats import Chat
    from tgbot.fake_telegram.users import User


@dataclass(frozen=True)
class MessageContent:
    """What an edit replaces, in one piece so that no thread reads half an edit."""

    text: Text = field(default_factory=Text)
    keyboard: Keyboard = ()
    edits: int = field(default=0, compare=False)
    edit_date: int | None = field(default=None, compare=False)


@dataclass(eq=False, repr=False)
class Message:
    chat: Chat
    sender: User | None
    content: MessageContent = field(default_factory=MessageContent)
    attachment: Attachment | None = None
    reply_to: Message | None = None
    thread: int | None = None
    album: str = ""
    silent: bool = False
    protected: bool = False
    spoiler: bool = False  # its picture is blurred until it is tapped
    editable: bool = True
    # The Bot API fields that make this a service message.
    event: Json = field(default_factory=dict)
    # The Bot API fields that mark it as forwarded or hide its sender.
    origin: Json = field(default_factory=dict)
    reactions: list[str] = field(default_factory=list)  # the bot's
    user_reactions: dict[int, str] = field(default_factory=dict)
    deleted: bool = False
    # The chat sets these three on posting. The chat's own id changes with an upgrade.
    id: int = 0
    chat_id: int = 0
    date: int = 0

    def __repr__(self) -> str:
        author = self.sender.first_name if self.sender else "bot"
        labels = [button.text for button in self.buttons]
        body = self.text or self.media or ", ".join(self.event)
        return f"<Message {self.id} from {author}: {body!r}{f' {labels}' if labels else ''}>"

    @property
    def from_bot(self) -> bool:
        return self.sender is None

    @property
    def service(self) -> bool:
        return bool(self.event)

    @property
    def text(self) -> str:
        return self.content.text.plain

    @property
    def html(self) -> str:
        """The source that the bot sent in HTML mode; for any other message, its escaped text."""
        return self.content.text.html

    @property
    def entities(self) -> list[Json]:
        return list(self.content.text.entities)

    @property
    def media(self) -> str | None:
        return self.attachment.kind if self.attachment else None

    @property
    def file_name(self) -> str | None:
        return self.attachment.file.name if self.attachment and self.attachment.file else None

    @property
    def file_data(self) -> bytes | None:
        return self.attachment.file.data if self.attachment and self.attachment.file else None

    @property
    def keyboard(self) -> list[list[InlineButton]]:
        return [list(row) for row in self.content.keyboard]

    @property
    def buttons(self) -> list[InlineButton]:
        return [button for row in self.content.keyboard for button in row]

    @property
    def edits(self) -> int:
        return self.content.edits

    def revise(self, text: Text, keyboard: Keyboard, now: float) -> None:
        self.content = MessageContent(text, keyboard, self.edits + 1, int(now))

    def as_json(self, *, nested: bool = False) -> Json:
        rows = [[button.as_json() for button in row] for row in self.content.keyboard]
        if self.attachment:
            body = self.attachment.as_json()
            body |= present(caption=self.text, caption_entities=self.entities)
        else:
            body = present(text=self.text, entities=self.entities)
        quoted = None if nested else self._quoted()
        return {
            "message_id": self.id,
            "from": self.sender.as_json() if self.sender else bot_json(),
            "chat": self.chat.as_json(self.chat_id),
            "date": self.date,
            **present(
                message_thread_id=self.thread or self._reply_thread(),
                is_topic_message=self.thread is not None,
                reply_to_message=quoted and quoted.as_json(nested=True),
                media_group_id=self.album,
                edit_date=self.content.edit_date,
                has_media_spoiler=self.spoiler,
                has_protected_content=self.protected,
                reply_markup=rows and {"inline_keyboard": rows},
            ),
            **body,
            **self.origin,
            **self.event,
        }

    def _quoted(self) -> Message | None:
        """In a topic, a message that answers nothing answers the topic's opening notice."""
        if self.reply_to:
            return self.chat.find(self.reply_to.id, self.reply_to.chat_id)
        opening = self.chat.find(self.thread) if self.thread else None
        if opening and opening is not self and "forum_topic_created" in opening.event:
            return opening
        return None

    def _reply_thread(self) -> int | None:
        """Supergroups give a thread id to plain chains of replies too."""
        if self.chat.type != "supergroup" or self.chat_id != self.chat.id:
            return None
        root = self
        while root.reply_to and root.reply_to.chat_id == self.chat_id:
            root = root.reply_to
        return None if root is self else root.id
