"""Books, cards and sides, by their short names or by those that the bot shows."""

from core.books.written import library
from core.engine import decks
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.nearest import nearest
from core.engine.spelling import slug
from core.files import shelf
from core.files.mistakes import shorten
from core.files.written.book import LIBRE, vocabulary_of

_SHORT = {
    "21xx-city-wars": "city-wars",
    "hrun-le-barbare": "hrun",
    "capitaine-carotte": "carotte",
    "seigneur-veterini": "veterini",
    "commissaire-vimaire": "vimaire",
    "sergent-detritus": "detritus",
    "meme-ciredutemps": "meme",
    "maverick-pandemoniaque": "pandemoniaque",
    "petite-peste": "peste",
    "bouc-emissaire": "bouc",
    "citizens": "citoyens",
}


def short_name(given: str) -> str:
    name = decks.card_id(shorten(given))
    return _SHORT.get(name, name)


def read_book(given: str) -> Book:
    books = shelf.books()
    if book := books.get(name := short_name(given)):
        return book
    if near := nearest(name, [*books, LIBRE.base]):
        raise Refused("misspelt-book", value=shorten(given), near=near)
    raise Refused("unknown-book", value=shorten(given), allowed=", ".join([*books, LIBRE.base]))


def find_card(book: Book, given: str) -> str | None:
    """A plain card may be in the plural, as in `Citoyens = 4`."""
    if book.written:
        return vocabulary_of(library.get(book.written).data).find_dealt(given)
    given, cards = shorten(given), book.card_named
    for name in (slug(given), decks.card_id(given), short_name(given)):
        if name in cards:
            return name
    one = name.removesuffix("s")
    return one if one in cards and cards[one].plain else None


def read_card(book: Book, given: str) -> str:
    if name := find_card(book, given):
        return name
    if near := nearest(short_name(given), book.card_named):
        raise Refused("misspelt-card", value=shorten(given), near=near)
    raise Refused("unknown-card", value=shorten(given), allowed=", ".join(book.card_named))
