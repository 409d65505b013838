"""The table's side of the MJ's journal."""

from collections.abc import Sequence

from core.engine import absence, custom_cards
from core.engine.events import Event
from core.engine.views import mj_view
from core.table.loaded_game import LoadedGame
from core.table.model import Seat


def details(loaded: LoadedGame, seat: Seat) -> mj_view.Details:
    return mj_view.details(loaded.game, seat.label)


def at_risk(loaded: LoadedGame) -> list[str]:
    return [player.name for player in absence.at_risk(loaded.game)]


def with_a_free_order(loaded: LoadedGame) -> list[str]:
    return [order.player for order in custom_cards.waiting(loaded.game)]


def death_of(loaded: LoadedGame, seat: Seat, events: Sequence[Event]) -> Event | None:
    """The one that stands: the journal also has those that were undone."""
    death = loaded.game[seat.label].death
    words = ["died", seat.label, death.cause] if death else None
    return next((event for event in reversed(events) if event.words() == words), None)


def has_published(text: str, events: Sequence[Event]) -> bool:
    """With nothing public taken back since."""
    marks = (["narration", text], ["undone"])
    kinds = (e.kind for e in reversed(events) if e.to == "public" and e.words() in marks)
    return next(kinds, None) == "narration"
