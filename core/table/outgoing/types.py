"""What waits in the outbox. A letter holds all that its reader may see, and nothing else."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from core.engine.events import Event
from core.engine.state import NewCard, OptionValue, Record, Settings
from core.engine.tally import Tally
from core.engine.views.board import Board, PlayerView
from core.engine.views.choices import Answer, Prompt
from core.engine.views.review_view import ReviewView
from core.table.model import Candidacy, Draft, Motion, Rights, Stage

LINES_SHARE_A_MESSAGE_FOR = 60


class Heading(Record):
    """The public facts that any message about a game is written with."""

    game: str
    book: str
    written: str = ""  # the hash of a written book
    theme: str = ""  # and of the host's own scenes
    title: str
    language: str
    timezone: str
    to_the_second: bool
    thread: int | None
    roster: list[str]
    numbers: dict[str, OptionValue] = {}  # the house rules that the host has set
    cards: list[NewCard] = []


class Button(Record):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None


class PromptMessage(Record):
    turn: int  # -1 for a prompt that outlives its phase
    at_night: bool
    prompt: Prompt
    draft: Draft | None = None
    urgency: str = ""  # set on a reminder
    rescheduled: bool = False  # a date in the news above it is no longer true


class News(Record):
    """One new message: some events, then perhaps a prompt."""

    kind: Literal["news"] = "news"
    heading: Heading
    events: list[Event] = []
    digest: list[Event] = []
    panel: PromptMessage | None = None
    ballot: str | None = None  # a public vote that the reader can open from here
    room: str | None = None  # where a reply to it goes
    joins_for: float = 0  # it is added, with no notification, to a line of that room so recent
    console: bool = False  # it offers the MJ their console
    review: ReviewView | None = None  # for an MJ, in place of all the rest


class PromptEdit(Record):
    kind: Literal["panel-edit"] = "panel-edit"
    heading: Heading
    panel: PromptMessage


class PromptClosed(Record):
    kind: Literal["panel-closed"] = "panel-closed"
    heading: Heading
    choice: str
    power: str
    answer: Answer | None
    ending: str = ""  # what became of it, unless the answer simply stood
    picks: list[str] = []  # what a testament ordered


class Recap(Record):
    """A player's card, and all that their seat was told until `at`."""

    kind: Literal["recap"] = "recap"
    heading: Heading
    view: PlayerView
    muted: list[str]
    at: float
    takes_over: bool = False
    has_mj: bool = False


class VoteLine(Record):
    kind: Literal["vote-line"] = "vote-line"
    heading: Heading
    event: Event
    typed_in: int | None = None  # the message of the thread that already says it


class BoardUpdate(Record):
    kind: Literal["board"] = "board"
    heading: Heading
    board: Board
    rights: Rights
    fresh: bool
    last: Tally | None = None  # the count of the last vote to close
    candidacies: list[Candidacy] | None = None  # None: there is no election to stand for
    holders: dict[str, str] = {}  # of the seats whose names were chosen


class LobbyUpdate(Record):
    """The one message that a game is set up and joined from."""

    kind: Literal["poster"] = "poster"
    heading: Heading
    stage: Stage
    page: str
    host: str
    host_is_mj: bool
    second_mj: str = ""
    charter: str = ""
    starts_at: float | None = None
    settings: Settings
    special: str = ""
    deck_size: int | None
    deck: list[str] = []  # if it is no secret
    bench: list[str]
    holders: dict[str, str] = {}
    was_dealt: bool
    pins: bool = False
    deletes: bool = False
    reads: bool = True
    fresh: bool


class MotionUpdate(Record):
    kind: Literal["motion"] = "motion"
    heading: Heading
    motion: Motion
    needed: int
    fresh: bool


class Relay(Record):
    """A line of a room, or a copy of the message `media` of the chat `origin`."""

    kind: Literal["relay"] = "relay"
    heading: Heading
    event: Event
    origin: int | None = None
    media: int | None = None
    takes_caption: bool = False
    album: str = ""
    line: int | None = None
    answers: str = ""  # the room, if its reader may answer there
    is_edit: bool = False
    has_new_media: bool = False


class Ephemeral(Record):
    """The reader's own message, to be erased at dawn with the rest of its room."""

    kind: Literal["ephemeral"] = "ephemeral"
    game: str
    message: int


class Erase(Record):
    kind: Literal["erase"] = "erase"
    game: str


class Note(Record):
    """An answer that a handler has already put into words."""

    kind: Literal["note"] = "note"
    html: str
    keyboard: list[list[Button]] = []
    thread: int | None = None
    reply_to: int | None = None
    replaces: int | None = None
    slot: str = ""  # the name under which it will be cleared away
    chronicle_of: str = ""


class Enclosure(Record):
    """A picture or a file. `html` is its caption."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    kind: Literal["enclosure"] = "enclosure"
    name: str
    content: bytes = Field(repr=False)
    html: str = ""
    is_picture: bool = False
    chronicle_of: str = ""
    thread: int | None = None


class Illustration(Record):
    """A picture that follows a text. With no `file`, it is the bot's own back of a card."""

    kind: Literal["illustration"] = "illustration"
    heading: Heading
    file: str = ""
    is_animation: bool = False
    has_spoiler: bool = False
    role: Literal["", "dealt", "mj", "asked"] = ""  # with none, nobody will miss it
    who: str = ""  # whose card the group is shown
    card: str = ""
    face: str = ""
    offers_all: bool = False  # its reader may look through the game's pictures


class Removal(Record):
    kind: Literal["removal"] = "removal"
    message: int


class Cleared(Record):
    """The note of this slot is no longer wanted."""

    kind: Literal["cleared"] = "cleared"
    slot: str


Letter = Annotated[
    News
    | PromptEdit
    | PromptClosed
    | Recap
    | VoteLine
    | BoardUpdate
    | LobbyUpdate
    | MotionUpdate
    | Relay
    | Ephemeral
    | Erase
    | Note
    | Enclosure
    | Illustration
    | Cleared
    | Removal,
    Field(discriminator="kind"),
]
