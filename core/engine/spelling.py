"""Comparing words as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "ø": "o", "ł": "l"})

# From a word of the code to its other spellings. They come from the languages' folders.
Synonyms = Mapping[str, Sequence[str]]


def fold(text: str) -> str:
    """The text without case, accents, invisible characters or extra spaces."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    visible = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(visible.split())


def slug(text: str) -> str:
    """A name as books and cards spell it: "Mort aux rats" is "mort-aux-rats"."""
    return "-".join(re.findall(r"[^\W_]+", fold(text)))


def spellings(known: Iterable[str], words: Synonyms) -> dict[str, str]:
    """From each way of spelling the known words, as a slug, to the word."""
    own = {slug(word): word for word in known}
    return {slug(other): word for word in own.values() for other in words.get(word, ())} | own


def meant(given: str, known: Iterable[str], words: Synonyms | None = None) -> str | None:
    return spellings(known, words or {}).get(slug(given[:60]))


def find(pattern: str, text: str) -> Iterator[tuple[int, int]]:
    """Where a text, once folded, holds whole words that match a pattern."""
    folded = [fold(letter) or (" " if letter.isspace() else "") for letter in text]
    origins = [index for index, letters in enumerate(folded) for _ in letters]
    for match in re.finditer(rf"(?<![^\W_])(?:{pattern})(?![^\W_])", "".join(folded)):
        yield origins[match.start()], origins[match.end() - 1] + 1
