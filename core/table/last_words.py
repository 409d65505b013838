"""Words that a player leaves in advance, and that the group reads at their death."""

from core.engine import undo
from core.engine.customs import LAST_WORDS, is_chosen
from core.engine.events import Event, Refused
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from core.table.seat_names import one_line

LONGEST = 500
_DEATHS = ("card", "side", "dead")


def require_open(loaded: LoadedGame, seat: Seat) -> None:
    if not is_chosen(LAST_WORDS, loaded.table.settings.options):
        raise Refused("no-last-words")
    if not loaded.is_alive(seat):
        raise Refused("last-words-too-late")


def checked(loaded: LoadedGame, seat: Seat, text: str) -> str:
    require_open(loaded, seat)
    return one_line(text, LONGEST)


def leave(loaded: LoadedGame, seat: Seat, text: str | None) -> None:
    """With None, they are taken back."""
    seat.last_words = checked(loaded, seat, text or "")


def published(loaded: LoadedGame, events: list[Event]) -> list[Event]:
    """After the news of each death that stands, whatever its cause. A survivor's are never read."""
    _give_back(loaded, events)
    events, game = list(events), loaded.game
    for seat in (seat for seat in loaded.table.seats if seat.last_words):
        if (death := game[seat.label].death) and death.stands:
            told = [
                place
                for place, event in enumerate(events, 1)
                if event.to == "public" and event.kind in _DEATHS
                if event.fact["who"] == seat.label
            ]
            place = told[-1] if told else len(events)
            words = loaded.event("last-words", who=seat.label, text=seat.last_words)
            if told:  # the step may have gone on to another phase
                words.phase = events[place - 1].phase
            events.insert(place, words)
            seat.last_words, seat.words_read = "", seat.last_words
        elif game.state.outcome:
            seat.last_words = ""
    for seat in [] if undo.acts(game.state) else loaded.table.seats:
        seat.words_read = ""
    return events


def _give_back(loaded: LoadedGame, events: list[Event]) -> None:
    """Words that were read at a death which the MJ takes back will serve for the real one."""
    revived = (str(event.fact["who"]) for event in events if event.kind == "revived")
    for seat in map(loaded.table.seat_named, revived if any(map(undo.is_one, events)) else []):
        if seat.words_read:
            seat.last_words, seat.words_read = seat.words_read, ""
            loaded.tell(seat, "last-words-back")
