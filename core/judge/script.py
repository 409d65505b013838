"""The `[[phase]]` tables of a case: its orders, its dice and what it expects."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Strict

from core.engine import move_log
from core.engine.book import Book
from core.engine.commands import Command, Give, Intervene
from core.engine.nearest import key_name, nearest
from core.engine.spelling import fold
from core.engine.state import NONE, Phase
from core.files import shelf
from core.files.mistakes import shorten
from core.files.sections import Section, Texts
from core.files.source import Source
from core.judge.words import read_time, split_words
from locales.words import setting_words

_LISTS = ("orders", "late", "after")
# The dice that show a player, each with a house rule of the books that throw it.
DRAWS = {"sniper_target": "sniper_faces", "appat_target": "appat_faces", "leader": "leader"}


class Expectations(Section):
    died: Texts | None = None
    leader: str | None = None
    tally: dict[str, Annotated[float, Strict(False)]] | None = None
    told: Texts = []
    not_told: Texts = []
    announced: Texts = []
    not_announced: Texts = []
    refused: Texts = []
    outcome: str | None = None
    winners: Texts | None = None


class PhaseSection(Section):
    name: str
    orders: Texts = []
    late: Texts = []
    after: Texts = []
    timeline: Texts = []
    hold: Annotated[bool, Strict(False)] = False
    dice: dict[str, object] = {}
    expect: Expectations = Expectations()


@dataclass(frozen=True)
class ScriptLine:
    text: str
    command: Command
    at: float = 0


@dataclass(frozen=True)
class Script:
    """One listed phase."""

    index: int
    phase: Phase
    orders: list[ScriptLine]
    late: list[ScriptLine]
    after: list[ScriptLine]
    timeline: list[ScriptLine]
    hold: bool
    dice: dict[str, list[int | str]]
    expect: Expectations


class _Mistake(Exception):
    pass


class ScriptReader:
    """An order that another book would take is refused in play; any other is a typing error."""

    def __init__(
        self, source: Source[Section], book: Book, names: list[str], zone: str | None
    ) -> None:
        """`zone` is given for a case with a start, whose phases hold timelines."""
        self._source = source
        self._names = names
        self._zone = zone
        rules = book.house_rules
        self._dice = [rule.removesuffix("_faces") for rule in rules if rule.endswith("_faces")]
        self._draws = {die: die for die, rule in DRAWS.items() if rule in rules}
        self._draws |= {key_name(die): die for die in book.draws}
        self._dice += self._draws
        books = (book, *shelf.books().values())
        powers = [power for each in books for power in each.powers.values()]
        self._verbs = {power.verb for power in powers}
        self._typed = {power.verb for power in powers if any(pick.typed for pick in power.picks)}
        self._typed -= {
            p.verb for p in book.powers.values() if book.written and p.choice != "order"
        }
        self._words = {word for each in books for word in each.words}

    def read(self, sections: Sequence[PhaseSection]) -> list[Script]:
        scripts: list[Script] = []
        for index, section in enumerate(sections):
            with self._at(f'phase "{shorten(section.name)}"', index, "name"):
                phase = _read_phase(section.name)
                if scripts and _rank(phase) <= _rank(scripts[-1].phase):
                    cause = f"it cannot come after {scripts[-1].phase}"
                    self._source.note(["phase", index, "name"], cause, str(phase))
                scripts.append(self._script(index, phase, section))
        return scripts

    @contextmanager
    def _at(self, place: str, *path: str | int) -> Iterator[None]:
        try:
            with self._source.checking("phase", *path, place=place):
                yield
        except _Mistake as mistake:
            self._source.note(["phase", *path], str(mistake), place)

    def _script(self, index: int, phase: Phase, section: PhaseSection) -> Script:
        lines: dict[str, list[ScriptLine]] = {key: [] for key in (*_LISTS, "timeline")}
        for key, listed in lines.items():
            for item, text in enumerate(getattr(section, key)):
                with self._at(f'{phase}, {key}, "{shorten(text, 120)}"', index, key, item):
                    listed.append(self._line(text, is_timed=key == "timeline"))
        dice = {}
        for die, faces in self._source.entries(["phase", index, "dice"], section.dice):
            with self._at(f"{phase}, dice", index, "dice", die):
                thrown = self._draws.get(key_name(die), key_name(die))
                dice[thrown] = self._faces(die, faces if type(faces) is list else [faces])
        for key, place, name in _names_in(section.expect):
            with self._at(f"{phase}, expect", index, "expect", key, place):
                self._player(name)  # a misspelt name would make `not_told` hold for ever
        return Script(index, phase, hold=section.hold, dice=dice, expect=section.expect, **lines)

    def _faces(self, given: str, faces: list[object]) -> list[int | str]:
        if (die := key_name(given)) not in self._dice:
            if nearest(die, self._dice):
                raise _unknown("this book has no die", given, self._dice)
            listed = ", ".join(self._dice) or "none"
            raise _Mistake(f'this book has no die "{shorten(given)}": it has {listed}')
        if die in self._draws:
            return [self._player(str(face)) for face in faces]
        for face in map(str, faces):
            if not re.fullmatch(r" *[0-9]{1,3} *", face):
                raise _Mistake(f'the die {die} shows a number, not "{shorten(face)}"')
        return [int(str(face)) for face in faces]

    def _line(self, text: str, is_timed: bool) -> ScriptLine:
        if is_timed != (self._zone is not None):
            raise _Mistake("a case with a start has only timelines, and one without has none")
        words = split_words(text)
        at = read_time(words.pop(0), self._zone) if self._zone and words else 0
        if at is None:
            raise _Mistake("it must begin with a time, such as 2027-01-04T20:45:00")
        is_plain = not is_timed and words[:1] != [move_log.MJ] and words[1:2] != ["say"]
        command = None if is_plain else move_log.read(words, self._names)
        if isinstance(command, Intervene) and command.act == "order" and not is_timed:
            with suppress(_Mistake):  # like any wrong act, it is refused in play
                given = self._order(words[2:])
                command = Intervene("order", (given.player, *given.verb.split(), *given.picks))
        return ScriptLine(text, command or self._order(words), at)

    def _name(self, given: str) -> str | None:
        if given in self._names:
            return given
        folded = fold(shorten(given, 500))
        alike = [name for name in self._names if fold(name) == folded]
        return alike[0] if len(alike) == 1 else None

    def _player(self, given: str) -> str:
        if (name := self._name(given)) is None:
            raise _unknown("no player is named", given, self._names)
        return name

    def _order(self, words: list[str]) -> Give:
        if len(words) < 2:
            raise _Mistake("an order is PLAYER VERB ARGUMENTS")
        player, start = self._player(words[0]), [fold(shorten(word)) for word in words[1:4]]
        for length in (3, 2, 1):
            verb = " ".join(start[:length])
            if verb in self._verbs:
                rest = words[1 + length :]
                return Give(
                    player, verb, tuple(rest if verb in self._typed else map(self._pick, rest))
                )
        if fold(shorten(words[-1])) == NONE:  # "doll none" withdraws whichever doll was chosen
            stem = fold(shorten(" ".join(words[1:-1]))) + " "
            if verb := min((verb for verb in self._verbs if verb.startswith(stem)), default=""):
                return Give(player, verb, (NONE,))
        if any(verb.startswith(start[0] + " ") for verb in self._verbs):
            return Give(player, " ".join(start[:2]))
        raise _unknown("no book has the verb", words[1], self._verbs)

    def _pick(self, given: str) -> str:
        word = fold(shorten(given))
        if word in self._words and not self._name(given):
            return word
        return given if given in self._words else self._player(given)


def _unknown(cause: str, given: str, known: Collection[str]) -> _Mistake:
    near = nearest(given, known, setting_words())
    return _Mistake(f'{cause} "{shorten(given)}"' + (f': did you mean "{near}"?' if near else ""))


def _read_phase(name: str) -> Phase:
    found = re.fullmatch(r"(day|night) ?([0-9]{1,3})( bis)?", fold(shorten(name)))
    if found is None:
        raise _Mistake('a phase is named like "day 0", "night 1" or "day 1 bis"')
    kind: Literal["day", "night"] = "day" if found[1] == "day" else "night"
    return Phase(kind=kind, number=int(found[2]), bis=bool(found[3]))


def _rank(phase: Phase) -> tuple[int, bool, bool]:
    return phase.number, phase.kind == "day", phase.bis


def _names_in(expect: Expectations) -> Iterator[tuple[str, int | str, str]]:
    """Each with its key, and its place in that key's list."""
    yield from (("tally", name, name) for name in expect.tally or ())
    for key in ("died", "winners", "told", "not_told"):
        for item, text in enumerate(getattr(expect, key) or ()):
            yield key, item, (split_words(text) or [""])[0] if key.endswith("told") else text
    if expect.leader and fold(shorten(expect.leader)) != NONE:
        yield "leader", 0, expect.leader
