"""AL11: once a game the Sram stabs. No drink troubles him."""

from core.books.almuroz import combat
from core.books.almuroz.terms import BONS, HIDDEN_FROM_SPIES, HOLDS_HIS_DRINK
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import HUNT, Power

STAB = Power("stab", HUNT, [Players()], uses=1)
CARD = Card("sram", BONS, powers=(STAB,), traits=(HOLDS_HIS_DRINK, HIDDEN_FROM_SPIES))


def stab(game: Game) -> None:
    for order in game.orders(STAB):
        game.spend(order.player, STAB)
        combat.attack(game, combat.DAGGER, order.target, by=order.player)
