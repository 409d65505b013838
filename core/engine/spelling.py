"""Comparing words as people type them."""

import re
import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "ø": "o", "ł": "l"})


def fold(text: str) -> str:
    """The text without case, accents, invisible characters or extra spaces."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    visible = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(visible.split())


def slug(text: str) -> str:
    """A name as books and cards spell it: "Mort aux rats" is "mort-aux-rats"."""
    return "-".join(re.findall(r"[^\W_]+", fold(text)))
