"""Comparing words as people type them."""

import re
import unicodedata
from collections.abc import Iterator

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "ø": "o", "ł": "l"})


def fold(text: str) -> str:
    """The text without case, accents, invisible characters or extra spaces."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    visible = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(visible.split())


def slug(text: str) -> str:
    """A name as books and cards spell it: "Mort aux rats" is "mort-aux-rats"."""
    return "-".join(re.findall(r"[^\W_]+", fold(text)))


def find(pattern: str, text: str) -> Iterator[tuple[int, int]]:
    """Where a text, once folded, holds whole words that match a pattern."""
    folded = [fold(letter) or (" " if letter.isspace() else "") for letter in text]
    origins = [index for index, letters in enumerate(folded) for _ in letters]
    for match in re.finditer(rf"(?<![^\W_])(?:{pattern})(?![^\W_])", "".join(folded)):
        yield origins[match.start()], origins[match.end() - 1] + 1
