"""House rules, and the reading of a game's settings from `key=value` pairs."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Generic, TypeVar
from zoneinfo import available_timezones

from core.engine.calendar import PACES
from core.engine.events import Refused
from core.engine.spelling import fold
from core.engine.state import OptionValue, Settings

if TYPE_CHECKING:
    from core.engine.book import Book

V = TypeVar("V", bound=OptionValue, covariant=True)

CALENDAR_KEYS = ("pace", "speed", "hour", "timezone")
SLOWEST, FASTEST = 0.1, 100_000
_SWITCH = dict.fromkeys(("true", "yes", "oui", "on", "vrai", "1"), True) | dict.fromkeys(
    ("false", "no", "non", "off", "faux", "0"), False
)


@dataclass(frozen=True)
class HouseRule(Generic[V]):
    name: str
    default: V
    choices: tuple[V, ...] = ()

    @property
    def values(self) -> tuple[OptionValue, ...]:
        return (False, True) if isinstance(self.default, bool) else self.choices

    def read(self, given: object) -> OptionValue:
        text = fold(str(given))
        if isinstance(self.default, bool) and text in _SWITCH:
            return _SWITCH[text]
        for value in self.values:
            if fold(str(value)) == text:
                return value
        raise wrong_value(self.name, given, ", ".join(str(v).lower() for v in self.values))


def wrong_value(key: str, given: object, allowed: str) -> Refused:
    return Refused("wrong-value", key=key, value=str(given), allowed=allowed)


def read_settings(book: Book, given: Mapping[str, object]) -> Settings:
    settings = Settings(book=book.name)
    for key, value in given.items():
        change_setting(book, settings, key, value)
    return settings


def change_setting(book: Book, settings: Settings, key: str, value: object) -> None:
    rules = {rule.name: rule for rule in book.house_rules}
    match name := fold(key).replace("-", "_"):
        case "pace":
            if fold(str(value)) not in PACES:
                raise wrong_value(name, value, ", ".join(PACES))
            settings.pace = fold(str(value))
        case "speed":
            settings.speed = _read_speed(value)
        case "hour":
            settings.hour = _read_hour(value)
        case "timezone":
            if (zone := _zones().get(str(value).lower())) is None:
                raise wrong_value(name, value, "Europe/Paris, America/Montreal, UTC…")
            settings.timezone = zone
        case _ if name in rules:
            settings.options[name] = rules[name].read(value)
        case _:
            raise Refused("unknown-option", key=key, allowed=", ".join([*CALENDAR_KEYS, *rules]))


def _read_speed(value: object) -> float:
    try:
        speed = float(str(value).replace(",", "."))
    except ValueError:
        speed = math.nan
    if not SLOWEST <= speed <= FASTEST:
        raise wrong_value("speed", value, f"{SLOWEST} … {FASTEST}")
    return speed


def _read_hour(value: object) -> str:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3])(?:[:hH]([0-5][0-9])?)?(?::00)?", str(value).strip())
    if found is None:
        raise wrong_value("hour", value, "00:00 … 23:59")
    return f"{int(found[1]):02}:{found[2] or '00'}"


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}
