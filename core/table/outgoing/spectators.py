"""What some read without being told it: the game's secrets, and a room overheard."""

from collections.abc import Iterable

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from core.table.outgoing.types import News


def _readers(loaded: LoadedGame, events: Iterable[Event]) -> list[tuple[str, Seat]]:
    """Whoever has only just come in reads what happens next."""
    new = [event for event in events if event.kind == "room-entered"]
    return [
        (room.name, seat)
        for room in (loaded.book.rooms(loaded.game) if loaded.is_running else [])
        if room.shows_secrets
        for seat in map(loaded.table.seat_named, room.readers)
        if room.name not in seat.muted
        and not any(e.is_told_to(seat.label) and e.fact["room"] == room.name for e in new)
    ]


def _is_a_secret(loaded: LoadedGame, event: Event) -> bool:
    if not (Kind.DEAD in loaded.book.kind_of(event) and isinstance(event.to, list) and event.to):
        return False
    power = loaded.book.powers.get(str(event.fact.get("power")))
    if power and power.is_unwatched:
        return False
    if not (power and event.kind == "ordered"):
        return True
    return power.manner != "ballot" and bool(event.detail["replaces"] or not event.detail["passed"])


def show_secrets(loaded: LoadedGame, events: list[Event]) -> None:
    if not (secrets := [event for event in events if _is_a_secret(loaded, event)]):
        return
    for room, seat in _readers(loaded, events):
        read = [
            event.model_copy(update={"detail": event.detail | {"read_in": room}})
            for event in secrets
            if not event.is_told_to(seat.label)
        ]
        if read:
            loaded.to_seat(seat, News(heading=loaded.heading, events=read))


def listeners(loaded: LoadedGame, author: Seat) -> list[Seat]:
    """Those who read what the living write in their rooms."""
    return [seat for _, seat in _readers(loaded, [])] if loaded.is_alive(author) else []
