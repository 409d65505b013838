"""What people write to the bot in private, and the stored form of a line of a room."""

from core.engine.events import Event
from core.engine.state import Phase, Record
from core.table.model import Picture

MJ_ROOM = "mj"  # each seat's own room with an MJ who does not play


class Content(Record):
    text: str
    html: str = ""  # the same with its formatting, if it has any
    media: str = ""  # what tells one picture or recording from another


class Written(Record):
    """A private message, as its author last left it."""

    message: int
    content: Content
    album: str = ""
    takes_caption: bool = False
    picture: Picture | None = None

    @property
    def is_text_or_picture(self) -> bool:
        return bool(self.picture or not self.content.media)


class Version(Record):
    at: float
    content: Content


class Line(Record):
    number: int
    phase: Phase
    room: str
    author: str  # a seat
    user: int = 0  # who held it
    message: int = 0  # in their chat
    versions: list[Version]  # the first is as it was written
    readers: list[str] = []  # the seats that may read it back
    eavesdroppers: list[str] = []  # those that may, without its author's name

    def as_event(self, to: list[str], signed: bool = True) -> Event:
        content = self.versions[-1].content
        return Event(
            kind="said",
            to=to,
            fact={"room": self.room, "who": self.author if signed else "", "text": content.text},
            detail={"html": content.html, "erased": False},
            phase=self.phase,
            at=self.versions[0].at,
        )


def line_of_seat(label: str) -> str:
    """The room that a reply of the MJ's goes to, as each seat has its own."""
    return f"{MJ_ROOM}:{label}"


def seat_of_line(room: str) -> str:
    return room.partition(f"{MJ_ROOM}:")[2]
