"""The store for talk: a game's lines with their versions, in compressed pages of one hash."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from pydantic import TypeAdapter
from redis import Redis

from core.store import keys
from core.store.connection import Transaction, ask
from core.store.formats import Codec, StoredDataError
from core.table.lines import Line
from core.table.loaded_game import LoadedGame

T = TypeVar("T")

PER_PAGE = 32  # a new line writes its page again

PAGES = Codec("page of talk", TypeAdapter(list[Line]))


def decompress(stored: bytes) -> bytes:
    try:
        return zlib.decompress(stored)
    except zlib.error:
        raise StoredDataError("a stored page of talk is damaged") from None


def read_page(redis: Redis, game_id: str, field: str, codec: Codec[list[T]]) -> list[T]:
    stored = ask(redis, "HGET", keys.talk(game_id), field)
    return codec.load(decompress(stored)) if stored else []


def write_page(
    transaction: Transaction, game_id: str, field: str, codec: Codec[list[T]], page: list[T]
) -> None:
    transaction.add("HSET", keys.talk(game_id), field, zlib.compress(codec.dump(page)))


def _page(redis: Redis, game_id: str, page: int) -> dict[int, Line]:
    return {line.number: line for line in read_page(redis, game_id, str(page), PAGES)}


def save(redis: Redis, transaction: Transaction, game_id: str, lines: Mapping[int, Line]) -> None:
    """The game's revision guards its talk too."""
    for page, numbers in groupby(sorted(lines), key=lambda number: number // PER_PAGE):
        merged = _page(redis, game_id, page) | {number: lines[number] for number in numbers}
        write_page(transaction, game_id, str(page), PAGES, list(merged.values()))


def among(redis: Redis, loaded: LoadedGame, numbers: Sequence[int]) -> list[Line]:
    found: dict[int, Line] = {}
    for page in {number // PER_PAGE for number in numbers}:
        found |= _page(redis, loaded.table.id, page)
    found |= loaded.lines
    return [found[number] for number in numbers if number in found]


def latest_first(redis: Redis, loaded: LoadedGame, since: float = 0) -> Iterator[Line]:
    """It reads no more pages than its caller takes lines from."""
    numbers = reversed(range(loaded.table.lines))
    for page, own in groupby(numbers, key=lambda number: number // PER_PAGE):
        found = _page(redis, loaded.table.id, page) | loaded.lines
        for line in (found[number] for number in own if number in found):
            if line.versions[0].at < since:
                return
            yield line


def read(redis: Redis, loaded: LoadedGame, since: float = 0) -> list[Line]:
    return list(latest_first(redis, loaded, since))[::-1]
