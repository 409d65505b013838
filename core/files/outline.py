"""The statements of a TOML text, and the line of each of its keys. tomllib keeps no position."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from core.files.twins import in_english

Path = Sequence[str | int]

# Possessive, or the matcher would keep a state for each character of a long string.
STRING_OR_COMMENT = (
    r'"""(?:[^"\\]++|\\[\s\S]?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.?)*+"?'
    r"|'[^'\n]*+'?|#.*"
)
HIDDEN = "\0"
_START = re.compile(r"^[ \t]*+(?:\[|[^\n=,{}\[\]]++=)", re.MULTILINE)
_ITEM = re.compile(r"\{[^{}]*+\}|[^\s,\[\]]+")


def mask(text: str) -> str:
    """The same length, with each string hidden and each comment blank."""
    return re.sub(
        STRING_OR_COMMENT, lambda m: (" " if m[0][0] == "#" else HIDDEN) * len(m[0]), text
    )


@dataclass(frozen=True)
class Statement:
    """A header or an assignment, with the lines that follow it until the next."""

    line: int
    text: str
    masked: str

    @property
    def is_header(self) -> bool:
        return self.masked.lstrip().startswith("[")

    @cached_property
    def item_lines(self) -> list[int]:
        """Those of its list's items."""
        lines, line, passed = [], self.line, 0
        for item in _ITEM.finditer(self.masked, self.masked.find("=") + 1):
            line += self.text.count("\n", passed, item.start())
            passed = item.start()
            lines.append(line)
        return lines


def statements(text: str, masked: str) -> Iterator[Statement]:
    """Found by how they begin, so that a mistake in one leaves the others whole."""
    line, start = 1, 0
    for end in (*(found.start() for found in _START.finditer(masked)), len(text)):
        yield Statement(line, text[start:end], masked[start:end])
        line, start = line + text.count("\n", start, end), end


class Outline:
    """Of a valid text. A path's keys may be as written, or as `in_english` gives them."""

    def __init__(self, text: str, masked: str) -> None:
        self._at: dict[tuple[str | int, ...], Statement] = {}
        counts: Counter[tuple[str | int, ...]] = Counter()
        table: tuple[str | int, ...] = ()
        for statement in statements(text, masked):
            if not statement.masked.strip():  # the comments that open the file
                continue
            keys = _keys_of(statement)
            if not statement.is_header:
                self._note((*table, *keys), statement)
                continue
            table = ()
            for depth, key in enumerate(keys, 1):
                named = _named(table := (*table, key))
                counts[named] += depth == len(keys) and statement.masked.lstrip().startswith("[[")
                table += (counts[named] - 1,) if counts[named] else ()
            self._note(table, statement)

    def _note(self, path: Path, statement: Statement) -> None:
        names = _named(path)
        for length in range(len(path)):
            self._at.setdefault(names[: length + 1], statement)
        self._at[*names[:-1], path[-1]] = statement

    def line_of(self, path: Path) -> int:
        """That of the key or the item, or else of what should hold it."""
        names = _named(path)
        for length in range(len(path), 0, -1):
            written = (*names[: length - 1], path[length - 1])
            if statement := self._at.get(written) or self._at.get(names[:length]):
                item = path[length] if length < len(path) else None
                if isinstance(item, int) and item < len(statement.item_lines):
                    return statement.item_lines[item]
                return statement.line
        return 0

    def find(self, key: str) -> Path | None:
        """The first place where a key of this name stands."""
        return next((path for path in self._at if path[-1] == key), None)


def _named(path: Path) -> tuple[str | int, ...]:
    names = (in_english(part) if isinstance(part, str) else part for part in path)
    return tuple("power" if name == "powers" else name for name in names)  # either may be written


def _keys_of(statement: Statement) -> list[str]:
    end = statement.masked.index("]" if statement.is_header else "=")
    table, keys = tomllib.loads(f"{statement.text[:end].lstrip().lstrip('[')} = 0"), []
    while isinstance(table, dict):
        ((key, table),) = table.items()
        keys.append(key)
    return keys
