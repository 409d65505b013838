"""The rule books, by the names that hosts and cases use."""

from functools import lru_cache

from core.books.almuroz.book import Almuroz
from core.books.almuroz.debutant import AlmurozDebutant
from core.books.ankh_morpork.book import AnkhMorpork
from core.books.city_wars.book import CityWars
from core.books.city_wars.classique import CityWarsClassique
from core.books.written import library
from core.engine.book import Book
from core.engine.book_checks import checked
from core.engine.custom_cards import with_new_cards
from core.engine.state import Settings

BOOKS: dict[str, Book] = {
    book.name: checked(book)
    for book in (AnkhMorpork(), CityWars(), CityWarsClassique(), Almuroz(), AlmurozDebutant())
}
DEFAULT_BOOK = AnkhMorpork.name


def book_of(settings: Settings) -> Book:
    """The book as one game plays it, with that game's new cards."""
    if settings.written:
        return library.get(settings.written)
    return _special_book(settings.model_dump_json()) if settings.cards else BOOKS[settings.book]


@lru_cache(maxsize=256)
def _special_book(stored: str) -> Book:
    settings = Settings.model_validate_json(stored)
    return checked(with_new_cards(BOOKS[settings.book], settings.cards))
