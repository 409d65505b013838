"""The one question that a seat may have open about something that it typed."""

from collections.abc import Sequence

from core.engine import orders
from core.engine.events import Event, Refused
from core.table.loaded_game import Change
from core.table.model import Asked, Seat
from core.table.outgoing.types import Cleared, Note


def _chat(change: Change, seat: Seat, asked: Asked) -> int:
    return change.table.chat if asked.is_in_group else seat.member.id


def _slot(change: Change, seat: Seat) -> str:
    return f"{change.table.id}:question:{change.heading.roster.index(seat.label)}"


def ask(change: Change, seat: Seat, asked: Asked, note: Note) -> None:
    clear(change, seat)
    seat.asked, note.slot = asked, _slot(change, seat)
    change.mail.append((_chat(change, seat, asked), note))


def clear(change: Change, seat: Seat) -> None:
    if seat.asked:
        change.mail.append((_chat(change, seat, seat.asked), Cleared(slot=_slot(change, seat))))
        seat.asked = None


def clear_stale(change: Change, events: Sequence[Event]) -> None:
    for seat in change.table.seats:
        if seat.asked and _is_stale(change, seat, seat.asked, events):
            clear(change, seat)


def _is_stale(change: Change, seat: Seat, asked: Asked, events: Sequence[Event]) -> bool:
    """Only its own choice counts: the group must not see a question go at a secret order."""
    game = change.game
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
