"""Books, cards and sides, by their short names or by those that the bot shows in any language."""

from collections.abc import Callable, Iterable
from functools import cache

from core.books.written import library
from core.engine import decks
from core.engine.book import Book
from core.engine.events import Refused, Value
from core.engine.nearest import nearest
from core.engine.spelling import Synonyms, meant, slug
from core.files import shelf
from core.files.mistakes import shorten
from core.files.written.book import LIBRE, vocabulary_of
from locales.catalog import LANGUAGES, plain
from locales.translator import Translator

_PLURALS = {"horsemen": "horseman"}


def short_name(given: str) -> str:
    return decks.card_id(shorten(given))


@cache
def _shown(book: str, kind: str) -> Synonyms:
    """What each language calls the cards or the sides of a book on the shelf."""
    opened = shelf.books()[book]
    texts = [Translator(language, book=opened) for language in LANGUAGES]
    ids = opened.card_named if kind == "card" else opened.sides
    return {i: [short_name(each.plain(f"{kind}-{i}", face="")) for each in texts] for i in ids}


def _synonyms(book: Book, kind: str) -> Synonyms:
    return _shown(book.name, kind) if book.name in shelf.books() else {}


def as_shown(book: Book | str, key: str, words: Callable[[Translator], Value]) -> dict[str, Value]:
    """A refusal's detail in each language, since its reader may not have this book open."""
    return {f"{key}@{code}": words(Translator(code, book=book)) for code in LANGUAGES}


def card_name(texts: Translator, card: str) -> str:
    """A host's card is named by its file, which is not at hand."""
    is_known = texts.has(f"card-{card}")
    return plain(texts.card(card)) if is_known else card.replace("-", " ").capitalize()


def card_names(texts: Translator, cards: Iterable[str]) -> list[str]:
    return [card_name(texts, card) for card in cards]


def _title(language: str, book: str) -> str:
    return book if book == LIBRE.base else Translator(language, book=book).plain("book")


def find_book(given: str) -> Book | None:
    books, name = shelf.books(), short_name(given)
    return books.get(name) or books.get(meant(name, books, _titles()) or "")


@cache
def _titles() -> Synonyms:
    return {book: [_title(code, book) for code in LANGUAGES] for book in shelf.books()}


def read_book(given: str) -> Book:
    if book := find_book(given):
        return book
    known, value = [*shelf.books(), LIBRE.base], shorten(given)
    if near := nearest(short_name(given), known, _titles()):
        title = as_shown("", "near", lambda texts: _title(texts.language, near))
        raise Refused("misspelt-book", value=value, **title)
    titles = as_shown(
        "", "allowed", lambda texts: ", ".join(_title(texts.language, b) for b in known)
    )
    raise Refused("unknown-book", value=value, **titles)


def find_side(book: Book, given: str) -> str | None:
    """It may be in the singular, as in `side = "Maverick"`."""
    name = short_name(given)
    if name in book.sides:
        return name
    found = (meant(each, book.sides, _synonyms(book, "side")) for each in (name, f"{name}s"))
    return next(filter(None, found), None)


def find_card(book: Book, given: str) -> str | None:
    """A plain card may be in the plural, as in `Citoyens = 4`."""
    if book.written:
        return vocabulary_of(library.get(book.written).data).find_dealt(given)
    name, cards = short_name(given), book.card_named
    if own := next((each for each in (slug(shorten(given)), name) if each in cards), None):
        return own
    words = _synonyms(book, "card")
    one = meant(_PLURALS.get(name, name.removesuffix("s")), cards, words)
    return meant(name, cards, words) or (one if one and cards[one].plain else None)


def nearest_card(book: Book, given: str, among: Iterable[str]) -> str | None:
    return nearest(short_name(given), list(among), _synonyms(book, "card"))


def read_card(book: Book, given: str) -> str:
    if name := find_card(book, given):
        return name
    if near := nearest_card(book, given, book.card_named):
        shown = as_shown(book, "near", lambda texts: card_name(texts, near))
        raise Refused("misspelt-card", value=shorten(given), **shown)
    shown = as_shown(book, "allowed", lambda texts: ", ".join(card_names(texts, book.card_named)))
    raise Refused("unknown-card", value=shorten(given), **shown)
