"""All that can be asked of a running game."""

from dataclasses import dataclass
from typing import Literal

# The bot got no updates; another program got some; its messages did not leave; no worker ran.
Cause = Literal["deaf", "diverted", "unsent", "late"]


@dataclass(frozen=True)
class Give:
    """An order. The single pick "none" withdraws it, or declines an afterword."""

    player: str
    verb: str
    picks: tuple[str, ...] = ()


@dataclass(frozen=True)
class ShowLife:
    player: str


@dataclass(frozen=True)
class SetReady:
    player: str
    ready: bool


@dataclass(frozen=True)
class BeAway:
    player: str
    until: float | None  # None: the player is back


@dataclass(frozen=True)
class Say:
    player: str
    room: str
    text: str
    other_names: tuple[str, ...] = ()  # that players go by, outside the rules


@dataclass(frozen=True)
class Speak:
    """A living player's words in the group."""

    player: str
    text: str


@dataclass(frozen=True)
class CountSubstitutes:
    count: int


@dataclass(frozen=True)
class Replace:
    """The first substitute takes this seat."""

    player: str


@dataclass(frozen=True)
class Tick:
    """Do whatever has fallen due."""


@dataclass(frozen=True)
class Pause:
    is_holiday: bool = False  # it may last a month, and not a week


@dataclass(frozen=True)
class Resume:
    rounds_up: bool = False  # to the regular hour after any pause, as recorded in format 1


@dataclass(frozen=True)
class Extend:
    seconds: float


@dataclass(frozen=True)
class Outage:
    began: float
    cause: Cause | None = "deaf"  # None: as recorded in format 1, under another rule


@dataclass(frozen=True)
class Hear:
    """Whether what the players say in the group reaches the bot."""

    hears: bool


@dataclass(frozen=True)
class Intervene:
    """An act of a non-playing MJ."""

    act: str
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Stop:
    pass


Command = (
    Give
    | ShowLife
    | SetReady
    | BeAway
    | Say
    | Speak
    | CountSubstitutes
    | Replace
    | Tick
    | Pause
    | Resume
    | Extend
    | Outage
    | Hear
    | Intervene
    | Stop
)
