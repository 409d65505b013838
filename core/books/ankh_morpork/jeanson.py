"""AM22: once a game, at night, Jeanson calls for two days of debate in a row."""

from core.books.ankh_morpork.terms import CITOYENS, is_blocked
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.powers import NIGHT, Power
from core.engine.state import Phase

DOUBLE = Power("double", NIGHT, uses=1)
CARD = Card("jeanson", CITOYENS, powers=(DOUBLE,))


def double(game: Game) -> None:
    for order in game.orders(DOUBLE):
        if not is_blocked(game, order.player):
            game.spend(order.player, DOUBLE)
            game.announce("double-day")
            game.mark(DOUBLE.name, until="dusk")


def second_day(game: Game) -> Phase | None:
    phase = game.state.phase
    if phase.kind == "day" and game.marks(DOUBLE.name):
        return Phase(kind="day", number=phase.number, bis=True)
    return None
