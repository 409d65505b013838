"""AL7, AL19, AL26: the Pandawa's drink stops a killer, and his charm voids a vote against him."""

from dataclasses import replace

from core.books.almuroz import terms
from core.engine.cards import Card
from core.engine.council import Ballot
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Players
from core.engine.powers import HUNT, MORNING, Power
from core.engine.state import Player

LAST_DAY = HouseRule("charm_last_day", 4)


def _too_late_in_the_game(game: Game, pandawa: Player) -> Reason:
    return "wrong-time" if game.state.phase.number > game.rule(LAST_DAY) else None


DRINK = Power("drink", HUNT, [Players()])
CHARM = Power("charm", MORNING, [Players()], final=True, unless=_too_late_in_the_game)
CARD = Card(
    "pandawa",
    terms.BONS,
    powers=(DRINK, CHARM),
    traits=(terms.HIDDEN_FROM_SPIES,),
    numbers=(LAST_DAY,),
)
BEGINNER = replace(CARD, powers=(replace(CHARM, unless=None),), numbers=())


def pour(game: Game) -> None:
    for order in game.orders(DRINK):
        traits = terms.acts_as(game, game[order.target]).traits
        if terms.HOLDS_HIS_DRINK not in traits:
            game.mark(terms.DRUNK, order.target, until="dawn")
        if terms.BLOCKED_BY_DRINK in traits:
            terms.block(game, game[order.target])


def without_charmed(game: Game, cast: list[Ballot]) -> list[Ballot]:
    void = {(order.target, order.player) for order in game.orders(CHARM)}
    return [ballot for ballot in cast if (ballot.voter, ballot.target) not in void]
