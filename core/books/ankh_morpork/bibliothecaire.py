"""AM25: each night the Bibliothécaire reads a card. In the Ruches he could only say "Ook"."""

from core.books.ankh_morpork.ruches import SPEECHLESS
from core.books.ankh_morpork.terms import CITOYENS, is_blocked
from core.engine.cards import Card, show_card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import NIGHT, Power

PROBE = Power("probe", NIGHT, [Players()])
CARD = Card("bibliothecaire", CITOYENS, powers=(PROBE, SPEECHLESS))


def probe(game: Game) -> None:
    for order in game.orders(PROBE):
        if not is_blocked(game, order.player):
            show_card(game, game[order.target], to=order.player, why="probe")
