"""AM5: an heir named after the Patricien's death takes office when the running phase ends."""

from core.engine import leader
from core.engine.game import Game


def name_heir(game: Game, heir: str) -> None:
    game.state.heir = heir
    game.announce("heir", who=heir)


def install_heir(game: Game) -> None:
    heir, game.state.heir = game.state.heir, None
    if heir and game[heir].alive:
        leader.install(game, heir, "heir")
    elif heir:
        game.announce("office-empty")
