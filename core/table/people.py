"""What is kept about a person or a group, from one game to the next."""

from core.engine.state import Record
from core.table.table import Rights


class Held(Record):
    """A private message that waits for its author to say where it goes."""

    message: int
    text: str
    is_media: bool = False


class RoomChoice(Record):
    game: str
    room: str
    until: float


class Person(Record):
    has_started: bool = False  # the bot may write to them
    language: str | None = None  # None: the language of each game
    digests: bool = True
    held: list[Held] = []
    room: RoomChoice | None = None


class Group(Record):
    language: str | None = None
    rights: Rights | None = None
