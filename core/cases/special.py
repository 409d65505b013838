"""The file of a special game: options, a deck, an opening story and new cards."""

from dataclasses import dataclass
from importlib.resources import files

from core.books import BOOKS, book_of, find_book
from core.cases.files import Section, Source
from core.cases.new_cards import CardSection, read_cards, read_text
from core.engine import decks
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.house_rules import read_number
from core.engine.options import change_setting, for_book
from core.engine.state import Settings

LARGEST_FILE = 64_000
LONGEST_TITLE, LONGEST_STORY = 60, 3000


class _SpecialFile(Section):
    title: str = ""
    book: str = ""
    story: str = ""
    deck: list[str] | dict[str, int] = []
    options: dict[str, object] = {}
    card: list[CardSection] = []


@dataclass(frozen=True)
class Special:
    title: str
    story: str
    settings: Settings
    deck: list[str] | None


def examples() -> dict[str, bytes]:
    found = sorted((files("core.cases") / "examples").iterdir(), key=lambda file: file.name)
    return {file.name: file.read_bytes() for file in found}


def read_special(data: bytes, current: Settings) -> Special:
    """What the file does not say stays as it is in `current`."""
    source = Source(data, LARGEST_FILE)
    file = source.read(_SpecialFile)
    if not file.model_fields_set:
        raise source.error([], Refused("file-empty"), place="file")
    with source.checking("book"):
        book = find_book(file.book) if file.book else BOOKS[current.book]
    settings = for_book(current, book)
    for key, value in file.options.items():
        with source.checking("options", key):
            change_setting(book, settings, key, value)
    settings.cards = read_cards(source, book, file.card)
    with source.checking("title"):
        title = " ".join(read_text("title", file.title, LONGEST_TITLE).split())
    with source.checking("story"):
        story = read_text("story", file.story, LONGEST_STORY)
    return Special(title, story, settings, _read_deck(source, book_of(settings), file.deck))


def _read_deck(source: Source, book: Book, given: list[str] | dict[str, int]) -> list[str] | None:
    deck: list[str] = []
    for name, copies in given.items() if isinstance(given, dict) else [(n, 1) for n in given]:
        with source.checking("deck", name, value=name):
            count = int(read_number(name[:40], copies, 0, decks.MOST_PLAYERS))
            deck += [decks.read_card(book, name)] * count
    if not deck:
        return None
    with source.checking("deck"):
        decks.deal(book, Settings(book=book.name), list(map(str, range(len(deck)))), deck, "")
    return deck
