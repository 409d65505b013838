"""Taking a person out of a finished game, which the others can still read."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from core.engine.book import Book
from core.engine.events import TERMS
from core.engine.mj_actions import ACTS, AUDIENCES
from core.engine.personal import Holds
from core.engine.spelling import find, fold
from core.engine.state import LOVERS, NOBODY, Record
from core.table.model import Member, Table
from core.table.results import FORGOTTEN
from core.table.seat_names import visible

R = TypeVar("R", bound=Record)

ANONYMOUS = "Anon"


def everyone_in(table: Table) -> set[int]:
    present = (member.id for member in table.members)
    return {*present, *table.replaced, *table.former_hosts} - {FORGOTTEN}


def names_of(member: Member) -> set[str]:
    whole = (member.first_name, member.last_name, member.username)
    return {*whole, *map(visible, whole)} - {""}


def names_in(table: Table, user: int) -> set[str]:
    labels = {seat.label for seat in table.seats if user in (seat.member.id, *seat.former)}
    return labels.union(*(names_of(member) for member in table.members if member.id == user))


class NameMatcher:
    """What a person went by, whatever its case or accents, and each part of it."""

    def __init__(self, names: Iterable[str], except_for: Iterable[str] = ()) -> None:
        whole = set(map(fold, names))
        parts = {part for name in whole for part in re.findall(r"[^\W\d_]{3,}", name)}
        words = sorted((whole | parts) - {"", *map(fold, except_for)}, key=len, reverse=True)
        self._pattern = "|".join(map(re.escape, words)) or "(?!)"

    def are_in(self, text: str) -> bool:
        return any(find(self._pattern, text))

    def removed_from(self, text: str) -> str:
        for start, end in reversed(list(find(self._pattern, text))):
            text = text[:start] + ANONYMOUS + text[end:]
        return text


class Eraser:
    """Rewrites the records of one game."""

    def __init__(self, table: Table, book: Book, user: int, names: Iterable[str]) -> None:
        self._user = user
        self.aliases = {
            seat.label: f"{ANONYMOUS} {number}"
            for number, seat in enumerate(table.seats, 1)
            if user in (seat.member.id, *seat.former)
        }
        others = {seat.label for seat in table.seats} - set(self.aliases)
        self._names = NameMatcher(names, except_for=others)
        verbs = (word for power in book.powers.values() for word in power.verb.split())
        faces = (face for card in book.cards for face in card.faces)
        self._kept = {*others, *book.words, *book.sides, *book.powers, *verbs, *faces}
        self._kept |= {*ACTS, *AUDIENCES, LOVERS, NOBODY}

    def unseated(self, table: Table) -> Table:
        user, table = self._user, self.rewritten(table)
        for seat in table.seats:
            if seat.member.id == user:
                seat.member = Member(id=FORGOTTEN, first_name=seat.label)
            seat.former = [other for other in seat.former if other != user]
        if table.host.id == user:
            table.host = Member(id=FORGOTTEN, first_name=ANONYMOUS)
        if table.second_mj and table.second_mj.id == user:
            table.second_mj = None
        table.pictures = {}  # any of them may show that person
        table.bench = [member for member in table.bench if member.id != user]
        for ids in (table.replaced, table.former_hosts, table.chronicle_for):
            ids[:] = [other for other in ids if other != user]
        return table

    def rewritten(self, record: R) -> R:
        fields = _what_fields_hold(type(record)).items()
        return record.model_copy(
            update={name: self._rewrite(getattr(record, name), holds) for name, holds in fields}
        )

    def _rewrite(self, value: Any, holds: Holds | None) -> Any:
        match value, holds:
            case Record(), _:
                return self.rewritten(value)
            case dict(), Holds.FACTS:
                kept = ((key, each) for key, each in value.items() if key != "html")
                return {k: v if k in TERMS else self._rewrite(v, Holds.WORDS) for k, v in kept}
            case [who, verb, *rest], Holds.MOVE:
                return [self._rewrite(who, Holds.NAME), verb, *self._rewrite(rest, Holds.WORDS)]
            case dict(), _:
                return {key: self._rewrite(each, holds) for key, each in value.items()}
            case list(), _:
                return [self._rewrite(each, holds) for each in value]
            case str(), Holds.NAME | Holds.WORDS if value in self.aliases:
                return self.aliases[value]
            case str(), Holds.WORDS if not (
                value in self._kept or re.fullmatch(r"[-+\d.]+", value)
            ):
                return self._names.removed_from(value)
        return value


@cache
def _what_fields_hold(kind: type[Record]) -> dict[str, Holds | None]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: next(_marks(hints[name]), None) for name in kind.model_fields}


def _marks(hint: Any) -> Iterator[Holds]:
    if get_origin(hint) is Annotated:
        yield from (each for each in hint.__metadata__ if isinstance(each, Holds))
    for inner in get_args(hint):
        yield from _marks(inner)
