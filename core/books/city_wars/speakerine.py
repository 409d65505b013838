"""CW4: each night the Speakerine hypnotises. She wins alone, once every other player is hers."""

from core.books.city_wars.terms import SPEAKERINE
from core.engine import couple
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Players
from core.engine.powers import NIGHT, Power

TARGETS = HouseRule("speakerine_targets", 1, choices=(1, 2))
HYPNOTISED = "hypnotised"

HYPNOTISE = Power(
    "hypnotise", NIGHT, [Players(most=lambda game, _: game.rule(TARGETS), done=HYPNOTISED)]
)
CARD = Card("speakerine", SPEAKERINE, powers=(HYPNOTISE,))


def hypnotise(game: Game) -> None:
    for order in game.orders(HYPNOTISE):
        for name in order.picks:
            game.mark(HYPNOTISED, name, by=order.player)
            game.tell(name, "hypnotised")
        game.tell(order.player, "broadcast", names=order.picks)


def holds_the_city(game: Game) -> bool:
    return any(
        her.side == SPEAKERINE
        and her.name not in couple.mixed_and_living(game)
        and all(game.marks(HYPNOTISED, other.name) for other in game.living if other is not her)
        for her in game.holders(HYPNOTISE)
    )
