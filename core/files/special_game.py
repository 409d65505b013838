"""The file of a special game: options, a deck, an opening story and new cards."""

from dataclasses import dataclass
from importlib.resources import files

from core.books import BOOKS, book_of
from core.engine import decks
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.house_rules import read_count
from core.engine.options import change_setting, for_book
from core.engine.state import Settings
from core.files import names
from core.files.mistakes import shorten
from core.files.new_cards import CardSection, read_cards, read_text
from core.files.sections import Section, Text, split_names
from core.files.source import Source
from locales.words import setting_words

LARGEST_FILE = 64_000
LONGEST_TITLE, LONGEST_STORY = 60, 3000


class _SpecialFile(Section):
    title: Text = ""
    book: str = ""
    story: Text = ""
    deck: object = []  # a list of names, or a table of counts
    options: dict[str, object] = {}
    card: list[CardSection] = []


@dataclass(frozen=True)
class Special:
    title: str
    story: str
    settings: Settings
    deck: list[str] | None


def examples() -> dict[str, bytes]:
    found = sorted((files("core.files") / "examples").iterdir(), key=lambda file: file.name)
    return {file.name: file.read_bytes() for file in found}


def read_special(data: bytes, current: Settings) -> Special:
    """What the file does not say stays as it is in `current`."""
    source = Source(data, LARGEST_FILE, _SpecialFile)
    file = source.content
    with source.checking("book"):
        book = names.read_book(file.book) if file.book else BOOKS[current.book]
    source.raise_mistakes()
    with source.checking("title"):
        title = " ".join(read_text("title", file.title, LONGEST_TITLE).split())
    with source.checking("story"):
        story = read_text("story", file.story, LONGEST_STORY)
    settings = for_book(current, book)
    for key, value in source.entries(["options"], file.options):
        with source.checking("options", key):
            change_setting(book, settings, key, value, setting_words())
    for index, card in enumerate(file.card):
        if not card.text.strip():
            source.note(["card", index, "text"], Refused("card-without-text"))
        if card.ask and not card.order:
            source.note(["card", index, "ask"], Refused("question-without-order"))
    settings.cards = read_cards(source, book, file.card)
    deck = _read_deck(source, book_of(settings))
    source.raise_mistakes()
    if deck:
        _check_deck(source, settings, deck)
    return Special(title, story, settings, deck or None)


def _read_deck(source: Source[_SpecialFile], book: Book) -> list[str]:
    given = split_names(source.content.deck)
    entries: list[tuple[str | int, str, object]] = []
    if isinstance(given, dict):
        entries = [(name, name, copies) for name, copies in source.entries(["deck"], given)]
    elif isinstance(given, list) and all(isinstance(name, str) for name in given):
        entries = [(index, name, 1) for index, name in enumerate(given)]
    else:
        source.note(["deck"], Refused("file-wrong-kind", key="deck", kind="text-items"))
    deck: list[str] = []
    for place, name, copies in entries:
        with source.checking("deck", place):
            card = names.read_card(book, name)
            count = read_count(shorten(name), copies, 0, decks.MOST_PLAYERS)
            if not book.card_named[card].plain and deck.count(card) + count > 1:
                raise Refused("deck-twice", card=card)
            deck += [card] * count
    return deck


def _check_deck(source: Source[_SpecialFile], settings: Settings, deck: list[str]) -> None:
    for index, card in enumerate(settings.cards):
        if card.id not in deck:
            source.note(["card", index, "name"], Refused("card-left-out", value=card.name))
    with source.checking("deck"):
        decks.check_deck(book_of(settings), Settings(book=settings.book), deck)
    source.raise_mistakes()
