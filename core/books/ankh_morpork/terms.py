"""The sides, traits and marks through which the cards of this book meet."""

from core.engine.game import Game

CITOYENS = "citoyens"
APOCALYPSE = "apocalypse"
VAMPIRE = "vampire"
DRAGON = "dragon"

RIDES = "rides"  # one of the Cavaliers
IS_DEATH = "is-death"
HAS_NO_HEIR = "has-no-heir"

BLOCKED = "blocked"
BITTEN = "bitten"
MARKED = "marked"
PREY = "prey"  # the night's victim, until someone spares them
SCORCHED = "scorched"


def is_blocked(game: Game, name: str) -> bool:
    return bool(game.marks(BLOCKED, name))
