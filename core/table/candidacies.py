"""Standing for the election of day 0. It binds no voter: anyone can still be elected."""

from core.engine import council
from core.engine.events import Refused
from core.engine.state import Step
from core.table.loaded_game import LoadedGame
from core.table.model import Candidacy, Seat
from core.table.seat_names import one_line

LONGEST = 100


def are_open(loaded: LoadedGame) -> bool:
    if not loaded.is_running or loaded.game.state.step is not Step.ELECTION:
        return False
    game = loaded.game
    return not council.has_council(game) and council.manner_of_vote(game) in ("public", "secret")


def standing(loaded: LoadedGame) -> list[Candidacy] | None:
    """In the order in which they stood. None when there is no election."""
    if not are_open(loaded):
        return None
    return [each for each in loaded.table.candidacies if loaded.game[each.who].alive]


def require_open(loaded: LoadedGame, seat: Seat) -> None:
    if not are_open(loaded):
        raise Refused("no-election")
    if not loaded.is_alive(seat):
        raise Refused("dead")


def checked(loaded: LoadedGame, seat: Seat, text: str) -> str:
    require_open(loaded, seat)
    return one_line(text, LONGEST)


def stand(loaded: LoadedGame, seat: Seat, text: str | None) -> None:
    """With None, they withdraw. New words keep their place."""
    by_name = {each.who: each for each in loaded.table.candidacies}
    if text is None:
        by_name.pop(seat.label, None)
    else:
        by_name[seat.label] = Candidacy(who=seat.label, words=checked(loaded, seat, text))
    loaded.table.candidacies = list(by_name.values())
