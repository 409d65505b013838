"""AM14: by day, Famine starves a player, whose power fails in the next night."""

from core.books.ankh_morpork.terms import APOCALYPSE, BLOCKED, RIDES
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import DAY, Power

STARVE = Power("starve", DAY, [Players()])
CARD = Card("famine", APOCALYPSE, powers=(STARVE,), traits=(RIDES,))


def starve(game: Game) -> None:
    for order in game.orders(STARVE):
        if game[order.player].alive:
            # Over a double day, the later order counts (AM22).
            game.unmark(mark for mark in game.marks(BLOCKED) if mark.by == order.player)
            game.mark(BLOCKED, order.target, by=order.player, until="dawn")
