"""What a voter, and nobody else, may know of their own ballot."""

from core.engine import council
from core.engine.state import NONE
from core.engine.views.board import Board
from core.table import shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.model import Seat


def possible_picks(board: Board, seat: Seat) -> list[str]:
    return [*board.options, *([NONE] if board.verb and seat.label in board.ballots else [])]


def is_void(loaded: LoadedGame, seat: Seat) -> bool:
    """It counts as a blank today, whatever it names."""
    return bool(loaded.game.marks(council.FORFEIT, seat.label))


def would_be_voided(loaded: LoadedGame, seat: Seat, verb: str, pick: str) -> bool:
    prompt = shown_prompts.open_prompt(loaded, seat, verb)
    if prompt is None or is_void(loaded, seat):
        return False
    is_late = prompt.until and loaded.now >= prompt.until and not loaded.board().paused
    return not is_late and any(pick in offer.forbidden for offer in prompt.offers)
