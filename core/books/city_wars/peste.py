"""CW5: the petite peste may listen at the pack's door each night, and may be seen."""

from core.books.city_wars.terms import HABITANTS, INFECTION, MURDER
from core.engine import pack, rooms
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import Die
from core.engine.picks import NO, YES, YES_OR_NO
from core.engine.powers import HUNT, Power
from core.engine.state import Order

STEALTH = Die("peste")


def _decide(game: Game, order: Order) -> None:
    if order.target == NO:
        game.strip(game[order.player], SPY)
        return
    rooms.overhear_the_phase(game, order.player, "pack")
    if game.roll(STEALTH) % 2:
        game.tell([member.name for member in pack.members(game)], "spy", who=order.player)


SPY = Power("spy", HUNT, [YES_OR_NO], final=True, at_once=_decide)
CARD = Card("peste", HABITANTS, powers=(SPY,), numbers=(STEALTH.rule,))


def listeners(game: Game) -> list[str]:
    return [order.player for order in game.orders(SPY) if order.target == YES]


def hear_the_choice(game: Game) -> None:
    for deed in (*game.marks(MURDER), *game.marks(INFECTION)):
        for name in listeners(game):
            game.tell(name, "victim", who=deed.on).detail["why"] = "overheard"
