"""What an order may name. The options of a prompt and the check of an order both come from here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from core.engine.events import Reason
from core.engine.state import Player

if TYPE_CHECKING:
    from core.engine.game import Game

ANY_NUMBER = 30

# Given the owner of the power and a name, returns the reason why it cannot be picked, if any.
Objection = Callable[["Game", Player, str], Reason]
Count = int | Callable[["Game", Player], int]


@dataclass(frozen=True, kw_only=True)
class Pick:
    """One part of an order: from `least` to `most` different values."""

    least: Count = 1
    most: Count = 1
    unless: Objection | None = None
    words: Sequence[str] = ()
    typed: bool = False  # any text of the player's own will do as well
    done: str = ""  # the mark that the owner has left, and knows of, on those picked before

    def candidates(self, game: Game, owner: Player, power: str) -> list[str]:
        return list(self.words)

    def objection(self, game: Game, owner: Player, power: str, value: str) -> Reason:
        if not self.typed and value not in self.candidates(game, owner, power):
            return "not-an-option"
        return self.unless(game, owner, value) if self.unless else None

    def options(self, game: Game, owner: Player, power: str) -> list[str]:
        return list(self._accepted(game, owner, power))

    def _accepted(self, game: Game, owner: Player, power: str) -> Iterator[str]:
        candidates = self.candidates(game, owner, power)
        return (value for value in candidates if not self.objection(game, owner, power, value))

    def limit(self, game: Game, owner: Player) -> int:
        return self.most if isinstance(self.most, int) else self.most(game, owner)

    def required(self, game: Game, owner: Player) -> int:
        return self.least if isinstance(self.least, int) else self.least(game, owner)

    def room(self, game: Game, owner: Player, power: str) -> int:
        """How many values can be given just now."""
        limit = self.limit(game, owner)
        return limit if self.typed else len(list(islice(self._accepted(game, owner, power), limit)))


@dataclass(frozen=True, kw_only=True)
class Players(Pick):
    """Living players, and the owner only where the rule says so (C9)."""

    oneself: bool = False
    twice_running: bool = True

    def candidates(self, game: Game, owner: Player, power: str) -> list[str]:
        return [*game.names, *self.words]

    def objection(self, game: Game, owner: Player, power: str, value: str) -> Reason:
        if value in self.words:
            return None
        if not game.is_seated(value):
            return "not-an-option"
        if not game[value].alive:
            return "dead-target"
        if value == owner.name and not self.oneself:
            return "not-oneself"
        if not self.twice_running and value == game.previous_target(owner, power):
            return "twice-running"
        return self.unless(game, owner, value) if self.unless else None


@dataclass(frozen=True, kw_only=True)
class AmongCalled(Pick):
    """One of the values that the owner was called about."""

    dead_too: bool = False

    def candidates(self, game: Game, owner: Player, power: str) -> list[str]:
        call = game.call_for(owner, power)
        about = call.about if call else []
        return [v for v in about if self.dead_too or not game.is_seated(v) or game[v].alive]


@dataclass(frozen=True, kw_only=True)
class Among(Pick):
    """Values that depend on the game."""

    values: Callable[[Game, Player], Sequence[str]]

    def candidates(self, game: Game, owner: Player, power: str) -> list[str]:
        return list(self.values(game, owner))


YES, NO = "yes", "no"
YES_OR_NO = Pick(words=(YES, NO))
