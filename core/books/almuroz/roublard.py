"""AL15, AL22: each night the Roublard plants bombs, and wins once everyone who matters has one."""

from core.books.almuroz.feca import SPELL_SHIELD
from core.books.almuroz.terms import ENROLES, ROUBLARD
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Players
from core.engine.powers import HUNT, Power
from core.engine.state import Moment, Player

ALONE = HouseRule("bombs", 2)
ENROLLED = HouseRule("enrolled_bombs", 1)
BOMBED = "bombed"


def _bombs(game: Game, roublard: Player) -> int:
    return game.rule(ENROLLED if roublard.side == ENROLES else ALONE)


BOMB = Power("bomb", HUNT, [Players(most=_bombs, done=BOMBED)])
CARD = Card("roublard", ROUBLARD, powers=(BOMB,), numbers=(ALONE, ENROLLED))


def bomb(game: Game) -> None:
    for order in game.orders(BOMB):
        for name in order.picks:
            if not SPELL_SHIELD.holds(game, name):
                game.mark(BOMBED, name, by=order.player)
                game.tell(order.player, "bombed", who=name)


def winner(game: Game, moment: Moment | None) -> str | None:
    for roublard in game.holders(BOMB):
        spared = {p.name for p in game.living if p.side != roublard.side}
        spared -= {mark.on for mark in game.marks(BOMBED) if mark.by == roublard.name}
        if not spared and (roublard.side == ENROLES or moment == "dawn"):
            return roublard.side
    return None
