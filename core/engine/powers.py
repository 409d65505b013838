"""How a card declares a power: when it is open, what it asks for, and how often it serves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from core.engine.events import Reason
from core.engine.picks import Pick
from core.engine.state import Order, Player, Step

if TYPE_CHECKING:
    from core.engine.game import Game

# How a prompt reaches its player. A "ballot" is on the public board and an "asked" one is sent in
# private; both are owed, and reminded. An "offered" one is sent once. A "kept" one waits in a menu.
Manner = Literal["ballot", "asked", "offered", "kept"]


@dataclass(frozen=True)
class Window:
    """The steps during which an order is taken. It closes with the last of them."""

    name: str
    steps: tuple[Step, ...] = ()
    brief: bool = False  # it closes one afterword after the phase opens
    early: bool = False  # an order given by day waits, and is the coming night's


PASSIVE = Window("passive")  # needs no order
CALLED = Window("called")  # opened by `Game.call`
AFTERWORD = Window("afterword")  # opened by its holder's death (C17)
ALWAYS = Window("always", tuple(Step))
ELECTION = Window("election", (Step.ELECTION,))
DAY_ZERO = Window("day-zero", (Step.ELECTION, Step.EVE))
COUNCIL = Window("council", (Step.COUNCIL,))
MORNING = Window("morning", (Step.COUNCIL,), brief=True)
DAY = Window("day", (Step.COUNCIL, Step.DUSK))
HUNT = Window("hunt", (Step.HUNT,))
DAY_OR_HUNT = Window("day-or-hunt", (*DAY_ZERO.steps, *DAY.steps, Step.HUNT), early=True)
NIGHT = Window("night", (Step.HUNT, Step.LATE))


@dataclass(frozen=True)
class Power:
    name: str
    when: Window = PASSIVE
    picks: Sequence[Pick] = field(default=(), compare=False)
    verb: str = ""  # as orders spell it; the name by default
    choice: str = ""  # a player's orders for one choice replace each other; the name by default
    uses: int | None = None
    final: bool = False
    binding: bool = False  # it cannot be withdrawn; what it names can change, even if it is final
    delays_victory: bool = False  # while it is owed as an afterword
    is_unwatched: bool = False  # those who read the game's secrets get nothing of its orders
    manner: Manner = "asked"
    testament_of: Power | None = None
    brings: tuple[str, ...] = ()  # the powers that it leads to, and is no use without
    # For a power that comes with a situation, such as an office, and not with a card.
    held_by: Callable[[Game, Player], bool] | None = None
    # Returns the reason why the power is closed just now, if it is.
    unless: Callable[[Game, Player], Reason] | None = None
    # Returns a word for the texts to select on, where the question or silence's effect varies.
    situation: Callable[[Game, Player], str] | None = None
    # Rewrites picks that the rules accept in more than one form into the one a prompt offers.
    tidy: Callable[[Game, Player, list[str]], list[str]] | None = None
    # Runs as soon as the order is taken. Most powers have none, and wait for the order of play.
    at_once: Callable[[Game, Order], None] | None = None
    # Runs when an afterword is declined, in words or by silence.
    declined: Callable[[Game, Player], None] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "verb", self.verb or self.name)
        object.__setattr__(self, "choice", self.choice or self.name)

    @property
    def uses_rule(self) -> str:
        """The name of the house rule that changes `uses`."""
        return f"{self.name.replace('-', '_')}_uses"


def testament(
    power: Power,
    *picks: Pick,
    manner: Manner = "offered",
    held_by: Callable[[Game, Player], bool] | None = None,
    unless: Callable[[Game, Player], Reason] | None = None,
    tidy: Callable[[Game, Player, list[str]], list[str]] | None = None,
    at_once: Callable[[Game, Order], None] | None = None,
    situation: Callable[[Game, Player], str] | None = None,
) -> Power:
    """The order that leaves `power` in advance (C12 to C14)."""
    return Power(
        f"testament-{power.name}",
        ALWAYS,
        picks,
        verb=f"testament {power.verb}",
        manner=manner,
        testament_of=power,
        held_by=held_by or power.held_by,
        unless=unless,
        tidy=tidy,
        at_once=at_once,
        situation=situation,
    )
