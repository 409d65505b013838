"""The rule books, by the names that hosts and cases use."""

from core.books.almuroz.book import Almuroz
from core.books.almuroz.debutant import AlmurozDebutant
from core.books.ankh_morpork.book import AnkhMorpork
from core.books.city_wars.book import CityWars
from core.books.city_wars.classique import CityWarsClassique
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.spelling import fold

BOOKS: dict[str, Book] = {
    book.name: book
    for book in (AnkhMorpork(), CityWars(), CityWarsClassique(), Almuroz(), AlmurozDebutant())
}
DEFAULT_BOOK = AnkhMorpork.name


def find_book(given: str) -> Book:
    name = fold(given).replace(" ", "-").replace("_", "-")
    if name not in BOOKS:
        raise Refused("unknown-book", value=given, allowed=", ".join(BOOKS))
    return BOOKS[name]
