"""The stored form of a game: who sits where, around the engine's state."""

from typing import Literal

from core.engine.prompts import Answer
from core.engine.state import Record, Settings, State

Stage = Literal["setup", "signup", "running", "over"]
MotionKind = Literal["stop", "resume", "extend"]


class Member(Record):
    """Someone as Telegram last showed them."""

    id: int
    first_name: str
    last_name: str = ""
    username: str = ""


class Draft(Record):
    """A choice in the making. With no verb, the player has only asked to change their answer."""

    verb: str = ""
    picks: list[str] = []
    confirming: bool = False


class Shown(Record):
    """A prompt that a player has on screen."""

    turn: int
    power: str
    answer: Answer | None = None
    draft: Draft | None = None
    fingerprint: str = ""


class Seat(Record):
    label: str
    member: Member
    shown: dict[str, Shown] = {}
    armed: str = ""  # the forbidden vote that a second tap on the board would cast
    muted: list[str] = []


class Motion(Record):
    """Something that most of the living must agree to."""

    number: int
    kind: MotionKind
    seconds: float = 0
    backers: list[str] = []


class Rights(Record):
    """What the bot may do in a group."""

    reads: bool = True
    pins: bool = True
    deletes: bool = False


class Table(Record):
    id: str
    chat: int
    thread: int | None = None
    title: str
    language: str
    rights: Rights = Rights()
    created: float
    stage: Stage = "setup"
    page: str = ""  # the page that the set-up message shows
    host: Member
    host_is_mj: bool = False
    settings: Settings
    deck: list[str] | None = None  # None: the book proposes one
    seats: list[Seat] = []
    bench: list[Member] = []
    replaced: list[int] = []  # they know a card, so they cannot come back
    motion: Motion | None = None
    motions: int = 0
    board_turn: int = -1
    board_fingerprint: str = ""
    state: State | None = None

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.member.id == user), None)

    def seat_named(self, label: str) -> Seat:
        return next(seat for seat in self.seats if seat.label == label)

    @property
    def people(self) -> set[int]:
        """Everyone whose private chat this game concerns just now."""
        if self.stage == "over":
            return set()
        members = (self.host, *self.bench, *(seat.member for seat in self.seats))
        return {member.id for member in members}
