"""The lines of the chronicle that bear on one death, and whose secrets each would give away."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from core.engine.book import Book
from core.engine.events import TERMS, Event

MOST_LINES = 24
_PROPOSED = ("tally", "pack-choice")  # they name the dead player alone
_OF_NO_HELP = ("mj", "silence-warning", "order-dropped", "dealt-by-hand")


@dataclass(frozen=True)
class Evidence:
    event: Event
    exposes: list[str]  # the living players that it names
    is_proposed: bool  # it is published unless the MJ takes it out


def evidence(
    book: Book, death: Event, told: Sequence[Event], living: Collection[str]
) -> list[Evidence]:
    """`told`: what the chronicle has so far, less the orders that were changed."""
    who = str(death.fact["who"])
    earlier = [e for e in told if e.phase != death.phase and e.at <= death.at]
    before = [e for e in told if e.phase == death.phase and e.at <= death.at and e != death]
    was_condemned = any(e.kind == "condemned" and who in _named_in(e) for e in before)
    secrets = [event for event in before if _may_explain(book, event, was_condemned)]
    # What befell those who acted on the dead player says why a protection failed.
    orders = (event for event in secrets if event.kind == "ordered" and who in _named_in(event))
    actors = {who, *(order.to[0] for order in orders)}
    # A bomb, a block or a love may date from an earlier phase.
    older = [event for event in earlier if _may_explain(book, event, False)]
    by_priority = [
        *(e for e in secrets if who in _named_in(e)),
        *(e for e in secrets if e.kind == "die" or (e.kind == "died" and e.at == death.at)),
        *(e for e in secrets if actors & _named_in(e)),
        *(e for e in older if e.kind == "couple-formed" and who in _named_in(e)),
        *(e for e in reversed(older) if e.kind == "ordered" and actors & set(e.words()[2:])),
    ]
    best = list(dict.fromkeys(map(id, by_priority)))[:MOST_LINES]
    kept = [event for event in (*older, *secrets) if id(event) in best]
    return [
        Evidence(
            event,
            exposes=[name for name in living if name in _named_in(event)],
            is_proposed=event.kind in _PROPOSED and who in _named_in(event),
        )
        for event in kept
    ]


def _may_explain(book: Book, event: Event, was_condemned: bool) -> bool:
    if event.kind == "ordered":  # a testament that has served has a line of its own
        return not book.powers[str(event.fact["power"])].testament_of
    if event.kind == "tally":
        return was_condemned and event.to != "public"
    return event.to != "public" and event.kind not in _OF_NO_HELP


def _named_in(event: Event) -> set[str]:
    names = set(event.to) if isinstance(event.to, list) else set()
    for key, value in (event.fact | event.detail).items():
        if key not in TERMS:
            names.update(value if isinstance(value, list) else [str(value)])
    return names
