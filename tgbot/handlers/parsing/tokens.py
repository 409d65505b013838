"""A text as words and signs, without case or accents."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from core.engine.spelling import fold

_LONGEST = 8192  # twice a message: one sign can stand for eighteen letters
_TOKEN = re.compile(r"[^\W_]+|\.{2,}|\S|\n")


class Token(NamedTuple):
    text: str
    typed: str
    follows_space: bool

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()


def tokens_of(text: str) -> list[Token]:
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)[:_LONGEST]
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return [
        Token(
            typed.lower() if typed.isascii() else fold(typed) or typed,
            typed,
            not found.start() or text[found.start() - 1].isspace(),
        )
        for found in _TOKEN.finditer(text)
        for typed in [found[0]]
    ]


def words_in(tokens: Iterable[Token]) -> list[str]:
    return [token.text for token in tokens if token.is_word]
