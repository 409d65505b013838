"""AL11: once a game the Iop smashes. He ignores the freeze, but a drink stops him."""

from core.books.almuroz import combat
from core.books.almuroz.terms import BLOCKED_BY_DRINK, BONS, IGNORES_FREEZE
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import HUNT, Power

SMASH = Power("smash", HUNT, [Players()], uses=1)
CARD = Card("iop", BONS, powers=(SMASH,), traits=(IGNORES_FREEZE, BLOCKED_BY_DRINK))


def smash(game: Game) -> None:
    for order in game.orders(SMASH):
        game.spend(order.player, SMASH)
        combat.attack(game, combat.BLOW, order.target, by=order.player)
