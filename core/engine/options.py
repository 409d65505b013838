"""Reading a game's settings from `key=value` pairs."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING
from zoneinfo import available_timezones

from core.engine.events import Refused
from core.engine.house_rules import read_number, wrong_value
from core.engine.nearest import key_name, nearest
from core.engine.spelling import Synonyms, fold, slug
from core.engine.state import Settings
from core.engine.time.calendar import DAY_HOURS, HOURS, NIGHT_HOURS, PACES

if TYPE_CHECKING:
    from core.engine.book import Book

CALENDAR_KEYS = ("pace", "speed", "hour", "timezone")
SLOWEST, FASTEST = 0.1, 100_000
_HOUR = r"([01]?[0-9]|2[0-3])(?: ?(?:{}) ?([0-5][0-9])?)?(?::00)?(?: ?([ap])m)?"


def read_settings(
    book: Book, given: Mapping[str, object], words: Synonyms | None = None
) -> Settings:
    settings = Settings(book=book.name, written=book.written)
    for key, value in sorted(given.items(), key=lambda pair: key_name(pair[0]) != "pace"):
        change_setting(book, settings, key, value, words)
    return settings


def for_book(settings: Settings, book: Book) -> Settings:
    """The same calendar, and those of the house rules that this book has too."""
    options = {name: value for name, value in settings.options.items() if name in book.house_rules}
    cards = settings.cards if settings.book == book.name else []
    of_the_book = {"book": book.name, "written": book.written, "theme": ""}
    return settings.model_copy(update=of_the_book | {"options": options, "cards": cards})


def change_setting(
    book: Book, settings: Settings, key: str, value: object, words: Synonyms | None = None
) -> None:
    rules = book.house_rules
    match name := key_name(key):
        case "pace":
            if (pace := slug(str(value)[:60])) not in PACES:
                raise wrong_value(name, value, ", ".join(PACES))
            settings.pace = pace
            for unfit in (rule for rule, paces in HOURS.items() if pace not in paces):
                settings.options.pop(unfit.name, None)
        case "speed":
            settings.speed = read_number(name, value, SLOWEST, FASTEST)
        case "hour":
            settings.hour = _read_hour(value, words or {})
        case "timezone":
            if (zone := _zones().get(str(value).strip().lower())) is None:
                raise wrong_value(name, value, "Europe/Paris, America/Montreal, UTC…")
            settings.timezone = zone
        case _ if name in rules and rules[name] in HOURS:
            settings.options[name] = _read_hours(settings, name, value)
        case _ if name in rules:
            settings.options[name] = rules[name].read(value, words)
        case _:
            near = nearest(name, [*CALENDAR_KEYS, *rules], words)
            known = [near] if near else [*CALENDAR_KEYS, *(rule.name for rule in book.options)]
            raise Refused("unknown-option", key=key[:60], allowed=", ".join(known))


def _read_hours(settings: Settings, name: str, value: object) -> int:
    rule = next(rule for rule in HOURS if rule.name == name)
    if settings.pace not in HOURS[rule]:
        raise Refused("not-at-this-pace", key=name, allowed=", ".join(HOURS[rule]))
    grain = 24 if rule in (DAY_HOURS, NIGHT_HOURS) else 1
    allowed = range(int(rule.least), int(rule.most) + 1, grain)
    found = re.fullmatch(r"([0-9]{1,3})(?:[.,]0*)? ?h?", fold(str(value)[:60]))
    if found is None or int(found[1]) not in allowed:
        raise wrong_value(name, value, ", ".join(map(str, allowed)))
    return int(found[1])


def _read_hour(value: object, words: Synonyms) -> str:
    marks = map(re.escape, map(fold, (":", "h", *words.get("o-clock", ()))))
    found = re.fullmatch(_HOUR.format("|".join(marks)), fold(str(value)[:60]))
    if found is None or (found[3] and not 1 <= int(found[1]) <= 12):
        raise wrong_value("hour", value, "00:00 … 23:59")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return f"{hour:02}:{found[2] or '00'}"


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}
