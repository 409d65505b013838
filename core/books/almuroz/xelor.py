"""AL5: on nights 2 to 5 the Xélor freezes a player, never the same twice running."""

from core.books.almuroz.terms import BONS, IGNORES_FREEZE, acts_as, block, is_borrowed
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Players
from core.engine.powers import HUNT, Power
from core.engine.state import Player

FIRST_NIGHT = HouseRule("freeze_first_night", 2)
LAST_NIGHT = HouseRule("freeze_last_night", 5)


def _out_of_season(game: Game, xelor: Player) -> Reason:
    in_season = game.rule(FIRST_NIGHT) <= game.state.phase.number <= game.rule(LAST_NIGHT)
    return None if in_season or is_borrowed(game, xelor, FREEZE) else "wrong-time"


FREEZE = Power("freeze", HUNT, [Players(twice_running=False)], unless=_out_of_season)
CARD = Card("xelor", BONS, powers=(FREEZE,), numbers=(FIRST_NIGHT, LAST_NIGHT))


def targets(game: Game) -> list[str]:
    aimed_at = (game[order.target] for order in game.orders(FREEZE))
    return [p.name for p in aimed_at if IGNORES_FREEZE not in acts_as(game, p).traits]


def freeze(game: Game) -> None:
    for name in targets(game):
        block(game, game[name])
