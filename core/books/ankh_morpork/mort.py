"""AM13: la Mort leads the hunt (AM8), speaks in capitals (AM10), and the pack knows her."""

from core.books.ankh_morpork.terms import APOCALYPSE, IS_DEATH, RIDES
from core.engine.cards import Card, show_card
from core.engine.game import Game
from core.engine.state import Player

CARD = Card("mort", APOCALYPSE, traits=(RIDES, IS_DEATH))


def make_known(game: Game, member: Player) -> None:
    for player in game.living:
        if game.has_trait(player, IS_DEATH):
            show_card(game, player, to=member.name, why="self" if player is member else "pack")
