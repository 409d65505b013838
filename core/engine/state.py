"""A game at one instant, as plain data. Players are known by name, and times are Unix seconds."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict

from core.engine.personal import Holds, Name, Words

Moment = Literal["dawn", "dusk"]
Expiry = Literal["dawn", "dusk", "next-council", "never"]
OptionValue = bool | int | float | str

BLANK = "blank"
NONE = "none"
LOVERS = "lovers"
NOBODY = "nobody"


class Record(BaseModel):
    """Stored data. A field it does not know is an error, so that nothing is silently dropped."""

    model_config = ConfigDict(extra="forbid")


class Step(StrEnum):
    ELECTION = "election"  # day 0, until the vote closes
    EVE = "eve"  # the dusk of day 0
    COUNCIL = "council"
    DUSK = "dusk"
    HUNT = "hunt"  # the night, until the cut-off
    LATE = "late"  # the night, from the cut-off to dawn
    REST = "rest"  # from dawn to nightfall, when there is no council


class Phase(Record, frozen=True):
    kind: Literal["day", "night"] = "day"
    number: int = 0
    bis: bool = False

    def __str__(self) -> str:
        return f"{self.kind} {self.number}{' bis' if self.bis else ''}"


class NewCard(Record):
    """A card of the host's own, for a special game."""

    id: str
    name: str
    side: str
    text: Words
    powers: dict[str, int | None] = {}  # each with its own number of uses, if it has one
    ask: Words = ""  # the question of its free-form order


class Settings(Record):
    book: str
    written: str = ""  # the hash of a written book, whose base `book` names
    theme: str = ""  # the hash of the host's own scenes
    pace: str = "forum"
    speed: float | None = None
    hour: str = "20:45"
    timezone: str = "Europe/Paris"
    options: dict[str, OptionValue] = {}
    cards: list[NewCard] = []


class Schedule(Record):
    """The clock of the running phase."""

    opened: float
    step_opened: float
    ends: dict[Step, float]
    slack: float = 0  # time gained by rounding up to the grid; the next pause uses it first
    ticked: float  # everything due up to this time has been done
    paused_at: float | None = None
    on_holiday: bool = False  # the pause may last a month
    outage_ended: float = 0  # the last one of format 1
    recovered: float = 0  # when the last outage ended: what waited through it counts from then
    asked_to_check: float = 0  # when the players were last told that an order may be lost
    disturbed: bool = False  # by an outage, until a phase opens with its usual waking hours
    morning_ends: float = 0  # an outage may keep the day's brief powers open until then
    closed_early: bool = False  # the votes have ended this day before its hour
    review_began: float | None = None  # the step's orders are closed, and its result is with the MJ


class Grant(Record):
    """A player's hold on a power, apart from card and side."""

    power: str
    used: int = 0
    limit: int | None = None  # replaces the power's own number of uses
    lent: bool = False


class Death(Record):
    cause: str
    turn: int
    stands: bool = True  # False while a revival may undo it


class Player(Record):
    name: Name
    card: str
    face: str = ""  # the name that a plain card is shown under
    side: str
    grants: list[Grant] = []
    death: Death | None = None
    seen: float  # the last sign of life, or the end of a declared absence
    ready: bool = False

    @property
    def alive(self) -> bool:
        return self.death is None


class Order(Record):
    player: Name
    power: str
    choice: str
    picks: list[Words] = []
    rank: int  # later orders have higher ranks
    passed: bool = False  # "nothing this time"
    sealed: int = 0  # the rank at which it became final
    by_testament: bool = False
    lasting: bool = False  # outlives its phase

    @property
    def target(self) -> str:
        return self.picks[0]


class Call(Record):
    """Powers opened to one player by an event: a rescue, a tie to break, an afterword."""

    player: Name
    powers: list[str]
    about: list[Words] = []
    opened: float
    until: float | None = None  # None: until the phase ends
    last_turn: int | None = None  # it also closes when this phase ends


class Mark(Record):
    """What one card leaves for another, or for later: a block, a bite, a shield, a vote."""

    kind: str
    on: Name = ""
    by: Name = ""
    about: list[Words] = []
    until: Expiry = "never"
    public: bool = False


class DiceState(Record):
    seed: str
    rolled: dict[str, int] = {}
    forced: dict[str, list[int | str]] = {}  # cases only


class PastMove(Record):
    at: float
    words: Annotated[list[str], Holds.MOVE]
    is_order: bool = False  # its second word is then the name of a power
    hurries: bool = False  # it was the last "Ready"
    gives_back: float = 0  # for an act that was undone: seconds, to the afterwords that it names


class Rewind(Record, frozen=True):
    """What it takes to undo the MJ's acts of this step."""

    start: "State"  # before the first of them
    moves: list[PastMove]


class State(Record):
    settings: Settings
    dice: DiceState
    players: list[Player]
    phase: Phase = Phase()
    step: Step = Step.ELECTION
    turn: int = 0  # how many phases came before this one
    schedule: Schedule
    orders: list[Order] = []
    rank: int = 0
    previous: dict[str, list[Order]] = {}  # the orders of the last "day" and of the last "night"
    calls: list[Call] = []
    marks: list[Mark] = []
    leader: Name | None = None
    heir: Name | None = None
    couple: list[Name] = []
    hunt_closed: bool = False
    rooms: dict[str, list[Name]] = {}  # who has been let into each room
    substitutes: int = 0
    hears_talk: bool = True  # in the group; if not, silence proves nothing
    quiet_dawns: int = 0
    older_rulings: bool = False  # it began under rulings that have changed since
    unchecked: Moment | Literal["death"] | None = None  # victory has yet to be checked after this
    outcome: str | None = None
    winners: list[Name] = []
    rewind: Rewind | None = None
