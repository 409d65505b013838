"""Written books and themes. Each is stored once, under the hash that games and letters carry."""

from typing import TypeVar

from pydantic import TypeAdapter
from redis import Redis

from core.books.written import library
from core.books.written.model import WrittenBook
from core.engine.state import Settings
from core.store import keys
from core.store.connection import Transaction, ask
from core.store.formats import Codec, StoredDataError
from core.table import themes
from core.table.outgoing.types import Heading
from core.table.themes import Theme

WRITTEN_BOOKS = Codec("book", TypeAdapter(WrittenBook))
THEMES = Codec("theme", TypeAdapter(Theme))

Hashed = TypeVar("Hashed", WrittenBook, Theme)


def hashes(settings: Settings) -> set[str]:
    return {settings.written, settings.theme} - {""}


def save(transaction: Transaction, taken: str) -> None:
    """In the commit in which a game takes a book or a theme up."""
    if themes.has(taken):
        stored = THEMES.dump(themes.get(taken))
    else:
        stored = WRITTEN_BOOKS.dump(library.get(taken).data)
    transaction.add("INCR", keys.book_uses(taken))
    transaction.add("SET", keys.book(taken), stored)


def read(redis: Redis, written: str) -> WrittenBook:
    return _read(redis, WRITTEN_BOOKS, written, "written book")


def _read(redis: Redis, codec: Codec[Hashed], wanted: str, kind: str) -> Hashed:
    if (stored := ask(redis, "GET", keys.book(wanted))) is None:
        raise StoredDataError(f"a {kind} has gone from Redis")
    if (found := codec.load(stored)).hash != wanted:
        raise StoredDataError(f"a stored {kind.split()[-1]} is damaged")
    return found


def load(redis: Redis, game: Settings | Heading) -> None:
    """Make them known to this process. A book in Python has no hash, and needs nothing."""
    if game.written and not library.has(game.written):
        library.register(read(redis, game.written))
    if not themes.has(game.theme):
        themes.register(_read(redis, THEMES, game.theme, "theme"))
