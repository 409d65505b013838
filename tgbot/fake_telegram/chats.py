"""A private chat or a group: its messages, its members, and what the bot hears of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from tgbot.fake_telegram.entities import opening_command
from tgbot.fake_telegram.members import ADMINISTRATOR, KICKED, LEFT, MEMBER, OWNER, Standing
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.wire import Json, present
from tgbot.fake_telegram.world import BOT_USERNAME, World, bot_json

if TYPE_CHECKING:
    from tgbot.fake_telegram.users import User

GENERAL_TOPIC = 1
_FIRST_IDS = {"group": -4_000_000_000, "supergroup": -1_002_000_000_000}


class Chat:
    def __init__(
        self,
        world: World,
        kind: str,
        title: str,
        owner: User,
        members: Iterable[User] = (),
        forum: bool = False,
    ) -> None:
        self.id = owner.id if kind == "private" else _FIRST_IDS[kind] - next(world.serials)
        self.type = kind
        self.title = title
        self.owner = owner
        self.forum = forum
        self.standings = dict.fromkeys(members, MEMBER) | {owner: OWNER}
        self.bot = LEFT
        self.bot_was_inside = False
        self.bot_muted = False
        self.topics: set[int] = set()
        self.closed_topics: set[int] = set()
        self._world = world
        self._history: list[Message] = []
        self._by_id: dict[int, Message] = {}
        self._pins: list[Message] = []
        self._bot_posted_last = False
        world.chats[self.id] = self

    def __repr__(self) -> str:
        return f"<Chat {self.id} {self.type} {self.title!r}>"

    @property
    def history(self) -> list[Message]:
        with self._world.lock:
            return list(self._history)

    @property
    def messages(self) -> list[Message]:
        return [message for message in self.history if not message.deleted]

    @property
    def pinned(self) -> list[Message]:
        with self._world.lock:
            return [message for message in self._pins if not message.deleted]

    def standing(self, user: User) -> Standing:
        return self.standings.get(user, LEFT)

    def add(self, user: User) -> None:
        with self._world.change():
            if not self.standing(user).inside:
                self._set_standing(user, MEMBER, by=user)
                self.post(Message(self, user, event={"new_chat_members": [user.as_json()]}))

    def remove(self, user: User, notify: bool = True, banned: bool = False) -> None:
        """In a large group, no service message may say so."""
        with self._world.change():
            self.require_member(user)
            by = self.owner if banned else user
            self._set_standing(user, KICKED if banned else LEFT, by=by)
            if notify:
                self.post(Message(self, by, event={"left_chat_member": user.as_json()}))

    def promote(self, user: User) -> None:
        with self._world.change():
            self.require_member(user)
            if not self.standing(user).admin:
                self._set_standing(user, ADMINISTRATOR, by=self.owner)

    def add_bot(
        self, by: User, admin: bool = True, can_pin: bool = True, can_delete: bool = True
    ) -> None:
        """Add the bot, or change its rights if it is already here."""
        with self._world.change():
            self._require_group()
            self.require_member(by)
            joining = not self.bot.inside
            self.move_bot(Standing("administrator", can_pin, can_delete) if admin else MEMBER, by)
            if joining:
                self.post(Message(self, by, event={"new_chat_members": [bot_json()]}))

    def kick_bot(self, by: User) -> None:
        with self._world.change():
            self.require_member(by)
            self.dismiss_bot(KICKED, by)

    def mute_bot(self, muted: bool = True) -> None:
        """Keep writing for admins, of which Telegram tells the bot nothing."""
        with self._world.change():
            self._require_group()
            self.bot_muted = muted

    def yield_to_other_bot(self) -> None:
        """Act as if another bot had posted: in privacy mode, bare commands now go to that one."""
        with self._world.change():
            self._bot_posted_last = False

    def upgrade(self, notify: bool = True, arrival_first: bool = False) -> None:
        """Become a supergroup. People keep the old messages; the bot loses their ids.

        The bot also hears that it has entered the new chat, before or after the two notices.
        """
        with self._world.change():
            if self.type != "group":
                raise ValueError(f"{self} is not a basic group")
            old_id, new_id = self.id, _FIRST_IDS["supergroup"] - next(self._world.serials)

            def arrive() -> None:
                if notify and self.bot.inside:
                    chat = {"id": new_id, "type": "supergroup", "title": self.title}
                    arrival = self._standing_json(bot_json(), LEFT, self.bot, self.owner)
                    self._world.updates.push("my_chat_member", arrival | {"chat": chat})

            if arrival_first:
                arrive()
            if notify:
                self.post(Message(self, self.owner, event={"migrate_to_chat_id": new_id}))
            self.id, self.type, self._by_id, self._pins = new_id, "supergroup", {}, []
            self._world.chats[new_id] = self
            if notify:
                self.post(Message(self, self.owner, event={"migrate_from_chat_id": old_id}))
            if not arrival_first:
                arrive()

    def open_topic(self, name: str) -> int:
        with self._world.change():
            if not self.forum:
                raise ValueError(f"{self} has no topics")
            thread = self._next_message_id()
            self.topics.add(thread)
            event = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
            self.post(Message(self, self.owner, thread=thread, event=event))
            return thread

    def close_topic(self, thread: int) -> None:
        with self._world.change():
            if thread not in self.topics:
                raise ValueError(f"{self} has no topic {thread}")
            self.closed_topics.add(thread)
            self.post(Message(self, self.owner, thread=thread, event={"forum_topic_closed": {}}))

    # What follows serves users and Bot API methods, which already hold the lock.

    def require_member(self, user: User) -> None:
        if not self.standing(user).inside:
            raise ValueError(f"{user} is not in {self}")

    def post(self, message: Message) -> Message:
        message.id, message.chat_id = self._next_message_id(), self.id
        message.date = int(self._world.now())
        self._by_id[message.id] = message
        self._history.append(message)
        if message.from_bot and not message.service:
            self._bot_posted_last = True
        else:
            self.report("message", message)
        return message

    def report(self, kind: str, message: Message) -> None:
        if self.bot.inside and self._bot_hears(message):
            if message.sender and "sender_chat" not in message.origin:
                message.sender.known_to_bot = True
            self._world.updates.push(kind, message.as_json())

    def find(self, message_id: int, chat_id: int | None = None) -> Message | None:
        message = self._by_id.get(message_id) if chat_id in (None, self.id) else None
        return message if message and not message.deleted else None

    def pin(self, message: Message) -> None:
        self._pins = sorted([*self._pins, message], key=lambda pinned: pinned.id)

    def unpin(self, message: Message) -> None:
        self._pins = [pinned for pinned in self._pins if pinned is not message]

    def move_bot(self, standing: Standing, by: User | None) -> None:
        old, self.bot = self.bot, standing
        self.bot_was_inside |= standing.inside
        if old != standing:
            change = self._standing_json(bot_json(), old, standing, by)
            self._world.updates.push("my_chat_member", change)

    def dismiss_bot(self, standing: Standing, by: User | None) -> None:
        self._require_group()
        if not self.bot.inside:
            raise ValueError(f"the bot is not in {self}")
        self.post(Message(self, by, event={"left_chat_member": bot_json()}))
        self.move_bot(standing, by)

    def as_json(self, chat_id: int | None = None) -> Json:
        """Describe the chat, or the basic group that it was under an earlier id."""
        if self.type == "private":
            return {"id": self.id, "type": self.type, **self.owner.names()}
        if chat_id not in (None, self.id):
            return {"id": chat_id, "type": "group", "title": self.title}
        described = {"id": self.id, "type": self.type, "title": self.title}
        return described | present(is_forum=self.forum)

    def _next_message_id(self) -> int:
        # In a forum the first id belongs to General, so that no other topic may take it.
        return len(self._by_id) + (GENERAL_TOPIC + 1 if self.forum else 1)

    def _bot_hears(self, message: Message) -> bool:
        if self.type == "private" or message.service or self.bot.admin or not self._world.privacy:
            return True
        if command := opening_command(message.text, message.entities):
            addressee = command.partition("@")[2].lower()
            if addressee == BOT_USERNAME or (not addressee and self._bot_posted_last):
                return True
        return message.reply_to is not None and message.reply_to.from_bot

    def _require_group(self) -> None:
        if self.type == "private":
            raise ValueError(f"{self} is not a group")

    def _set_standing(self, user: User, standing: Standing, by: User) -> None:
        self._require_group()
        old, self.standings[user] = self.standing(user), standing
        if self.bot.admin:
            change = self._standing_json(user.as_json(), old, standing, by)
            self._world.updates.push("chat_member", change)

    def _standing_json(self, member: Json, old: Standing, new: Standing, by: User | None) -> Json:
        if by:
            by.known_to_bot = True
        return {
            "chat": self.as_json(),
            "from": by.as_json() if by else bot_json(),
            "date": int(self._world.now()),
            "old_chat_member": old.as_json(member),
            "new_chat_member": new.as_json(member),
        }
