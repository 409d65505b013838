"""AL13, AL25: the Sacrieur has a last blow, and may once swear to die for another at night."""

from dataclasses import replace

from core.books.almuroz.combat import BLOW, DAGGER, PACK, Defence
from core.books.almuroz.terms import BONS, HIDDEN_FROM_SPIES
from core.engine.cards import Card
from core.engine.deaths import LAST_SHOT
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import DAY_OR_HUNT, Power

STEPPED_IN = "stepped-in"

GUARD = Power("guard", DAY_OR_HUNT, [Players()], uses=1)
CARD = Card("sacrieur", BONS, powers=(*LAST_SHOT, GUARD), traits=(HIDDEN_FROM_SPIES,))
BEGINNER = replace(CARD, powers=LAST_SHOT)


def _step_in(game: Game, name: str) -> bool:
    for bond in game.marks(BOND.name, name):
        if game[bond.by].alive:
            game.unmark([bond])
            game.mark(STEPPED_IN, bond.by, until="dawn")
            return True
    return False


BOND = Defence("guard", (PACK, DAGGER, BLOW), _step_in)


def guard(game: Game) -> None:
    for order in game.orders(GUARD):
        game.spend(order.player, GUARD)
        game.mark(BOND.name, order.target, by=order.player)


def fallen(game: Game) -> dict[str, str]:
    return {mark.on: "guard" for mark in game.marks(STEPPED_IN)}


def report(game: Game) -> None:
    for order in game.orders(GUARD):
        game.tell(order.player, "bond-sworn", who=order.target)
