"""AM16: Hrun ends as a citizen, the partisan of a mixed couple, or a recruit of the Apocalypse."""

from core.books.ankh_morpork.terms import CITOYENS, PREY
from core.engine import couple, pack
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Players
from core.engine.powers import NIGHT, Power
from core.engine.state import LOVERS, Player

LAST_NIGHT = HouseRule("pledge_last_night", 1)


def _too_late_in_the_game(game: Game, hrun: Player) -> Reason:
    is_open = game.state.phase.number <= game.rule(LAST_NIGHT) and hrun.side == CITOYENS
    return None if is_open else "wrong-time"


PLEDGE = Power("pledge", NIGHT, [Players()], unless=_too_late_in_the_game)
FOR_HIRE = Power("for-hire")
CARD = Card("hrun", CITOYENS, powers=(PLEDGE, FOR_HIRE), numbers=(LAST_NIGHT,))


def pledge(game: Game) -> None:
    lovers = couple.mixed_and_living(game)
    for order in game.orders(PLEDGE):
        if order.target in lovers and order.player not in lovers:
            game[order.player].side = LOVERS
            game.tell(order.player, "partisan", lovers=lovers)
        else:
            game.tell(order.player, "pledge-in-vain", who=order.target)


def change_sides_if_attacked(game: Game) -> None:
    for prey in game.marks(PREY):
        hrun = game[prey.on]
        if game.holds(hrun, FOR_HIRE) and hrun.side == CITOYENS:
            game.unmark([prey])
            game.tell(hrun.name, "recruited")
            pack.enlist(game, hrun)


def outlive_the_couple(game: Game) -> None:
    """AM32: once the couple is dead, its partisan is a citizen again, even if he is dead."""
    if not couple.mixed_and_living(game):
        for player in game.state.players:
            if player.side == LOVERS:
                player.side = CITOYENS
                game.tell(player.name, "citizen-again")
