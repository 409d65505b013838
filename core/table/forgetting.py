"""Taking a person out of a finished game, which the others can still read."""

import re
from typing import Any

from core.table.labels import LONGEST, plain_name
from core.table.results import FORGOTTEN
from core.table.table import Member, Table

# Values of these keys are the engine's own words, even if a player happens to be named like one.
_NEVER_A_NAME = {
    *("kind", "power", "powers", "choice", "verb", "card", "cards", "side", "step", "stage"),
    *("cause", "until", "why", "fate", "life", "die", "act", "room", "attack", "defence"),
    *("book", "pace", "language", "outcome", "unchecked", "settings", "deck", "id", "rolled"),
}


def mentions(table: Table, user: int) -> bool:
    return user in {table.host.id, *table.replaced, *(member.id for member in table.bench)} or any(
        seat.member.id == user for seat in table.seats
    )


def unseat(table: Table, user: int) -> dict[str, str]:
    """Remove who they are on Telegram. Return each name that they went by, with its stand-in."""
    aliases: dict[str, str] = {}

    def anonymous(member: Member, alias: str) -> Member:
        others = (seat.label for seat in table.seats if seat.member.id != user)
        if (name := plain_name(member)) not in others:
            aliases.setdefault(name, alias)
        return Member(id=FORGOTTEN, first_name=alias)

    for number, seat in enumerate(table.seats, 1):
        if user in (seat.member.id, *seat.former):
            aliases[seat.label] = f"Anon {number}"
        if seat.member.id == user:
            seat.member = anonymous(seat.member, aliases[seat.label])
        seat.former = [other for other in seat.former if other != user]
    if table.host.id == user:
        table.host = anonymous(table.host, "Anon")
    table.bench = [member for member in table.bench if member.id != user]
    table.replaced = [other for other in table.replaced if other != user]
    table.chronicle_for = [chat for chat in table.chronicle_for if chat != user]
    return aliases


def rename(data: Any, aliases: dict[str, str], key: str = "") -> Any:
    """A stored record with each of these names replaced, in the texts that hold them too."""
    if key in _NEVER_A_NAME or (key == "to" and isinstance(data, str)):
        return data
    if isinstance(data, dict):
        return {name: rename(value, aliases, name) for name, value in data.items()}
    if isinstance(data, list):
        return [rename(value, aliases, "readers" if key == "to" else key) for value in data]
    if not isinstance(data, str):
        return data
    if data in aliases:
        return aliases[data]
    if key in ("text", "story") or (key in ("words", "picks") and len(data) > LONGEST):
        for name, alias in aliases.items():
            data = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", alias, data, flags=re.IGNORECASE)
    return data
