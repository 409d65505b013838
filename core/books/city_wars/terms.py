"""The sides and marks through which the cards of this book meet."""

from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import YES
from core.engine.powers import Power
from core.engine.state import Player

HABITANTS = "habitants"
MAVERICKS = "mavericks"
SPEAKERINE = "speakerine"

MURDER = "murder"  # the pack's deed, for as long as nothing has stopped it
INFECTION = "infection"
DOOMED = "doomed"  # will die at dawn; `about` holds the cause
ASSAILANT = "assailant"  # `by` is trying to kill the bearer
NO_COUNCIL = "no-council"
CONTAMINATED = "contaminated"
TURNED = "turned"  # has changed sides by their own card
IMMUNE = "immune"


def doom(game: Game, name: str, cause: str, by: str = "") -> None:
    game.mark(DOOMED, name, about=[cause], until="dawn")
    if by:
        game.mark(ASSAILANT, name, by=by, until="dawn")


def in_force(game: Game, kind: str, name: str) -> bool:
    """A mark for "the next council" binds only once that council has opened."""
    return any(mark.until == "dusk" for mark in game.marks(kind, name))


def immunity(game: Game, name: str) -> Reason:
    return "immune" if in_force(game, IMMUNE, name) else None


def untouchable(game: Game, _: Player, name: str) -> Reason:
    """CW23: nothing condemns the survivor of a sacrifice at the next council."""
    return immunity(game, name)


def stands_by(game: Game, player: Player, power: Power, default: bool) -> bool:
    """A standing answer of yes or no."""
    order = game.order_of(player, power)
    return order.target == YES if order else default
