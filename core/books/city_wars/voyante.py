"""CW3: each night the Voyante learns a card, as things stood at nightfall."""

from core.books.city_wars.terms import CONTAMINATED, HABITANTS, MAVERICKS, TURNED
from core.engine.cards import Card, show_card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import NIGHT, Power
from core.engine.state import Player

PROBE = Power("probe", NIGHT, [Players()])
CARD = Card("voyante", HABITANTS, powers=(PROBE,))


def probe(game: Game) -> None:
    for order in game.orders(PROBE):
        show(game, game[order.target], [order.player], "probe")


def show(game: Game, player: Player, to: list[str], why: str) -> None:
    plain = "maverick" if player.side == MAVERICKS else "habitant"
    show_card(game, player, to, why, seems=plain if game.marks(TURNED, player.name) else "")
    if game.marks(CONTAMINATED, player.name):
        game.tell(to, "contaminated", who=player.name).detail["why"] = "seen"
