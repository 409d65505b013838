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
    found = get_close_matches(slug(given[:_LONGEST]), meant, 1, cutoff=0.7)
    return meant[found[0]] if found else None
