"""A person with a phone. What no phone would let them do raises ValueError."""

from dataclasses import replace

from tgbot.fake_telegram.chats import GENERAL_TOPIC, Chat
from tgbot.fake_telegram.errors import ApiError
from tgbot.fake_telegram.keyboards import InlineButton
from tgbot.fake_telegram.links import group_invitation, leads_to_bot, start_payload
from tgbot.fake_telegram.media import DESCRIPTIONS, Attachment, Upload
from tgbot.fake_telegram.members import KICKED, MEMBER
from tgbot.fake_telegram.messages import Message, MessageContent
from tgbot.fake_telegram.methods.files import read_attachment
from tgbot.fake_telegram.spec import mismatch
from tgbot.fake_telegram.taps import Tap
from tgbot.fake_telegram.texts import Text, plain_text
from tgbot.fake_telegram.wire import Json, present
from tgbot.fake_telegram.world import BOT_USERNAME, World

# Past 32 bits, as real ids now are.
_FIRST_ID = 5_000_000_000
_CACHED_FOR = 1800  # seconds, about
_ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
_CHANNEL_SENDER = {"id": 136817688, "is_bot": True, "first_name": "Channel"}
_CHANNEL = {"id": -1_001_000_000_000, "type": "channel", "title": "A channel"}
_STRANGER = {"id": _FIRST_ID, "is_bot": False, "first_name": "Stranger"}


class User:
    def __init__(
        self,
        world: World,
        first_name: str,
        last_name: str | None,
        username: str | None,
        language_code: str | None,
    ) -> None:
        self.id = _FIRST_ID + next(world.serials)
        self.first_name = first_name
        self.last_name = last_name
        self.username = username
        self.language_code = language_code
        self.known_to_bot = False
        self.deactivated = False
        self.private: Chat = Chat(world, "private", first_name, self)
        self._world = world
        world.users[self.id] = self

    def __repr__(self) -> str:
        return f"<User {self.id} {self.first_name!r}>"

    @property
    def blocked(self) -> bool:
        return self.private.bot == KICKED

    def say(
        self,
        chat: Chat,
        text: str,
        reply_to: Message | None = None,
        thread: int | None = None,
        entities: list[Json] | None = None,
        forwarded: bool = False,
        anonymous: bool = False,
    ) -> Message:
        """Write in a chat. Anonymously, an admin signs as the group and others as a channel."""
        with self._world.change():
            content = MessageContent(_typed(text, entities or []))
            message = Message(chat, self, content, reply_to=reply_to, thread=thread)
            if forwarded:
                date = int(self._world.now())
                origin = {"type": "user", "date": date, "sender_user": _STRANGER}
                message.origin["forward_origin"] = origin
            if anonymous:
                message.origin |= self._disguise(chat)
            return self._send(message)

    def send_media(
        self,
        chat: Chat,
        kind: str,
        caption: str | None = None,
        reply_to: Message | None = None,
        entities: list[Json] | None = None,
        album: str = "",
        spoiler: bool = False,
        file: Upload | None = None,
    ) -> Message:
        """`file` is the content of a photo, or of an animation as a GIF."""
        with self._world.change():
            if kind not in DESCRIPTIONS:
                raise ValueError(f"media must be one of {', '.join(DESCRIPTIONS)}, not {kind!r}")
            attachment = self._upload(kind, file) if file else self._world.attach(kind)
            if caption and not attachment.takes_caption:
                raise ValueError(f"a {kind} has no caption")
            content = MessageContent(_typed(caption or "", entities or [], caption=True))
            message = Message(chat, self, content, attachment, reply_to, album=album)
            message.spoiler = spoiler
            return self._send(message)

    def _upload(self, kind: str, file: Upload) -> Attachment:
        try:
            return read_attachment(self._world, kind, file)
        except ApiError as error:
            raise ValueError(error.description) from None

    def send_document(
        self,
        chat: Chat,
        name: str,
        data: bytes,
        caption: str | None = None,
        reply_to: Message | None = None,
    ) -> Message:
        with self._world.change():
            if not (name and data):
                raise ValueError("a file needs a name and some content")
            content = MessageContent(_typed(caption or "", [], caption=True))
            attachment = self._world.attach("document", Upload(name, data))
            return self._send(Message(chat, self, content, attachment, reply_to))

    def edit(
        self, message: Message, text: str, entities: list[Json] | None = None, media: str = ""
    ) -> None:
        """`media` is the kind of a new attachment, in place of the old one."""
        with self._world.change():
            fixed = message.service or message.deleted or message.media == "sticker"
            if message.sender is not self or fixed:
                raise ValueError(f"{self} cannot edit {message}")
            revised = _typed(text, entities or [], caption=message.media is not None)
            if media:
                message.attachment = self._world.attach(media)
            message.revise(revised, (), self._world.now())
            message.chat.report("edited_message", message)

    def react(self, message: Message, emoji: str = "👍") -> None:
        """Once a message has left its cache, the server reports a reaction as its author's edit."""
        with self._world.change():
            message.chat.require_member(self)
            if message.user_reactions.pop(self.id, None) != emoji:  # a second tap takes it back
                message.user_reactions[self.id] = emoji
            now = self._world.now()
            if not message.from_bot and now - message.date >= _CACHED_FOR:
                message.content = replace(message.content, edit_date=int(now))
                message.chat.report("edited_message", message)

    def delete(self, message: Message) -> None:
        """Delete a message for everyone, of which Telegram tells the bot nothing."""
        with self._world.change():
            if message.sender is not self and not message.chat.standing(self).can_delete:
                raise ValueError(f"{self} cannot delete {message}")
            message.deleted = True

    def open_link(self, url: str) -> Message | None:
        """Follow a link to the bot and press Start if it is offered."""
        with self._world.change():
            payload = start_payload(url)
            if payload is None and self.private.bot.inside:
                return None
            self.unblock()
            return self.say(self.private, f"/start {payload or ''}")

    def add_bot_by_link(self, url: str, group: Chat) -> None:
        """Follow a link that adds the bot, and choose this group. Rights add to those it has."""
        payload, rights = group_invitation(url)
        if rights and not group.standing(self).admin:
            raise ValueError(f"{self} cannot name an admin of {group}")
        if rights or not group.bot.inside:
            can_pin = "pin_messages" in rights or group.bot.can_pin
            can_delete = "delete_messages" in rights or group.bot.can_delete
            group.add_bot(self, bool(rights), can_pin, can_delete)
        self.say(group, f"/start@{BOT_USERNAME} {payload}")

    def block(self) -> None:
        with self._world.change():
            self.private.move_bot(KICKED, self)

    def unblock(self) -> None:
        with self._world.change():
            if self.blocked:
                self.private.move_bot(MEMBER, self)

    def deactivate(self) -> None:
        with self._world.change():
            self.deactivated = True

    def rename(self, first_name: str) -> None:
        with self._world.change():
            self.first_name = self.private.title = first_name

    def tap(self, message: Message, button: InlineButton | str) -> Tap:
        with self._world.change():
            message.chat.require_member(self)
            offered = [] if message.deleted else message.buttons
            chosen = next((each for each in offered if button in (each, each.text)), None)
            if chosen is None:
                raise ValueError(f"no button {button!r} on {message}")
            if chosen.data is not None:
                return self.forge_tap(message, chosen.data)
            if chosen.url and leads_to_bot(chosen.url):
                self.open_link(chosen.url)
            return Tap(self._world, self, message, None)

    def forge_tap(self, message: Message, data: str) -> Tap:
        """Send any callback data, as an outdated screen or a modified client would."""
        with self._world.change():
            tap = Tap(self._world, self, message, data)
            if message.chat.type == "private" or message.chat.bot.inside:
                self.known_to_bot = True
                self._world.taps[tap.id] = tap
                self._world.updates.push("callback_query", tap.as_json())
            return tap

    def names(self) -> Json:
        optional = present(last_name=self.last_name, username=self.username)
        return {"first_name": self.first_name, **optional}

    def as_json(self) -> Json:
        language = present(language_code=self.language_code)
        return {"id": self.id, "is_bot": False, **self.names(), **language}

    def _disguise(self, chat: Chat) -> Json:
        if chat.type == "private":
            raise ValueError("nobody is anonymous in a private chat")
        if chat.standing(self).admin:
            return {"from": _ANONYMOUS_ADMIN, "sender_chat": chat.as_json()}
        return {"from": _CHANNEL_SENDER, "sender_chat": _CHANNEL}

    def _send(self, message: Message) -> Message:
        chat = message.chat
        chat.require_member(self)
        if self.deactivated:
            raise ValueError(f"{self} is deactivated")
        if message.reply_to:
            if message.reply_to.chat is not chat:
                raise ValueError(f"{message.reply_to} is not in {chat}")
            message.thread = message.thread or message.reply_to.thread
        if message.thread is not None and not chat.forum:
            raise ValueError(f"{chat} has no topics")
        if message.thread == GENERAL_TOPIC:
            message.thread = None
        if message.thread is not None:
            # An unknown id stands for a topic opened before anything that the stand-in saw.
            chat.topics.add(message.thread)
        if chat.type == "private":
            if self.blocked:
                raise ValueError(f"{self} must unblock the bot to write to it")
            chat.bot = MEMBER
        return chat.post(message)


def _typed(text: str, entities: list[Json], *, caption: bool = False) -> Text:
    if reason := mismatch(entities, ["Array of MessageEntity"], "entities"):
        raise ValueError(reason)
    try:
        return plain_text(text, entities, caption=caption)
    except ApiError as error:
        raise ValueError(error.description) from None
