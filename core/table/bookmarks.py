"""Where in the journal `/moi` finds what it shows, so that it reads nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.table.loaded_game import LoadedGame
from core.table.model import Seat, Table

LATEST_TOLD = 12
_BREAK_BETWEEN_VISITS = 1 / 72  # of a round: an hour at the forum pace
_SHORTEST_BREAK = 60

_NO_NEWS = Kind.PATTER | Kind.DETAIL | Kind.ASIDE | Kind.TALK | Kind.LENGTHY
_NO_SECRET = Kind.FLEETING | Kind.PROMPT | Kind.PACK | Kind.TALK
CONTEXT = ("dawn", "vote-closes", "ballot")  # no news, but a death's cause or a verdict's count


@dataclass(frozen=True)
class Missed:
    """What one seat catches up on."""

    news: list[Event]  # public, since the last visit
    before: list[Event]  # public, from the earlier part of the same phases
    told: list[Event]  # private, since the last visit
    told_earlier: list[Event]


def is_headline(event: Event, kind: Kind) -> bool:
    is_news = not kind & _NO_NEWS and event.kind != "story"
    return event.to == "public" and (is_news or event.kind in (*CONTEXT, "quiet-dawn"))


def add(loaded: LoadedGame, events: Sequence[Event]) -> None:
    """These events go to the end of the journal."""
    table = loaded.table
    if table.journal_length is None or not events:
        return
    kind_of, seats = loaded.book.kind_of, {seat.label: seat for seat in table.seats}
    for place, event in enumerate(events, table.journal_length):
        if is_headline(event, kind := kind_of(event)):
            table.headlines.setdefault(str(event.phase), []).append(place)
        elif isinstance(event.to, list) and not kind & _NO_SECRET:
            for seat in (seats[name] for name in event.to if name in seats):
                seat.told = [*seat.told, place][-LATEST_TOLD:]
    table.journal_length += len(events)


def note_visit(loaded: LoadedGame, seat: Seat) -> None:
    """Acts that follow one another closely are one visit, so a hello hides nothing from `/moi`."""
    visit = seat.visit
    if loaded.now - visit.at > max(loaded.calendar.round * _BREAK_BETWEEN_VISITS, _SHORTEST_BREAK):
        visit.missed_from = visit.reached
    visit.at, visit.reached = loaded.now, loaded.table.journal_length or 0


def wanted(table: Table, seat: Seat) -> list[int]:
    phases = (own for own in table.headlines.values() if own[-1] >= seat.visit.missed_from)
    return sorted([*seat.told, *(place for own in phases for place in own)])


def missed(seat: Seat, found: Mapping[int, Event]) -> Missed:
    """Each event's own audience decides: a damaged journal may have shifted."""
    new = [event for place, event in found.items() if place >= seat.visit.missed_from]
    old = [event for place, event in found.items() if place < seat.visit.missed_from]
    return Missed(
        news=[event for event in new if event.to == "public"],
        before=[event for event in old if event.to == "public"],
        told=[event for event in new if event.is_told_to(seat.label)],
        told_earlier=[event for event in old if event.is_told_to(seat.label)],
    )
