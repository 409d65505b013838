"""The format of a case, and its checks."""

import re
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from core.books import BOOKS, find_book
from core.cases.files import InvalidFile, read_toml
from core.engine import decks
from core.engine.absence import LIGHTNING
from core.engine.book import Book
from core.engine.commands import Give
from core.engine.events import Refused
from core.engine.options import read_settings
from core.engine.spelling import fold
from core.engine.state import BLANK, NONE, OptionValue, Phase, Settings

FEWEST_PLAYERS = 3


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Expectations(_Table):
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


class _PhaseTable(_Table):
    name: str
    orders: list[str] = []
    late: list[str] = []
    after: list[str] = []
    hold: bool = False
    dice: dict[str, int | str | list[int | str]] = {}
    expect: Expectations = Expectations()


class _CaseFile(_Table):
    title: str = ""
    book: str
    rules: list[str] = []
    seed: int | str = 0
    options: dict[str, OptionValue] = {}
    players: dict[str, str]
    phase: list[_PhaseTable]


@dataclass(frozen=True)
class WrittenOrder:
    text: str
    command: Give


@dataclass(frozen=True)
class Script:
    """One listed phase."""

    phase: Phase
    orders: list[WrittenOrder]
    late: list[WrittenOrder]
    after: list[WrittenOrder]
    hold: bool
    dice: dict[str, list[int | str]]
    expect: Expectations


@dataclass(frozen=True)
class Case:
    title: str
    book: Book
    settings: Settings
    seed: str
    hands: list[decks.Hand]
    scripts: list[Script]


def split_words(line: str) -> list[str]:
    """A name with spaces goes in double quotes."""
    quoted_or_bare = re.findall(r'["“]((?:[^"”\\]|\\.)*)["”]|(\S+)', line)
    return [re.sub(r"\\(.)", r"\1", quoted) or bare for quoted, bare in quoted_or_bare]


def join_words(words: list[str]) -> str:
    def spell(word: str) -> str:
        if re.fullmatch(r'[^\s"“]+', word):
            return word
        return '"' + re.sub(r'(["”\\])', r"\\\1", word) + '"'

    return " ".join(map(spell, words))


def read_case(data: bytes) -> Case:
    try:
        file = _CaseFile.model_validate(read_toml(data))
    except ValidationError as error:
        raise _explain(error) from None
    try:
        book = find_book(file.book)
    except Refused as refusal:
        raise InvalidFile("book", refusal) from None
    place = "options"
    try:
        # Off the grid, so that no result depends on the date of the run.
        settings = read_settings(book, {LIGHTNING.name: False, "speed": 1} | file.options)
        place = "players"
        hands = _read_hands(book, file.players)
    except Refused as refusal:
        raise InvalidFile(place, refusal, book.name) from None
    if not file.phase:
        raise InvalidFile("phase", "a case needs at least one [[phase]]")
    reader = _ScriptReader([hand.player for hand in hands])
    scripts = [reader.read(table) for table in file.phase]
    _check_sequence([script.phase for script in scripts])
    return Case(file.title, book, settings, str(file.seed), hands, scripts)


def _explain(error: ValidationError) -> InvalidFile:
    first = error.errors()[0]
    path = [f"#{part + 1}" if isinstance(part, int) else part for part in first["loc"]]
    place = " ".join(part for part in path if part not in ("int", "bool"))
    causes = {"missing": "this key is missing", "extra_forbidden": "no such key"}
    return InvalidFile(place, causes.get(first["type"], first["msg"].lower()))


def _read_hands(book: Book, players: dict[str, str]) -> list[decks.Hand]:
    if not FEWEST_PLAYERS <= len(players) <= decks.MOST_PLAYERS:
        raise Refused(
            "table-size", count=len(players), least=FEWEST_PLAYERS, most=decks.MOST_PLAYERS
        )
    hands = []
    for name, given in players.items():
        if name.strip() in ("", BLANK, NONE):
            raise InvalidFile("players", f'"{name}" cannot be the name of a player')
        card, _, last = fold(given).rpartition(" ")
        wanted = last if card and last in book.sides else None
        try:
            card = decks.read_card(book, card if wanted else given)
        except Refused as refusal:
            raise InvalidFile(f"players {name}", refusal) from None
        if (side := book.side_of(card, wanted)) is None:
            raise InvalidFile(f"players {name}", f"a {card} cannot be of the side {wanted}")
        hands.append(decks.Hand(name, card, side))
    decks.check_hands(book, hands)
    return hands


def _check_sequence(phases: list[Phase]) -> None:
    keys = [(phase.number, phase.kind == "day", phase.bis) for phase in phases]
    for index in range(1, len(phases)):
        if keys[index] <= keys[index - 1]:
            raise InvalidFile(str(phases[index]), f"it cannot come after {phases[index - 1]}")


class _ScriptReader:
    """An order that another book would take is refused in play; any other is a typing error."""

    def __init__(self, names: list[str]) -> None:
        self._names = names
        powers = [power for book in BOOKS.values() for power in book.powers.values()]
        self._verbs = {power.verb for power in powers}
        self._typed = {power.verb for power in powers if any(pick.typed for pick in power.picks)}
        self._words = {word for book in BOOKS.values() for word in book.words}

    def read(self, table: _PhaseTable) -> Script:
        found = re.fullmatch(r"(day|night) ?([0-9]{1,3})( bis)?", fold(table.name))
        if found is None:
            raise InvalidFile(
                f'phase "{table.name}"', 'a phase is named like "day 0", "night 1" or "day 1 bis"'
            )
        kind: Literal["day", "night"] = "day" if found[1] == "day" else "night"
        phase = Phase(kind=kind, number=int(found[2]), bis=bool(found[3]))
        orders, late, after = (
            [self._order(f"{phase}, {key}", text) for text in getattr(table, key)]
            for key in ("orders", "late", "after")
        )
        dice = {
            fold(die): [
                (self._name(face) or face) if isinstance(face, str) else face
                for face in (faces if isinstance(faces, list) else [faces])
            ]
            for die, faces in table.dice.items()
        }
        self._check_names(f"{phase}, expect", table.expect)
        return Script(phase, orders, late, after, table.hold, dice, table.expect)

    def _name(self, given: str) -> str | None:
        if given in self._names:
            return given
        alike = [name for name in self._names if fold(name) == fold(given)]
        return alike[0] if len(alike) == 1 else None

    def _player(self, place: str, given: str) -> str:
        if (name := self._name(given)) is None:
            raise InvalidFile(place, f'no player is named "{given}"')
        return name

    def _order(self, place: str, text: str) -> WrittenOrder:
        place = f'{place}, "{text}"'
        words = split_words(text)
        if len(words) < 2:
            raise InvalidFile(place, "an order is PLAYER VERB ARGUMENTS")
        player = self._player(place, words[0])
        for length in (3, 2, 1):
            verb = fold(" ".join(words[1 : 1 + length]))
            if verb in self._verbs:
                rest = words[1 + length :]
                picks = tuple(w if verb in self._typed else self._pick(place, w) for w in rest)
                return WrittenOrder(text, Give(player, verb, picks))
        if fold(words[-1]) == NONE:  # "doll none" withdraws whichever doll was chosen
            stem = fold(" ".join(words[1:-1])) + " "
            if verb := min((verb for verb in self._verbs if verb.startswith(stem)), default=""):
                return WrittenOrder(text, Give(player, verb, (NONE,)))
        if any(verb.startswith(fold(words[1]) + " ") for verb in self._verbs):
            return WrittenOrder(text, Give(player, fold(" ".join(words[1:3]))))
        raise InvalidFile(place, f'no book has the verb "{words[1]}"')

    def _pick(self, place: str, given: str) -> str:
        if given not in self._names and fold(given) in self._words and not self._name(given):
            return fold(given)
        return given if given in self._words else self._player(place, given)

    def _check_names(self, place: str, expect: Expectations) -> None:
        """A misspelt name would make `not_told` hold for ever."""
        listeners = [(split_words(line) or [""])[0] for line in (*expect.told, *expect.not_told)]
        leader = [expect.leader] if expect.leader and fold(expect.leader) != NONE else []
        lists = (expect.died, expect.winners, expect.tally, listeners, leader)
        for name in (name for names in lists for name in names or ()):
            self._player(place, name)
