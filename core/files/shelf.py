"""Every rule book: those written in Python, and those that ship as files."""

from functools import cache
from importlib.resources import files

from core.books import BOOKS
from core.books.written import library
from core.books.written.model import WrittenBook
from core.engine.book import Book
from core.files.book_sections import BookFile
from core.files.source import Source
from core.files.written.book import LIBRE, as_a_book_of_its_own, is_untouched, read_written

SHIPPED = ("loups-garous", "mafia")


def books() -> dict[str, Book]:
    return BOOKS | {name: library.register(shipped(name)) for name in SHIPPED}


def shipped_file(name: str) -> bytes:
    """It is also what a host starts from."""
    return (files("core.files") / "books" / f"{name}.toml").read_bytes()


@cache
def shipped(name: str) -> WrittenBook:
    content = shipped_file(name)
    source = Source(content, len(content), BookFile)
    book = as_a_book_of_its_own(source, read_written(source, LIBRE))
    source.raise_mistakes()
    sides = tuple(side.model_copy(update={"shipped": True}) for side in book.sides)
    cards = tuple(card.model_copy(update={"shipped": True}) for card in book.cards)
    decks = tuple(deck.model_copy(update={"shipped": True}) for deck in book.decks)
    changes = {"base": name, "sides": sides, "cards": cards, "decks": decks}
    return WrittenBook(**dict(book) | changes)


def with_shipped_texts(book: WrittenBook) -> WrittenBook:
    """A `libre` book that is mostly a shipped one keeps that one's texts, where it is untouched."""
    for original in map(shipped, SHIPPED):
        same_cards = {c.id: o for c in book.cards for o in original.cards if is_untouched(c, o)}
        if 2 * len(same_cards) > len(original.cards):
            same_sides = {s.id: o for s in book.sides for o in original.sides if is_untouched(s, o)}
            sides = tuple(same_sides.get(side.id, side) for side in book.sides)
            cards = tuple(same_cards.get(card.id, card) for card in book.cards)
            title = book.title or ("" if book.names else original.title)
            changes = {"base": original.base, "title": title, "sides": sides, "cards": cards}
            if tuple(d.model_copy(update={"shipped": True}) for d in book.decks) == original.decks:
                changes["decks"] = original.decks
            return WrittenBook(**dict(book) | changes)
    return book
