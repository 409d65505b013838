"""The words that a masked room refuses: players, cards and dates (AM30)."""

import re
import unicodedata
from collections.abc import Iterable

from core.engine.spelling import fold
from core.table.letters import Heading
from locales.texts import LANGUAGES
from locales.voice import Voice

_GAP = r"[\W_]*"


def _listed(heading: Heading, key: str) -> set[str]:
    lists = (Voice(language, heading).plain(key) for language in LANGUAGES)
    return {word.strip() for words in lists for word in words.split(",")}


def _spelling(word: str) -> str:
    """The word, whatever is put between its letters."""
    letters = [letter for letter in fold(word) if letter.isalnum()] or list(fold(word))
    return _GAP.join(map(re.escape, letters))


def _any_of(words: Iterable[str]) -> str:
    return "|".join(_spelling(word) for word in sorted(words, key=len, reverse=True))


def forbidden_word(text: str, heading: Heading) -> str | None:
    """The first forbidden word, as it was written."""
    text = unicodedata.normalize("NFC", text)
    folded = [fold(letter) or (" " if letter.isspace() else "") for letter in text]
    origins = [index for index, letters in enumerate(folded) for _ in letters]
    names = _any_of([*heading.roster, *_listed(heading, "masked-room-cards")])
    units, numbers = (
        _any_of(_listed(heading, f"masked-room-{kind}")) for kind in ("units", "numbers")
    )
    pattern = rf"(?<![^\W_])(?:(?:{units}){_GAP}(?:\d+|{numbers})|{names})(?![^\W_])"
    everyday = _listed(heading, "masked-room-everyday") - set(heading.roster)
    for match in re.finditer(pattern, "".join(folded)):
        written = text[origins[match.start()] : origins[match.end() - 1] + 1]
        if written not in everyday:
            return written
    return None
