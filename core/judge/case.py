"""The format of a case, and its checks."""

import re
from dataclasses import dataclass

from core.books import book_of
from core.engine import decks
from core.engine.absence import LIGHTNING
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.spelling import fold
from core.engine.state import BLANK, NONE, Settings
from core.files.book_sections import BookFile
from core.files.game_rules import read_rules
from core.files.mistakes import shorten
from core.files.names import find_card, find_side, read_card
from core.files.sections import Section, Text, Texts
from core.files.source import Source
from core.judge.script import PhaseSection, Script, ScriptReader
from core.judge.words import read_time

LARGEST_FILE = 5_000_000
FEWEST_PLAYERS, LONGEST_NAME = 3, 200


class _CaseFile(BookFile):
    book: str
    rules: Texts = []
    seed: Text = "0"
    start: object = ""  # text, or a TOML time
    players: dict[str, str]
    phase: list[PhaseSection]


@dataclass(frozen=True)
class Case:
    title: str
    book: Book
    settings: Settings
    seed: str
    start: float | None  # set for a game told minute by minute, in timelines
    hands: list[decks.Hand]
    scripts: list[Script]
    source: Source[Section]


def read_case(data: bytes) -> Case:
    source = Source(data, LARGEST_FILE, _CaseFile)
    file = source.content
    settings = _read_settings(source)
    book, start = book_of(settings), None
    if file.start:
        written = re.sub(r"(?<=\d) (?=\d)", "T", shorten(str(file.start)))
        if (start := read_time(written, settings.timezone)) is None:
            source.note(["start"], "a time is written like 2027-01-04T20:45:00+01:00")
    hands = _read_hands(source, book)
    if not file.phase:
        source.note(["phase"], "a case needs at least one [[phase]]")
    zone = settings.timezone if file.start else None
    scripts = ScriptReader(source, book, list(file.players), zone).read(file.phase)
    source.raise_mistakes()
    return Case(file.title, book, settings, file.seed, start, hands, scripts, source)


def _read_settings(source: Source[_CaseFile]) -> Settings:
    # With no date, it is played off the grid, so that no result depends on the day of the run.
    undated = Settings(book="", speed=1, options={LIGHTNING.name: False})
    settings, written = read_rules(source, Settings(book="") if source.content.start else undated)
    if written:
        source.raise_mistakes()
    return settings


def _read_hands(source: Source[_CaseFile], book: Book) -> list[decks.Hand]:
    players = source.content.players
    if not FEWEST_PLAYERS <= len(players) <= decks.MOST_PLAYERS:
        limits = {"least": FEWEST_PLAYERS, "most": decks.MOST_PLAYERS}
        source.note(["players"], Refused("table-size", count=len(players), **limits))
        source.raise_mistakes()
    hands = []
    for name, given in players.items():
        if name.strip() in ("", BLANK, NONE) or len(name) > LONGEST_NAME:
            source.note(["players", name], f'"{shorten(name)}" cannot be the name of a player')
            source.raise_mistakes()
        card, _, last = fold(shorten(given)).rpartition(" ")
        is_sided = card and card not in decks.ARTICLES and not find_card(book, given)
        wanted = find_side(book, last) if is_sided else None
        with source.checking("players", name):
            card = read_card(book, card if wanted else given)
            if side := book.card_rules.side_of(book, card, wanted):
                hands.append(decks.Hand(name, card, side))
            else:
                source.note(["players", name], f"a {card} cannot be of the side {wanted}")
    if len(hands) == len(players):
        with source.checking("players"):
            decks.check_hands(book, hands)
    return hands
