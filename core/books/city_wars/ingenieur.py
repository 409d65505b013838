"""CW9, CW21: the Ingénieur's armour stops one murder. His death takes the Habitants' powers."""

from core.books.city_wars.terms import HABITANTS, MURDER
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.powers import Power
from core.engine.state import Player

POWERS_LOST = "powers-lost"

ARMOUR = Power("armour", uses=1)
POWER_PLANT = Power("power-plant")
CARD = Card("ingenieur", HABITANTS, powers=(ARMOUR, POWER_PLANT))


def resist(game: Game) -> None:
    for murder in game.marks(MURDER):
        if game.has(game[murder.on], ARMOUR):
            game.spend(murder.on, ARMOUR)
            game.unmark([murder])
            why = "holds" if game.has(game[murder.on], ARMOUR) else ""
            game.tell(murder.on, "armour-broken").detail["why"] = why


def cut_the_power(game: Game) -> None:
    if not game.marks(POWERS_LOST) and any(game.holds(p, POWER_PLANT) for p in game.buried):
        game.mark(POWERS_LOST)
        game.announce("powers-lost")
        for player in game.living:
            leave_in_the_dark(game, player)


def leave_in_the_dark(game: Game, player: Player) -> None:
    if game.marks(POWERS_LOST) and player.side == HABITANTS:
        game.strip(player)
