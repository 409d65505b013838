"""AL14: four times a game the Crâ learns a player's class and side."""

from core.books.almuroz.terms import BONS
from core.engine.cards import Card, show_card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import HUNT, Power

PROBED = "probed"

PROBE = Power("probe", HUNT, [Players()], uses=4)
CARD = Card("cra", BONS, powers=(PROBE,))


def probe(game: Game) -> None:
    for order in game.orders(PROBE):
        game.spend(order.player, PROBE)
        game.mark(PROBED, order.target, until="dawn")
        show_card(game, game[order.target], to=order.player, why="probe")
