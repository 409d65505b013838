"""The written books that this process has met, by the hash of their content."""

from core.books.written.book import Written
from core.books.written.model import WrittenBook
from core.engine.book_checks import checked

_BOOKS: dict[str, Written] = {}


class UnknownBookError(LookupError):
    """Whoever reads a hash registers its book first."""


def register(data: WrittenBook) -> Written:
    if data.hash not in _BOOKS:
        _BOOKS[data.hash] = checked(Written(data))
    return _BOOKS[data.hash]


def has(written: str) -> bool:
    return written in _BOOKS


def get(written: str) -> Written:
    if written not in _BOOKS:
        raise UnknownBookError(written)
    return _BOOKS[written]
