"""CW1, CW26: the Maire, elected or drawn, and the Dictateur that he may become."""

from core.books.city_wars.terms import HABITANTS, MAVERICKS, untouchable
from core.engine import council, leader
from core.engine.council import leaders_weight
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Players
from core.engine.powers import COUNCIL, Power
from core.engine.state import Player

CHOSEN_BY = HouseRule("leader", "elected", choices=("elected", "drawn"))
DICTATOR_AT = HouseRule("dictator_at", 0, choices=(0, 4, 6, 8, 10), least=0)
DICTATOR_DECREE = HouseRule("dictator_decree", default=False)
DICTATOR_FATAL = HouseRule("dictator_fatal", default=False)
DICTATOR_WEIGHT = HouseRule("dictator_weight", 3.0, least=0)
DECREES = HouseRule("decrees", 1)
NUMBERS = (DICTATOR_WEIGHT, DECREES)
OPTIONS = (CHOSEN_BY, DICTATOR_AT, DICTATOR_DECREE, DICTATOR_FATAL)

DICTATOR = "dictator"
DECREED = "decreed"


def is_dictator(game: Game, player: Player) -> bool:
    return bool(game.marks(DICTATOR, player.name))


def vote_weight(game: Game, voter: Player) -> float:
    return game.rule(DICTATOR_WEIGHT) if is_dictator(game, voter) else leaders_weight(game, voter)


def _may_decree(game: Game, player: Player) -> bool:
    is_spent = len(game.marks(DECREED, player.name)) >= game.rule(DECREES)
    return game.rule(DICTATOR_DECREE) and is_dictator(game, player) and not is_spent


DECREE = Power("decree", COUNCIL, [Players(unless=untouchable)], held_by=_may_decree)


def choose(game: Game) -> None:
    if game.rule(CHOSEN_BY) != "drawn":
        council.elect(game)
    elif not game.state.leader:  # the MJ may have named one
        leader.install(game, game.draw("leader", [p.name for p in game.living]), "drawn")


def crown_when_due(game: Game) -> None:
    maire = game.state.leader
    is_due = len(game.living) <= game.rule(DICTATOR_AT) and not game.marks(DICTATOR)
    if is_due and maire and game[maire].alive:
        crown(game, maire)


def crown(game: Game, name: str) -> None:
    game.unmark(game.marks(DICTATOR))
    game.mark(DICTATOR, name, public=True)
    game.announce("dictator", who=name).detail["votes"] = game.rule(DICTATOR_WEIGHT)


def decree(game: Game) -> str | None:
    for order in game.orders(DECREE):
        game.mark(DECREED, order.player)
        return order.target
    return None


def regicide_winner(game: Game) -> str | None:
    for player in game.buried:
        if game.rule(DICTATOR_FATAL) and is_dictator(game, player):
            return HABITANTS if player.side == MAVERICKS else MAVERICKS
    return None
