"""What is wrong with a file."""

from collections.abc import Sequence

from core.engine.events import Refused

MOST_MISTAKES = 100


class InvalidFile(Exception):
    """Where a file is first wrong, and why: in English, or as a refusal that has a text."""

    def __init__(self, place: str, cause: str | Refused, line: int = 0) -> None:
        super().__init__(f"{place}: {cause}")
        self.place = place
        self.cause = cause
        self.line = line  # 0 when the fault is the whole file's
        self.others: list[InvalidFile] = []  # the mistakes further down


def together(mistakes: Sequence[InvalidFile]) -> InvalidFile:
    first, *first.others = sorted(mistakes, key=lambda each: (not each.line, each.line))
    return first


def shorten(text: str, most: int = 60) -> str:
    """A file's own words, as a message quotes them."""
    return text if len(text) <= most else f"{text[: most * 2 // 3]}…{text[-(most // 3) :]}"
