"""The table's side of the MJ's journal."""

from core.engine import absence
from core.engine.views import mj_view
from core.table.loaded_game import LoadedGame
from core.table.model import Seat


def details(loaded: LoadedGame, seat: Seat) -> mj_view.Details:
    return mj_view.details(loaded.game, seat.label)


def at_risk(loaded: LoadedGame) -> list[str]:
    return [player.name for player in absence.at_risk(loaded.game)]
