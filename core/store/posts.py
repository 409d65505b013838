"""Posts in the store for talk: each seat has compressed pages of its own, and all share an index.

The game itself holds nothing of them, so they add nothing to the cost of a vote.
"""

import zlib
from collections.abc import Container, Iterator

from pydantic import TypeAdapter

from core.store import keys, lines
from core.store.connection import ask
from core.store.formats import Codec
from core.store.unit_of_work import UnitOfWork
from core.table.lines import Version
from core.table.post_pages import vocabulary
from core.table.posts import Index, Post

PER_PAGE = 32  # a new post writes its page again

PAGES = Codec("page of posts", TypeAdapter(list[Post]))
INDEXES = Codec("index of posts", TypeAdapter(Index))

_INDEX = "posts"


def read_index(work: UnitOfWork, game_id: str) -> Index:
    stored = ask(work.redis, "HGET", keys.talk(game_id), _INDEX)
    return INDEXES.load(stored) if stored else Index()


class SeatPosts:
    """Those of one seat, in a game that this work has read. It takes one change at most."""

    def __init__(self, work: UnitOfWork, game_id: str, place: int) -> None:
        self._work, self._game, self._place = work, game_id, place
        self._all = read_index(work, game_id)
        self.index = self._all.of(place)
        self._pages: dict[int, list[Post]] = {}

    def get(self, number: int) -> Post | None:
        return next(self.walk(number, 1), None) if 0 <= number < self.index.count else None

    def walk(self, start: int, step: int, among: Container[int] | None = None) -> Iterator[Post]:
        """Onwards with 1, back with -1. It reads no more pages than its caller takes posts from."""
        count = self.index.count
        onwards, back = range(max(start, 0), count), range(min(start, count - 1), -1, -1)
        for number in onwards if step > 0 else back:
            page, place = divmod(number, PER_PAGE)
            if among is None or page in among:
                yield from self._page(page)[place : place + 1]  # /oublier may have just erased it

    def pages_with(self, word: str) -> set[int] | None:
        """The stored pages that a search has to read. None for all of them."""
        if not (word and self.index.pages):
            return None
        fields = (f"{self._field(page)} words" for page in range(len(self.index.pages)))
        stored = ask(self._work.redis, "HMGET", keys.talk(self._game), *fields)
        vocabularies = enumerate(lines.decompress(each) if each else b"" for each in stored)
        parts = word.encode().split()
        return {page for page, words in vocabularies if all(part in words for part in parts)}

    def find(self, chat: int, message: int) -> Post | None:
        spans = enumerate(self.index.pages)
        pages = (self._page(page) for page, (low, high) in spans if low <= message <= high)
        return next(
            (p for own in pages for p in own if (p.chat, p.message) == (chat, message)), None
        )

    def add(self, post: Post) -> None:
        """Its number is the count of those before it."""
        index, page = self.index, post.number // PER_PAGE
        if not self._has_room(post.versions[0]):
            return
        own = self._page(page)
        own.append(post)
        index.count += 1
        index.days.setdefault(post.phase.number - (post.phase.kind == "night"), post.number)
        index.pages[page:] = [(min(p.message for p in own), max(p.message for p in own))]
        self._save(page)

    def revise(self, post: Post, version: Version) -> None:
        if self._has_room(version):
            post.revise(version)
            self._save(post.number // PER_PAGE)

    def remove(self, post: Post) -> None:
        post.versions, post.dropped = [], 0
        post.is_forwarded = post.lacks_its_first = False
        self._save(post.number // PER_PAGE)

    def _has_room(self, version: Version) -> bool:
        if self.index.full_since is not None:
            return False
        if not (has_room := self._all.make_room(self._place, version)):
            self._save()
        return has_room

    def _page(self, page: int) -> list[Post]:
        if page not in self._pages:
            self._pages[page] = lines.read_page(
                self._work.redis, self._game, self._field(page), PAGES
            )
        return self._pages[page]

    def _field(self, page: int) -> str:
        return f"posts {self._place} {page}"

    def _save(self, *pages: int) -> None:
        """The game's revision guards its posts too."""
        transaction = self._work.transaction
        for page in pages:
            lines.write_page(transaction, self._game, self._field(page), PAGES, self._pages[page])
            words = zlib.compress(vocabulary(self._pages[page]).encode())
            transaction.add("HSET", keys.talk(self._game), f"{self._field(page)} words", words)
        transaction.add("HSET", keys.talk(self._game), _INDEX, INDEXES.dump(self._all))
        transaction.add("INCR", keys.revision(self._game))
