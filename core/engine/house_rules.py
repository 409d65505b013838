"""House rules: the options of a book, and every number of its rules under a name."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from core.engine.events import Refused
from core.engine.spelling import Synonyms, fold, meant
from core.engine.state import OptionValue

V = TypeVar("V", bound=OptionValue, covariant=True)

_SWITCH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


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

    def read(self, given: object, words: Synonyms | None = None) -> OptionValue:
        if isinstance(self.default, bool):
            word = meant(str(given), ("yes", "no"), words) or fold(str(given)[:60])
            if word in _SWITCH:
                return _SWITCH[word]
        elif isinstance(self.default, float):
            return read_number(self.name, given, self.least, self.most)
        elif isinstance(self.default, int):
            return read_count(self.name, given, self.least, self.most)
        elif choice := meant(str(given), map(str, self.values), words):
            return choice
        choices = ["yes", "no"] if isinstance(self.default, bool) else list(map(str, self.choices))
        raise Refused("wrong-choice", key=self.name, value=str(given)[:60], choices=choices)


POSTS = HouseRule("posts", default=True)  # whether the table keeps its posts. No rule reads it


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


def read_count(key: str, given: object, least: float, most: float) -> int:
    if (number := read_number(key, given, least, most)) % 1:
        raise wrong_value(key, given, f"{least:g}, {least + 1:g} … {most:g}")
    return int(number)
