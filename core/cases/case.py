"""The format of a case, and its checks."""

from dataclasses import dataclass
from datetime import datetime

from core.books import book_of, find_book
from core.cases.files import Section, Source
from core.cases.new_cards import CardSection, read_cards
from core.cases.scripts import PhaseSection, Script, ScriptReader
from core.cases.words import read_time
from core.engine import decks
from core.engine.absence import LIGHTNING
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.options import change_setting, read_settings
from core.engine.spelling import fold
from core.engine.state import BLANK, NONE, Settings

LARGEST_FILE = 5_000_000
FEWEST_PLAYERS = 3


class _CaseFile(Section):
    title: str = ""
    book: str
    rules: list[str] = []
    seed: int | str = 0
    start: str | datetime = ""
    options: dict[str, object] = {}
    card: list[CardSection] = []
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
    source: Source


def read_case(data: bytes) -> Case:
    source = Source(data, LARGEST_FILE)
    file = source.read(_CaseFile)
    settings = _read_settings(source, file)
    book, start = book_of(settings), None
    if file.start:
        written = file.start if isinstance(file.start, str) else file.start.isoformat()
        if (start := read_time(written, settings.timezone)) is None:
            raise source.error(["start"], "a time is written like 2027-01-04T20:45:00+01:00")
    with source.checking("players"):
        hands = _read_hands(source, book, file.players)
    if not file.phase:
        raise source.error(["phase"], "a case needs at least one [[phase]]")
    names = [hand.player for hand in hands]
    reader = ScriptReader(source, book, names, settings.timezone if file.start else None)
    scripts = reader.read(file.phase)
    return Case(file.title, book, settings, str(file.seed), start, hands, scripts, source)


def _read_settings(source: Source, file: _CaseFile) -> Settings:
    with source.checking("book"):
        book = find_book(file.book)
    # With no date, it is played off the grid, so that no result depends on the day of the run.
    settings = read_settings(book, {} if file.start else {LIGHTNING.name: False, "speed": 1})
    for key, value in file.options.items():
        with source.checking("options", key, place="options"):
            change_setting(book, settings, key, value)
    settings.cards = read_cards(source, book, file.card)
    return settings


def _read_hands(source: Source, book: Book, players: dict[str, str]) -> list[decks.Hand]:
    if not FEWEST_PLAYERS <= len(players) <= decks.MOST_PLAYERS:
        raise Refused(
            "table-size", count=len(players), least=FEWEST_PLAYERS, most=decks.MOST_PLAYERS
        )
    hands = []
    for name, given in players.items():
        if name.strip() in ("", BLANK, NONE):
            raise source.error(["players", name], f'"{name}" cannot be the name of a player')
        card, _, last = fold(given).rpartition(" ")
        wanted = last if card and last in book.sides and fold(card) not in decks.ARTICLES else None
        with source.checking("players", name):
            card = decks.read_card(book, card if wanted else given)
        if (side := book.side_of(card, wanted)) is None:
            raise source.error(["players", name], f"a {card} cannot be of the side {wanted}")
        hands.append(decks.Hand(name, card, side))
    decks.check_hands(book, hands)
    return hands
