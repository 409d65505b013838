"""AM21: each night Vétérini marks a player, who starts the next council two votes down."""

from core.books.ankh_morpork.terms import CITOYENS, HAS_NO_HEIR, MARKED, is_blocked
from core.engine import council
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Players
from core.engine.powers import NIGHT, Power

VOTES = HouseRule("mark_votes", 2)

MARK = Power("mark", NIGHT, [Players(twice_running=False)])
CARD = Card("veterini", CITOYENS, powers=(MARK,), traits=(HAS_NO_HEIR,), numbers=(VOTES,))


def mark(game: Game) -> None:
    for order in game.orders(MARK):
        if game[order.target].alive and not is_blocked(game, order.player):
            game.announce("marked", who=order.target).detail["votes"] = game.rule(VOTES)
            game.mark(MARKED, order.target, until="dusk", public=True)
            council.add_votes(game, order.target, game.rule(VOTES), public=True)
