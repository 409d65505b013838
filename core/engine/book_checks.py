"""What must hold in any book. Each is checked when it is loaded, long before a game needs it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from core.engine import deaths, event_kinds
from core.engine.book import Book
from core.engine.cards import Card
from core.engine.house_rules import HouseRule
from core.engine.powers import Power
from core.engine.state import OptionValue

B = TypeVar("B", bound=Book)


def checked(book: B) -> B:
    if mistakes := list(dict.fromkeys(_mistakes(book))):
        raise ValueError(f"in the book {book.name}, {'; '.join(mistakes)}")
    return book


def _mistakes(book: Book) -> Iterator[str]:
    yield from _namesakes("cards", book.cards)
    yield from _namesakes("powers", book.every_power())
    yield from _namesakes("house rules", book.every_house_rule())
    for side in sorted({book.town, book.pack, *(c.side for c in book.cards)} - {*book.sides}):
        yield f"{side} is not among the sides"
    for power in book.powers.values():
        for name in (*power.brings, *([power.testament_of.name] if power.testament_of else [])):
            if name not in book.powers:
                yield f"{power.name} needs the power {name}, which nobody has"
    common = book.events.keys() & event_kinds.COMMON | book.causes.keys() & deaths.COMMON_CAUSES
    yield from (f"{name} is declared by the engine already" for name in sorted(common))
    if not hasattr(book, "rounds"):
        yield "`rounds` does not say how long a game lasts"


def _namesakes(what: str, things: Sequence[Card | Power | HouseRule[OptionValue]]) -> Iterable[str]:
    first = {thing.name: thing for thing in reversed(things)}
    return (f"two {what} are named {t.name}" for t in things if t is not first[t.name])
