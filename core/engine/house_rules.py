"""House rules: the options of a book, and every number of its rules under a name."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from core.engine.events import Refused
from core.engine.spelling import fold
from core.engine.state import OptionValue

V = TypeVar("V", bound=OptionValue, covariant=True)

_SWITCH = dict.fromkeys(("true", "yes", "oui", "on", "vrai", "1"), True) | dict.fromkeys(
    ("false", "no", "non", "off", "faux", "0"), False
)


@dataclass(frozen=True)
class HouseRule(Generic[V]):
    name: str
    default: V
    choices: tuple[V, ...] = ()  # what the set-up's buttons offer
    least: float = 1  # for a number
    most: float = 30

    @property
    def values(self) -> tuple[OptionValue, ...]:
        return (False, True) if isinstance(self.default, bool) else self.choices

    def read(self, given: object) -> OptionValue:
        text = fold(str(given))
        if isinstance(self.default, bool):
            if text in _SWITCH:
                return _SWITCH[text]
        elif not isinstance(self.default, str):
            number = read_number(self.name, given, self.least, self.most)
            if isinstance(self.default, float):
                return number
            if number % 1 == 0:
                return int(number)
            raise wrong_value(
                self.name, given, f"{self.least:g}, {self.least + 1:g} … {self.most:g}"
            )
        elif text in self.values:
            return text
        raise wrong_value(self.name, given, ", ".join(str(v).lower() for v in self.values))


@dataclass(frozen=True)
class Die:
    """Faces above the book's own count as its highest."""

    name: str
    faces: int = 6

    @property
    def rule(self) -> HouseRule[int]:
        return HouseRule(f"{self.name}_faces", self.faces, most=100)


def wrong_value(key: str, given: object, allowed: str) -> Refused:
    return Refused("wrong-value", key=key, value=str(given)[:60], allowed=allowed)


def read_number(key: str, given: object, least: float, most: float) -> float:
    try:
        number = float(str(given).replace(",", "."))
    except ValueError:
        number = None
    if number is None or not least <= number <= most:
        raise wrong_value(key, given, f"{least:g} … {most:g}")
    return number
