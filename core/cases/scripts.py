"""The `[[phase]]` tables of a case: its orders, its dice and what it expects."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from core.books import BOOKS
from core.cases.files import Section, Source
from core.cases.words import read_time, split_words
from core.engine import notation
from core.engine.book import Book
from core.engine.commands import Command, Give
from core.engine.spelling import fold
from core.engine.state import NONE, Phase

_LISTS = ("orders", "late", "after")


class Expectations(Section):
    died: list[str] | None = None
    leader: str | None = None
    tally: dict[str, float] | None = None
    told: list[str] = []
    not_told: list[str] = []
    announced: list[str] = []
    not_announced: list[str] = []
    refused: list[str] = []
    outcome: str | None = None
    winners: list[str] | None = None


class PhaseSection(Section):
    name: str
    orders: list[str] = []
    late: list[str] = []
    after: list[str] = []
    timeline: list[str] = []
    hold: bool = False
    dice: dict[str, int | str | list[int | str]] = {}
    expect: Expectations = Expectations()


@dataclass(frozen=True)
class Line:
    text: str
    command: Command
    at: float = 0


@dataclass(frozen=True)
class Script:
    """One listed phase."""

    index: int
    phase: Phase
    orders: list[Line]
    late: list[Line]
    after: list[Line]
    timeline: list[Line]
    hold: bool
    dice: dict[str, list[int | str]]
    expect: Expectations


class _Mistake(Exception):
    pass


class ScriptReader:
    """An order that another book would take is refused in play; any other is a typing error."""

    def __init__(self, source: Source, book: Book, names: list[str], zone: str | None) -> None:
        """`zone` is given for a case with a start, whose phases hold timelines."""
        self._source = source
        self._names = names
        self._zone = zone
        books = (book, *BOOKS.values())
        powers = [power for each in books for power in each.powers.values()]
        self._verbs = {power.verb for power in powers}
        self._typed = {power.verb for power in powers if any(pick.typed for pick in power.picks)}
        self._words = {word for each in books for word in each.words}

    def read(self, sections: Sequence[PhaseSection]) -> list[Script]:
        scripts: list[Script] = []
        for index, section in enumerate(sections):
            with self._at(f'phase "{section.name}"', index, "name"):
                phase = _read_phase(section.name)
            with self._at(str(phase), index, "name"):
                if scripts and _rank(phase) <= _rank(scripts[-1].phase):
                    raise _Mistake(f"it cannot come after {scripts[-1].phase}")
            scripts.append(self._script(index, phase, section))
        return scripts

    @contextmanager
    def _at(self, place: str, *path: str | int, value: str = "") -> Iterator[None]:
        try:
            with self._source.checking("phase", *path, value=value, place=place):
                yield
        except _Mistake as mistake:
            raise self._source.error(["phase", *path], str(mistake), value, place) from None

    def _script(self, index: int, phase: Phase, section: PhaseSection) -> Script:
        lines: dict[str, list[Line]] = {key: [] for key in (*_LISTS, "timeline")}
        for key, listed in lines.items():
            for text in getattr(section, key):
                with self._at(f'{phase}, {key}, "{text}"', index, key, value=text):
                    listed.append(self._line(text, is_timed=key == "timeline"))
        dice = {
            fold(die): [
                (self._name(face) or face) if isinstance(face, str) else face
                for face in (faces if isinstance(faces, list) else [faces])
            ]
            for die, faces in section.dice.items()
        }
        for key, name in _names_in(section.expect):
            with self._at(f"{phase}, expect", index, "expect", key, value=name):
                self._player(name)  # a misspelt name would make `not_told` hold for ever
        return Script(index, phase, hold=section.hold, dice=dice, expect=section.expect, **lines)

    def _line(self, text: str, is_timed: bool) -> Line:
        if is_timed != (self._zone is not None):
            raise _Mistake("a case with a start has only timelines, and one without has none")
        words = split_words(text)
        at = read_time(words.pop(0), self._zone) if self._zone and words else 0
        if at is None:
            raise _Mistake("it must begin with a time, such as 2027-01-04T20:45:00")
        is_plain = not is_timed and words[:1] != [notation.MJ] and words[1:2] != ["say"]
        command = None if is_plain else notation.read(words, self._names)
        return Line(text, command or self._order(words), at)

    def _name(self, given: str) -> str | None:
        if given in self._names:
            return given
        alike = [name for name in self._names if fold(name) == fold(given)]
        return alike[0] if len(alike) == 1 else None

    def _player(self, given: str) -> str:
        if (name := self._name(given)) is None:
            raise _Mistake(f'no player is named "{given}"')
        return name

    def _order(self, words: list[str]) -> Give:
        if len(words) < 2:
            raise _Mistake("an order is PLAYER VERB ARGUMENTS")
        player = self._player(words[0])
        for length in (3, 2, 1):
            verb = fold(" ".join(words[1 : 1 + length]))
            if verb in self._verbs:
                rest = words[1 + length :]
                return Give(
                    player, verb, tuple(rest if verb in self._typed else map(self._pick, rest))
                )
        if fold(words[-1]) == NONE:  # "doll none" withdraws whichever doll was chosen
            stem = fold(" ".join(words[1:-1])) + " "
            if verb := min((verb for verb in self._verbs if verb.startswith(stem)), default=""):
                return Give(player, verb, (NONE,))
        if any(verb.startswith(fold(words[1]) + " ") for verb in self._verbs):
            return Give(player, fold(" ".join(words[1:3])))
        raise _Mistake(f'no book has the verb "{words[1]}"')

    def _pick(self, given: str) -> str:
        if given not in self._names and fold(given) in self._words and not self._name(given):
            return fold(given)
        return given if given in self._words else self._player(given)


def _read_phase(name: str) -> Phase:
    found = re.fullmatch(r"(day|night) ?([0-9]{1,3})( bis)?", fold(name))
    if found is None:
        raise _Mistake('a phase is named like "day 0", "night 1" or "day 1 bis"')
    kind: Literal["day", "night"] = "day" if found[1] == "day" else "night"
    return Phase(kind=kind, number=int(found[2]), bis=bool(found[3]))


def _rank(phase: Phase) -> tuple[int, bool, bool]:
    return phase.number, phase.kind == "day", phase.bis


def _names_in(expect: Expectations) -> Iterator[tuple[str, str]]:
    for key in ("died", "winners", "tally"):
        yield from ((key, name) for name in getattr(expect, key) or ())
    for key in ("told", "not_told"):
        yield from ((key, (split_words(line) or [""])[0]) for line in getattr(expect, key))
    if expect.leader and fold(expect.leader) != NONE:
        yield "leader", expect.leader
