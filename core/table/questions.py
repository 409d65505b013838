"""The one question that a seat may have open about something that it typed."""

from collections.abc import Sequence

from core.engine import orders
from core.engine.events import Event, Refused
from core.table.loaded_game import LoadedGame
from core.table.model import Asked, Seat
from core.table.outgoing.types import Cleared, Note


def _chat(loaded: LoadedGame, seat: Seat, asked: Asked) -> int:
    return loaded.table.chat if asked.is_in_group else seat.member.id


def _slot(loaded: LoadedGame, seat: Seat) -> str:
    return f"{loaded.table.id}:question:{loaded.heading.roster.index(seat.label)}"


def ask(loaded: LoadedGame, seat: Seat, asked: Asked, note: Note) -> None:
    clear(loaded, seat)
    seat.asked, note.slot = asked, _slot(loaded, seat)
    loaded.mail.append((_chat(loaded, seat, asked), note))


def clear(loaded: LoadedGame, seat: Seat) -> None:
    if seat.asked:
        loaded.mail.append((_chat(loaded, seat, seat.asked), Cleared(slot=_slot(loaded, seat))))
        seat.asked = None


def clear_stale(loaded: LoadedGame, events: Sequence[Event]) -> None:
    for seat in loaded.table.seats:
        if seat.asked and _is_stale(loaded, seat, seat.asked, events):
            clear(loaded, seat)


def _is_stale(loaded: LoadedGame, seat: Seat, asked: Asked, events: Sequence[Event]) -> bool:
    """Only its own choice counts: the group must not see a question go at a secret order."""
    game = loaded.game
    try:
        choice = orders.open_power(game, game[seat.label], asked.verb).choice
    except Refused:
        return True
    return asked.turn != game.state.turn or any(
        game.book.powers[str(event.fact["power"])].choice == choice
        if event.kind == "ordered" and event.is_told_to(seat.label)
        else event.kind == "replaced" and event.fact["who"] == seat.label
        for event in events
    )
