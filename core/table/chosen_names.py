"""A name that a player chooses for their seat, in place of their Telegram name."""

from collections.abc import Collection, Mapping, Sequence

from core.engine.events import Refused
from core.table.loaded_game import LoadedGame
from core.table.model import Member, Seat, Table
from core.table.seat_names import (
    BLANK_WORDS,
    LONGEST,
    labels_for,
    name_key,
    one_line,
    plain_name,
    visible,
)


def _own_keys(member: Member) -> set[str]:
    whole = f"{member.first_name} {member.last_name}"
    return {name_key(name) for name in (plain_name(member), member.username, whole)}


def seats_for(
    members: Sequence[Member], chosen: Mapping[int, str], reserved: Collection[str]
) -> list[Seat]:
    """A chosen name gives way to whoever bears it on Telegram, or sat down under it first."""
    named, taken = list(members), set[str]()
    for place, member in enumerate(members):
        if name := chosen.get(member.id):
            others = taken.union(*(_own_keys(other) for other in members if other is not member))
            if name_key(name) not in others:
                named[place] = Member(id=member.id, first_name=name)
                taken.add(name_key(name))
    return [
        Seat(label=label, member=member, is_named=shown is not member)
        for label, member, shown in zip(labels_for(named, reserved), members, named, strict=True)
    ]


def holders(table: Table) -> dict[str, str]:
    """Whose each chosen name is."""
    if not any(seat.is_named for seat in table.seats):
        return {}
    own = zip(table.seats, labels_for([seat.member for seat in table.seats], ()), strict=True)
    return {seat.label: name for seat, name in own if seat.is_named and name != seat.label}


def require_open(loaded: LoadedGame, _: Seat) -> None:
    if not loaded.table.is_gathering:
        raise Refused("names-are-fixed")


def checked(loaded: LoadedGame, seat: Seat, text: str) -> str:
    require_open(loaded, seat)
    name = visible(one_line(text, LONGEST))
    key = name_key(name)
    if not key or key in {*BLANK_WORDS, *map(name_key, loaded.book.words)}:
        raise Refused("name-unusable")
    for other in (other for other in loaded.table.seats if other is not seat):
        if key == name_key(other.label) or key in _own_keys(other.member):
            raise Refused("name-taken", name=name)
    return name
