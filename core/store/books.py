"""Written books. Each is stored once, under its hash, which is all that games and letters carry."""

from pydantic import TypeAdapter
from redis import Redis

from core.books.written import library
from core.books.written.model import WrittenBook
from core.store import keys
from core.store.connection import Transaction, ask
from core.store.formats import Codec, StoredDataError

WRITTEN_BOOKS = Codec("book", TypeAdapter(WrittenBook))


def save(transaction: Transaction, written: str) -> None:
    """In the commit in which a game takes a book up."""
    transaction.add("INCR", keys.book_uses(written))
    transaction.add("SET", keys.book(written), WRITTEN_BOOKS.dump(library.get(written).data))


def read(redis: Redis, written: str) -> WrittenBook:
    if (stored := ask(redis, "GET", keys.book(written))) is None:
        raise StoredDataError("a written book has gone from Redis")
    if (book := WRITTEN_BOOKS.load(stored)).hash != written:
        raise StoredDataError("a stored book is damaged")
    return book


def load(redis: Redis, written: str) -> None:
    """Make a book known to this process. A book in Python has no hash, and needs nothing."""
    if written and not library.has(written):
        library.register(read(redis, written))
