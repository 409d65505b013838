"""What is kept about a person or a group, from one game to the next."""

from collections.abc import Sequence
from typing import Literal

from core.engine.state import Record, Settings
from core.table.lines import Written
from core.table.model import Member, Rights

DROPPED_RECALLED = 50


class RoomChoice(Record):
    """Where a person's last line went. With no room, they have been asked and have not said."""

    game: str
    room: str
    until: float
    message: int = 0  # what has come from other rooms after this one may be what they answer
    is_shown: bool = False  # they have been told which room it is
    over_orders: bool = False  # chosen although the words could have answered a prompt

    @property
    def key(self) -> tuple[str, str]:
        return self.game, self.room


class Dictation(Record):
    """Whom an MJ is writing to."""

    game: str
    act: str
    picks: list[str] = []
    until: float
    message: int = 0  # as for a room


class Held(Record):
    """A private message that waits for its author to say where it goes, or an MJ's draft."""

    written: Written
    to: Dictation | None = None
    version: int = 0


class Consent(Record):
    """To be a game's second MJ, if its host says so."""

    game: str
    member: Member


class Person(Record):
    has_started: bool = False  # the bot may write to them
    language: str | None = None  # None: the language of each game
    digests: bool = True
    held: list[Held] = []
    dropped: list[int] = []  # the latest of their messages that were held, and never sent
    fingerprints: dict[int, str] = {}  # of their latest private messages
    room: RoomChoice | None = None
    dictation: Dictation | None = None
    consent: Consent | None = None
    seat_names: dict[int, str] = {}  # by group
    awaits: list[int] = []  # the groups whose next sign-up they will be told of
    special_for: str = ""  # the game that their next file is meant for

    def drop(self, messages: Sequence[Held]) -> None:
        numbers = [each.written.message for each in messages]
        self.held = [each for each in self.held if each.written.message not in numbers]
        self.dropped = [*self.dropped, *numbers][-DROPPED_RECALLED:]


class Group(Record):
    language: str | None = None
    rights: Rights | None = None
    defaults: Settings | None = None  # what its next game starts from
    host_is_mj: bool = False
    waiting: list[int] = []  # those who will be told of its next sign-up
    moved_from: int | None = None  # its id before it became a supergroup
    moved_to: int | None = None
    # Telegram reports the bot's entry into a supergroup alike, whether it was added or has moved.
    entry: Literal["", "unexplained", "added", "moved"] = ""
