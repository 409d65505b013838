"""One update being handled: who it is from, and the ways of answering it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from telegram import Chat, ChatMember, Message, User

from core.engine.events import Refused, Value
from core.store.unit_of_work import UnitOfWork
from core.table.loaded_game import LoadedGame
from core.table.model import Member, Seat
from core.table.outgoing.types import Note
from core.table.people import Person
from locales.catalog import DEFAULT_LANGUAGE, Html, language_of_phone, plain
from locales.translator import Translator
from tgbot import callbacks
from tgbot.render.screen import Screen, about_game, note

LONGEST_TOAST = 200
NOTED = "👌"


@dataclass(frozen=True)
class Services:
    """What a handler may know of Telegram beyond the update itself."""

    bot: User
    # Asks Telegram about a user of a chat. None when it cannot say.
    membership: Callable[[int, int], ChatMember | None]
    download: Callable[[int, str], bytes | None]  # a file that a user has sent
    # Does a user's slow task, known by this name, while other updates are handled.
    in_thread: Callable[[int, str, Callable[[], Any]], Any] = lambda _user, _name, task: task()


@dataclass
class Acknowledgement:
    """What goes to Telegram straight after the commit, without queuing behind the outbox."""

    toast: str = ""
    alert: bool = False
    reaction: str = ""
    otherwise: Note | None = None  # if the chat forbids the reaction


def member_of(user: User) -> Member:
    return Member(
        id=user.id,
        first_name=user.first_name,
        last_name=user.last_name or "",
        username=user.username or "",
    )


class Context:
    def __init__(
        self, work: UnitOfWork, services: Services, chat: Chat, user: User, message: Message | None
    ) -> None:
        self.work = work
        self.services = services
        self.chat = chat
        self.message = message  # the one sent, or the one whose button was tapped
        self.member = member_of(user)
        self.phone_language = language_of_phone(user.language_code)
        self.is_private = chat.type == Chat.PRIVATE
        self.is_tap = False
        self.is_newcomer = False  # this is their first private message, and names a language
        self.is_silenced = False  # a refusal may quote them, so it goes to them alone
        self.answers_in_private = False  # and so does any answer
        self.about: LoadedGame | None = None  # the game that the answers are worded for
        self.acknowledgement = Acknowledgement()

    # Who and where

    @property
    def bot(self) -> str:
        return self.services.bot.username or ""

    @property
    def person(self) -> Person:
        return self.work.person(self.member.id)

    @property
    def thread(self) -> int | None:
        message = self.message
        return message.message_thread_id if message and message.is_topic_message else None

    @property
    def is_anonymous(self) -> bool:
        return not self.is_tap and bool(self.message and self.message.sender_chat)

    def is_admin(self) -> bool | None:
        """None when Telegram does not say."""
        if self.is_anonymous:
            return bool(self.message and self.message.sender_chat == self.chat)
        found = self.services.membership(self.chat.id, self.member.id)
        admins = (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
        return None if found is None else found.status in admins

    def require_admin(self, otherwise: Refused) -> None:
        if not (is_admin := self.is_admin()):
            raise Refused("admin-unchecked") if is_admin is None else otherwise

    # Games

    def game(self, game_id: str) -> LoadedGame:
        """The game that a button or a link names."""
        self.about = self.work.table(game_id)
        if self.about is None:
            raise Refused("unknown-button")
        if self.about.table.stage == "over":
            raise Refused("game-over")
        return self.about

    def game_here(self) -> LoadedGame:
        loaded = self.work.open_in(self.chat.id)
        if loaded is None:
            raise Refused("no-game")
        self.about = loaded
        return loaded

    def game_meant(self, game_id: str = "") -> LoadedGame:
        """The one that a button names, or else the group's."""
        return self.game(game_id) if self.is_tap else self.game_here()

    def my_seats(self) -> list[tuple[LoadedGame, Seat]]:
        """The user's seats in running games: all of them, or in a group only the one there."""
        seats = ((loaded, loaded.table.seat_of(self.member.id)) for loaded in self._games())
        return [(loaded, seat) for loaded, seat in seats if seat and loaded.is_running]

    def require_seats(self, game_id: str = "") -> list[tuple[LoadedGame, Seat]]:
        """For a button, only the seat in the game that it names."""
        if not (seats := [self.seat_in(game_id)] if self.is_tap else self.my_seats()):
            raise Refused("no-seat")
        return seats

    def seat_in(self, game_id: str, turn: str = "-1") -> tuple[LoadedGame, Seat]:
        """`turn`: the phase that a button was drawn in, unless it outlives its phase."""
        loaded = self.game(game_id)
        seat = loaded.seated(self.member.id)
        if turn != "-1" and callbacks.number(turn) != loaded.board().turn:
            raise Refused("old-button")
        return loaded, seat

    def games_as_mj(self) -> list[LoadedGame]:
        """Like `my_seats`, for a host who does not play."""
        return [loaded for loaded in self.hosted_games() if loaded.is_running and loaded.table.mj]

    def hosted_games(self) -> list[LoadedGame]:
        return [loaded for loaded in self._games() if loaded.table.is_run_by(self.member.id)]

    def _games(self) -> list[LoadedGame]:
        games = self.work.tables_of(self.member.id)
        return [loaded for loaded in games if self.is_private or loaded.table.chat == self.chat.id]

    def hosted(self, game_id: str) -> LoadedGame:
        """A game that this user hosts or is an MJ of, and whose cards are not dealt yet."""
        loaded = self.game(game_id)
        if not loaded.table.is_run_by(self.member.id):
            raise Refused("not-host")
        if loaded.is_running:
            raise Refused("begun")
        return loaded

    def require_private(self) -> None:
        """For a button that no group is ever shown."""
        if not self.is_private:
            raise Refused("unknown-button")

    # Words

    def language(self, loaded: LoadedGame | None = None, for_one: bool = False) -> str:
        """A toast and a private message have one reader, who may have chosen a language."""
        if (for_one or self.is_private) and self.person.language:
            return self.person.language
        if loaded := loaded or self.about:
            return loaded.table.language
        if not self.is_private:
            return self.work.group(self.chat.id).language or DEFAULT_LANGUAGE
        tables = self.work.tables_of(self.member.id)
        return tables[-1].table.language if tables else self.phone_language

    def texts(self, loaded: LoadedGame | None = None, for_one: bool = False) -> Translator:
        loaded = loaded or self.about
        return Translator(self.language(loaded, for_one), loaded.heading if loaded else None)

    @property
    def private_texts(self) -> Translator:
        return self.texts(for_one=True)

    def title_if_needed(self, loaded: LoadedGame) -> str:
        return loaded.table.title if len(self.work.game_ids_of(self.member.id)) > 1 else ""

    def headed(self, loaded: LoadedGame, answer: Screen | Html) -> Screen:
        """A private message says which game it is about, for someone who is in several."""
        return about_game(self.private_texts, self.title_if_needed(loaded), answer)

    # Answers

    def note(self, answer: Screen | Html, quoting: bool = False) -> Note:
        quoted = self.message and not self.is_tap and (quoting or not self.is_private)
        return note(answer, self.thread, self.message.id if self.message and quoted else None)

    def reply(self, answer: Screen | Html, quoting: bool = False) -> None:
        """In a group, it always quotes what it answers."""
        if self.answers_in_private:
            self.send_private(answer)
        else:
            self.work.send(self.chat.id, self.note(answer, quoting))

    def show(self, answer: Screen | Html) -> None:
        """In place of the message that was tapped, or else as a reply."""
        if not (self.is_tap and self.message):
            self.reply(answer)
            return
        edit = self.note(answer)
        edit.replaces = self.message.id
        self.work.send(self.chat.id, edit)

    def send_private(self, answer: Screen | Html) -> None:
        self.work.send(self.member.id, note(answer))

    def toast(self, key: str, alert: bool = False, **values: Value) -> None:
        self._toast(self.private_texts(key, **values), alert)

    def _toast(self, html: Html, alert: bool) -> None:
        text = plain(html)
        # Counted in UTF-16 units, the stricter of the two readings of Telegram's limit.
        while len(text.encode("utf-16-le")) > 2 * LONGEST_TOAST:
            text = text[:-2] + "…"
        self.acknowledgement.toast, self.acknowledgement.alert = text, alert

    def react(self, otherwise: Screen | Html | None, sign: str = NOTED) -> None:
        if not self.is_silenced:
            self.acknowledgement.reaction = sign
            self.acknowledgement.otherwise = self.note(otherwise) if otherwise else None

    def refuse(self, refused: Refused) -> None:
        if self.is_tap:
            self._toast(self.private_texts.refusal(refused), alert=True)
        elif self.is_silenced:
            self.send_private(self.private_texts.refusal(refused))
        else:
            self.reply(self.texts().refusal(refused))
