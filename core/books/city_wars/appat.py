"""CW10, CW16: the Appât may run from a murder, at his own risk. The council always pardons him."""

from core.books.city_wars import riddle
from core.books.city_wars.terms import HABITANTS, MURDER, doom, stands_by
from core.engine import pack
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import Die, HouseRule
from core.engine.picks import YES_OR_NO
from core.engine.powers import ALWAYS, Power
from core.engine.state import Player

FLIGHT = Die("appat")
DIES_UP_TO = HouseRule("appat_dies_up_to", 4, least=0, most=6)  # on this face, with a riddle

FLEE = Power("flee", ALWAYS, [YES_OR_NO], manner="offered")
PARDON = Power("pardon")
CARD = Card("appat", HABITANTS, powers=(FLEE, PARDON), numbers=(FLIGHT.rule, DIES_UP_TO))


def flee(game: Game) -> None:
    for murder in game.marks(MURDER):
        if not stands_by(game, game[murder.on], FLEE, default=False):
            continue
        game.unmark([murder])
        roll, narrowly = game.roll(FLIGHT), game.rule(DIES_UP_TO)
        if roll <= narrowly:
            doom(game, murder.on, "pack")
        if roll >= narrowly:
            seen = game.draw("appat_target", [member.name for member in pack.members(game)])
            if roll == narrowly:
                riddle.leave(game, seen)
            else:
                game.tell(murder.on, "maverick", who=seen).detail["why"] = "fled"


def is_pardoned(game: Game, condemned: Player) -> bool:
    return game.has(condemned, PARDON)
