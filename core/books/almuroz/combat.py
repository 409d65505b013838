"""AL4: each attack meets the defences in order, and the first that works ends it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from core.books.almuroz.terms import DRUNK
from core.engine import pack
from core.engine.game import Game
from core.engine.state import Mark

ATTACK = "attack"  # `about` holds its kind
PACK, FURY, DAGGER, BLOW = "pack", "fury", "dagger", "blow"


@dataclass(frozen=True)
class Defence:
    name: str
    stops: tuple[str, ...]
    # Given the target, pays the defence's price and says whether it was there.
    works: Callable[[Game, str], bool] | None = None

    def holds(self, game: Game, name: str) -> bool:
        return self.works(game, name) if self.works else bool(game.marks(self.name, name))


def attack(game: Game, kind: str, name: str, by: str = "") -> None:
    game.mark(ATTACK, name, by=by, about=[kind], until="dawn")


def attacks(game: Game, *kinds: str) -> list[Mark]:
    return [mark for mark in game.marks(ATTACK) if not kinds or mark.about[0] in kinds]


def pack_attacks(game: Game) -> None:
    sober = [order for order in pack.validated(game) if not game.marks(DRUNK, order.player)]
    if chosen := pack.most_chosen(sober):
        attack(game, PACK, chosen.target)
        game.chronicle("pack-choice", power=chosen.power, who=chosen.target)


def pack_target(game: Game) -> str | None:
    return next((mark.on for mark in attacks(game, PACK, FURY)), None)


def resolve(game: Game, defences: Sequence[Defence]) -> dict[str, str]:
    victims: dict[str, str] = {}
    for each in attacks(game):
        kind = each.about[0]
        stopper = next((d for d in defences if kind in d.stops and d.holds(game, each.on)), None)
        if stopper:
            game.chronicle("stopped", who=each.on, attack=kind, defence=stopper.name)
        else:
            victims.setdefault(each.on, kind)
    return victims
