"""The right word, for one that is misspelt or put in another language."""

from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache

from core.engine.spelling import Synonyms, slug, spellings

_LONGEST = 60


@lru_cache(maxsize=1024)
def _key_name(given: str) -> str:
    return slug(given).replace("-", "_")


def key_name(given: str) -> str:
    """A key as files spell it: "Not told" is "not_told"."""
    return _key_name(given[:_LONGEST])


def nearest(given: str, known: Collection[str], words: Synonyms | None = None) -> str | None:
    meant = spellings(known, words or {})
    typed = slug(given[:_LONGEST])
    shuffled = [word for word in meant if sorted(word) == sorted(typed)]  # "fue" is no flute
    found = get_close_matches(typed, shuffled, 1, 0.5) or get_close_matches(typed, meant, 1, 0.7)
    return meant[found[0]] if found else None
