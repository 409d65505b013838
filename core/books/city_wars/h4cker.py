"""CW15, CW32: the h4cker cancels a ballot, if that changes the verdict, and may leave traces."""

from collections.abc import Callable

from core.books.city_wars.terms import HABITANTS
from core.engine.cards import Card
from core.engine.council import Ballot
from core.engine.game import Game
from core.engine.house_rules import Die, HouseRule
from core.engine.picks import Players
from core.engine.powers import DAY, Power

TRACE = Die("h4cker")
LOSES_UP_TO = HouseRule("h4cker_loses_up_to", 3, least=0, most=6)
NAMED, TRACED = 1, 6

HACK = Power("hack", DAY, [Players()])
CARD = Card("h4cker", HABITANTS, powers=(HACK,), numbers=(TRACE.rule, LOSES_UP_TO))


def hack(
    game: Game,
    cast: list[Ballot],
    condemned_by: Callable[[list[Ballot]], str | None],
    only_letters: bool,
) -> list[Ballot]:
    for order in game.orders(HACK):
        left = [ballot for ballot in cast if ballot.voter != order.target]
        if condemned_by(left) == condemned_by(cast):
            continue
        cast = left
        game.announce("hacked", voter=order.target)
        roll = game.roll(TRACE)
        if roll == TRACED and only_letters:
            game.announce("hacker-letters").detail["letters"] = _some_letters(game, order.player)
        elif roll in (NAMED, TRACED):
            game.announce("hacker", who=order.player)
        if roll <= game.rule(LOSES_UP_TO):
            game.strip(game[order.player], HACK)
            game.tell(order.player, "hack-lost")
    return cast


def _some_letters(game: Game, name: str) -> list[str]:
    letters = sorted({letter for letter in name.upper() if not letter.isspace()})
    return sorted(game.dice.shuffled("letters", letters)[: max(1, len(letters) // 3)])
