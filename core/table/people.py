"""What is kept about a person or a group, from one game to the next."""

from core.engine.state import Record, Settings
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


class Dictation(Record):
    """An MJ's act that waits for its text, and then for a tap that sends it."""

    game: str
    act: str
    picks: list[str] = []
    until: float
    text: str = ""
    message: int = 0  # that the text came in


class Person(Record):
    has_started: bool = False  # the bot may write to them
    language: str | None = None  # None: the language of each game
    digests: bool = True
    held: list[Held] = []
    room: RoomChoice | None = None
    dictation: Dictation | None = None
    special_for: str = ""  # the game that their next file is meant for


class Group(Record):
    language: str | None = None
    rights: Rights | None = None
    defaults: Settings | None = None  # what its next game starts from
    host_is_mj: bool = False
