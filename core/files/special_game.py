"""The file of a special game: options, a deck, an opening story and new cards."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from importlib.resources import files

from core.books import book_of
from core.books.written import library
from core.books.written.model import WrittenBook
from core.engine import decks
from core.engine.events import Refused
from core.engine.house_rules import read_count
from core.engine.state import Settings
from core.files import names
from core.files.book_sections import LONGEST_TITLE, BookFile
from core.files.deck_entries import deck_entries
from core.files.game_rules import read_rules
from core.files.mistakes import InvalidFile, shorten
from core.files.sections import Text, read_text
from core.files.source import Source
from core.files.written.book import vocabulary_of
from core.files.written.hopeless import warn_of_hopeless_sides
from core.files.written.leftovers import warn_of_leftovers, without_leftovers
from core.files.written.proposals import warn_of_proposals
from core.table import themes

LARGEST_FILE = 256_000
LONGEST_STORY = 3000


class _SpecialFile(BookFile):
    story: Text = ""
    deck: object = []  # a list of names, or a table of counts


@dataclass(frozen=True)
class Special:
    title: str
    story: str
    settings: Settings
    deck: list[str] | None
    written: WrittenBook | None
    warnings: list[InvalidFile]


def examples() -> dict[str, bytes]:
    found = sorted((files("core.files") / "examples").iterdir(), key=lambda file: file.name)
    return {file.name: file.read_bytes() for file in found}


def read_special(data: bytes, current: Settings) -> Special:
    """What the file does not say stays as it is in `current`."""
    source = Source(data, LARGEST_FILE, _SpecialFile)
    file = source.content
    with source.checking("title"):
        title = " ".join(read_text("title", file.title, LONGEST_TITLE).split())
    with source.checking("story"):
        story = read_text("story", file.story, LONGEST_STORY)
    settings, written = read_rules(source, current)
    if written:
        deck = _read_deck(source, vocabulary_of(written).dealt, unique=())
    else:
        _check_new_cards(source)
        book = book_of(settings)
        unique = [card.name for card in book.cards if not card.plain]
        deck = _read_deck(source, partial(names.read_card, book), unique)
    source.raise_mistakes()
    if written and written.names:
        scenes = themes.get(settings.theme).scenes
        cited = [scene.card or scene.side for scene in scenes]
        written = without_leftovers(written, deck, cited)
        settings.written = library.register(written).written
        warn_of_leftovers(source, written)
    if deck:
        _check_deck(source, settings, deck)
    if written:
        warn_of_hopeless_sides(source, written)
        if not deck:
            warn_of_proposals(source, library.get(settings.written))
    warnings = sorted(source.warnings, key=lambda each: each.line)
    return Special(title, story, settings, deck or None, written, warnings)


def _check_new_cards(source: Source[_SpecialFile]) -> None:
    for index, card in enumerate(source.content.card):
        if not card.gives("text"):
            source.require(card, ("card", index), "text")
        elif not card.text.strip():
            source.note(["card", index, "text"], Refused("card-without-text"))
        if card.ask and not card.order and source.is_sound("card", index, "order"):
            source.note(["card", index, "ask"], Refused("question-without-order"))


def _read_deck(
    source: Source[_SpecialFile], read_card: Callable[[str], str], unique: Collection[str]
) -> list[str]:
    deck: list[str] = []
    for place, name, copies in deck_entries(source, ["deck"], source.content.deck):
        with source.checking("deck", place):
            card = read_card(name)
            count = read_count(shorten(name), copies, 0, decks.MOST_PLAYERS)
            if card in unique and deck.count(card) + count > 1:
                raise Refused("deck-twice", card=card)
            deck += [card] * count
    return deck


def _check_deck(source: Source[_SpecialFile], settings: Settings, deck: list[str]) -> None:
    for index, card in enumerate(settings.cards):
        if card.id not in deck:
            source.note(["card", index, "name"], Refused("card-left-out", value=card.name))
    with source.checking("deck"):
        dealt_by = settings if settings.written else Settings(book=settings.book)
        decks.check_deck(book_of(settings), dealt_by, deck)
    source.raise_mistakes()
