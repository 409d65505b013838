"""AM13: la Mort leads the hunt (AM8), speaks in capitals (AM10), and the pack knows her."""

from core.books.ankh_morpork.terms import APOCALYPSE, IS_DEATH, RIDES
from core.engine import pack
from core.engine.cards import Card, show_card
from core.engine.game import Game
from core.engine.state import Player

CARD = Card("mort", APOCALYPSE, traits=(RIDES, IS_DEATH))


def make_known(game: Game, member: Player) -> None:
    own = "alone" if len(pack.members(game)) == 1 else "self"
    for player in game.living:
        if game.has_trait(player, IS_DEATH):
            show_card(game, player, to=member.name, why=own if player is member else "pack")


def introduce(game: Game, newcomer: Player) -> None:
    others = [member.name for member in pack.members(game) if member is not newcomer]
    if others and game.has_trait(newcomer, IS_DEATH):
        show_card(game, newcomer, to=others, why="pack")
