"""A start date: the cards are dealt by themselves when it comes."""

from core.engine.events import Refused
from core.engine.time.calendar import HOUR
from core.table import signup
from core.table.loaded_game import LoadedGame
from core.table.model import Start
from core.table.outgoing import routing

DAYS_AHEAD = 60


def choose(loaded: LoadedGame, moment: float | None, seed: str) -> None:
    table = signup.gathering(loaded)
    if moment is not None and not loaded.now < moment <= loaded.now + DAYS_AHEAD * 24 * HOUR:
        raise Refused("start-date", days=DAYS_AHEAD)
    if moment == (table.start.at if table.start else None):
        return
    table.start = Start(at=moment, seed=seed) if moment else None
    table.stirred = loaded.now
    if table.seats:  # they have signed up for another date, or for none
        if moment:
            loaded.announce("start-set", at=moment)
        else:
            loaded.announce("start-dropped")
    routing.lobby(loaded)


def meet(loaded: LoadedGame) -> None:
    """A table that is not ready goes on gathering, with no date."""
    table = loaded.table
    assert table.start is not None
    seed, table.start, table.stirred = table.start.seed, None, loaded.now
    try:
        if table.exile:
            raise Refused("bot-is-out")
        signup.begin(loaded, seed)
    except Refused as refused:
        loaded.announce("start-missed", why=refused.reason, count=len(table.seats))
        routing.lobby(loaded)
