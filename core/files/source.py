"""Reading a TOML file as people really save it, and gathering its mistakes with their lines."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import ValidationError

from core.books import BOOKS
from core.engine.events import Refused
from core.engine.nearest import key_name, nearest
from core.engine.options import CALENDAR_KEYS
from core.files.decoding import decode
from core.files.mistakes import MOST_MISTAKES, InvalidFile, shorten, together
from core.files.outline import Outline, Path, mask
from core.files.parsing import parse, tidy
from core.files.sections import Section
from locales.words import setting_words

M = TypeVar("M", bound=Section, covariant=True)
V = TypeVar("V")

_KINDS = {"string": "text", "list": "list", "dict": "table", "model": "table", "bool": "switch"}
_OPTIONS = {*CALENDAR_KEYS, *(name for book in BOOKS.values() for name in book.house_rules)}
_WORD_PROCESSORS = ("{\\rtf", "%PDF", "<!DOCTYPE", "<html")


class Source(Generic[M]):
    """Its `content` has the right keys and kinds. Readers check the rest, then `raise_mistakes`."""

    def __init__(self, data: bytes, largest: int, model: type[M]) -> None:
        if len(data) > largest:
            raise InvalidFile("file", Refused("file-too-large", most=largest // 1000))
        if (text := decode(data)) is None or text.startswith(_WORD_PROCESSORS):
            raise InvalidFile("file", Refused("file-not-text"))
        self._model = model
        self._text = tidy(text, model.is_repeated)
        self._mistakes: list[InvalidFile] = []
        if not (table := parse(self._text)):
            raise InvalidFile("file", Refused("file-empty"))
        try:
            self.content = model.model_validate(table)
        except ValidationError as error:
            found = error.errors(include_url=False, include_context=False, include_input=False)
            self._note_shapes([(each["loc"], each["type"]) for each in found[:MOST_MISTAKES]])
            raise together(self._mistakes) from None

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self._text, mask(self._text))

    def error(self, path: Path, cause: str | Refused, place: str = "") -> InvalidFile:
        parts = (f"#{part + 1}" if isinstance(part, int) else shorten(part) for part in path)
        if len(path) == 2 and path[1] in self._model.model_fields and not self._model.at(path[:1]):
            # Such as `story` below [options], where it is taken for an option.
            cause = self._misplaced(path) or cause
        return InvalidFile(place or " ".join(parts), cause, self._outline.line_of(path))

    def note(self, path: Path, cause: str | Refused, place: str = "") -> None:
        self._mistakes.append(self.error(path, cause, place))
        if len(self._mistakes) >= MOST_MISTAKES:
            self.raise_mistakes()

    @contextmanager
    def checking(self, *path: str | int, place: str = "") -> Iterator[None]:
        """A refusal is noted, and reading goes on after the block."""
        try:
            yield
        except Refused as refusal:
            self.note(path, refusal, place)

    def raise_mistakes(self) -> None:
        """Refuse the file if anything was noted."""
        if self._mistakes:
            raise together(self._mistakes) from None

    def entries(self, path: Path, table: Mapping[str, V]) -> Iterator[tuple[str, V]]:
        """A key that comes again in another spelling is a mistake."""
        seen = set()
        for key, value in table.items():
            if key_name(key) in seen:
                self.note([*path, key], Refused("file-twice", key=shorten(key)))
            else:
                seen.add(key_name(key))
                yield key, value

    def _note_shapes(self, found: list[tuple[Path, str]]) -> None:
        explained: set[Path] = set()  # a misspelt key is also missing, which says less
        for path, kind in sorted(found, key=lambda each: each[1] == "missing"):
            key = shorten(next(part for part in reversed(path) if isinstance(part, str)))
            if kind == "extra_forbidden":
                cause, meant = self._unknown(path, key)
                explained |= {(*path[:-1], meant), (meant,)}
                self.note(path, cause)
            elif kind != "missing":
                wanted = _KINDS.get(kind.partition("_")[0], "number")
                wanted = f"{wanted}-items" if isinstance(path[-1], int) else wanted
                self.note(path, Refused("file-wrong-kind", key=key, kind=wanted))
            elif path not in explained:
                below = self._outline.find(key) if len(path) == 1 else None
                if below and (misplaced := self._misplaced(below)):
                    self.note(below, misplaced)
                else:
                    self.note(path, Refused("file-missing-key", key=key))

    def _unknown(self, path: Path, key: str) -> tuple[Refused, str]:
        """The cause, and the key that was meant."""
        section, name = self._model.at(path[:-1]) or self._model, key_name(key)
        if name in section.model_fields:
            return Refused("file-twice", key=key), name
        if misplaced := self._misplaced(path):
            return misplaced, name
        if meant := nearest(key, section.model_fields, setting_words()):
            return Refused("file-misspelt-key", key=key, fix=self._respell(path, meant)), meant
        return Refused("file-unknown-key", key=key, allowed=", ".join(section.model_fields)), name

    def _misplaced(self, path: Path) -> Refused | None:
        key = key_name(str(path[-1]))
        headers = [*self._model.headers_over(key), *(["options"] if key in _OPTIONS else [])]
        if not headers:
            return None
        header = min(headers, key=lambda each: not each.startswith(str(path[0])))
        if not header:
            return Refused("file-key-goes-first", key=key)
        if self._model.at([*header.split("."), key]):  # itself a header, such as [expect]
            return Refused("file-misspelt-key", key=key, fix=self._header(f"{header}.{key}"))
        return Refused("file-key-goes-under", key=key, header=self._header(header))

    def _header(self, name: str) -> str:
        return f"[[{name}]]" if self._model.is_repeated(name) else f"[{name}]"

    def _respell(self, path: Path, key: str) -> str:
        number = self._outline.line_of(path)
        line = self._text.split("\n", number)[number - 1].strip()
        if line.startswith("["):
            return self._header(".".join([*(p for p in path[:-1] if isinstance(p, str)), key]))
        written, _, value = line[: len(mask(line).rstrip())].partition("=")
        if key_name(written) != key_name(str(path[-1])):
            return key  # one of several within braces
        return shorten(f"{key} = {value.strip()}", 160)
