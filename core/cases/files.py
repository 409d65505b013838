"""Reading a TOML file as people really save it, and saying on which line it is wrong."""

import codecs
import re
import tomllib
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from core.engine.events import Refused
from core.engine.spelling import fold

DEEPEST = 10

Path = Sequence[str | int]
M = TypeVar("M", bound="Section")

_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\.|[^"\\\n])*"?'
    r"|'[^'\n]*'?|#[^\n]*",
    re.DOTALL,
)
_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{DEEPEST}}}")
_KINDS = {"string": "text", "list": "list", "dict": "table", "model": "table", "bool": "switch"}


class InvalidFile(Exception):
    """Where a file is wrong, and why: in English, or as a refusal that has a text."""

    def __init__(self, place: str, cause: str | Refused, line: int = 0) -> None:
        super().__init__(f"{place}: {cause}")
        self.place = place
        self.cause = cause
        self.line = line  # 0 when the fault is the whole file's


class Section(BaseModel):
    """A table of a file. Case and accents make no difference in its keys."""

    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        # A key given twice keeps its odd spelling, and is refused rather than lost.
        folded: dict[str, Any] = {}
        for key, value in given.items():
            folded[key if fold(key) in given or fold(key) in folded else fold(key)] = value
        return folded


class Source:
    def __init__(self, data: bytes, largest: int) -> None:
        if len(data) > largest:
            raise InvalidFile("file", Refused("file-too-large", most=largest // 1000))
        text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", _decode(data)))
        text = text.replace("\N{NO-BREAK SPACE}", " ")
        self._lines = text.split("\n")
        self._ends = _statement_ends(text)
        try:
            self._table = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rstrip(")").rpartition(" (at ")
            found = re.match(r"line (\d+)", place)
            line = int(found[1]) if found else self._ends[-2] + 1
            raise InvalidFile(place, Refused("file-not-toml", detail=cause), line) from None
        except ValueError:  # a number of thousands of digits
            raise InvalidFile("file", Refused("file-not-toml", detail="Invalid number")) from None

    def read(self, model: type[M]) -> M:
        try:
            return model.model_validate(self._table)
        except ValidationError as error:
            # A misspelt key is both unknown and missing, and the first says more.
            first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        path, kind = list(first["loc"]), first["type"]
        while kind != "missing" and not _holds(self._table, path):
            path.pop()  # the name of a branch of a union
        key = next((part for part in reversed(path) if isinstance(part, str)), "")[:40]
        causes = {
            "missing": Refused("file-missing-key", key=key),
            "extra_forbidden": Refused("file-unknown-key", key=key),
        }
        wanted = _KINDS.get(kind.partition("_")[0], "number")
        raise self.error(path, causes.get(kind, Refused("file-wrong-kind", key=key, kind=wanted)))

    def error(
        self, path: Path, cause: str | Refused, value: str = "", place: str = ""
    ) -> InvalidFile:
        """`value` narrows the line down, within a list of several lines."""
        parts = (f"#{part + 1}" if isinstance(part, int) else part for part in path)
        return InvalidFile(place or " ".join(parts), cause, self._line_of(path, value))

    @contextmanager
    def checking(self, *path: str | int, value: str = "", place: str = "") -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            raise self.error(path, refusal, value, place) from None

    def _line_of(self, path: Path, value: str) -> int:
        """The first statement after which the file holds this key, or the table that lacks it."""
        while not _holds(self._table, path):
            path = path[:-1]
        if not path:
            return 0

        def is_reached(end: int) -> bool:
            return _holds(tomllib.loads("\n".join(self._lines[:end])), path)

        index = bisect_left(self._ends, True, key=is_reached)
        numbers = range(self._ends[index - 1] + 1, self._ends[index] + 1)
        return next((n for n in numbers if value and value in self._lines[n - 1]), numbers[0])


def _holds(table: Any, path: Path) -> bool:
    if not path:
        return True
    if isinstance(step := path[0], int):
        return isinstance(table, list) and step < len(table) and _holds(table[step], path[1:])
    keys = table if isinstance(table, dict) else {}
    return any(fold(key) == fold(step) and _holds(table[key], path[1:]) for key in keys)


def _statement_ends(text: str) -> list[int]:
    """0, then the last line of each statement. Deep nesting would cost the parser dearly."""
    bare = _STRING_OR_COMMENT.sub(lambda found: "x" + "\0" * found[0].count("\n"), text)
    ends, line, depth = [0], 0, 0
    for piece in bare.split("\n"):
        line += 1 + piece.count("\0")
        for bracket in re.findall(r"[][{}]", piece):
            depth += 1 if bracket in "[{" else -1
            if depth > DEEPEST:
                break
        if depth > DEEPEST or _DOTTED_KEY.search(piece):
            raise InvalidFile("file", Refused("file-too-deep", most=DEEPEST), line)
        if depth <= 0:
            ends.append(line)
    return ends if depth <= 0 else [*ends, line]


def _decode(data: bytes) -> str:
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_utf16 else ["utf-8-sig", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InvalidFile("file", Refused("file-not-text"))
