"""Reading a TOML file as people really save it, and gathering its mistakes with their lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from core.books import BOOKS
from core.engine.events import Refused
from core.engine.nearest import key_name, nearest
from core.files.decoding import decode
from core.files.mistakes import MOST_MISTAKES, InvalidFile, shorten, together
from core.files.outline import Outline, Path, mask
from core.files.parsing import parse, tidy
from core.files.sections import Section
from core.files.twins import TWINS, in_english, in_french
from locales.words import setting_words

M = TypeVar("M", bound=Section, covariant=True)
V = TypeVar("V")

_KINDS = {"string": "text", "list": "list", "dict": "table", "model": "table", "bool": "switch"}
_OPTIONS = {*TWINS["options"], *(name for book in BOOKS.values() for name in book.house_rules)}
_WORD_PROCESSORS = ("{\\rtf", "%PDF", "<!DOCTYPE", "<html")


class Source(Generic[M]):
    """Its `content` has the right keys and kinds. Readers check the rest, then `raise_mistakes`."""

    def __init__(self, data: bytes, largest: int, model: type[M]) -> None:
        if len(data) > largest:
            raise InvalidFile("file", Refused("file-too-large", most=largest // 1000))
        if (text := decode(data)) is None or text.startswith(_WORD_PROCESSORS):
            raise InvalidFile("file", Refused("file-not-text"))
        self._model = model
        self._text = tidy(text, model)
        self._mistakes: list[InvalidFile] = []
        self.warnings: list[InvalidFile] = []  # what is allowed, and probably not meant
        self._misspelt: dict[Path, Path] = {}  # each key as meant, and as written
        self._faulty: set[Path] = set()  # where a mistake lies, and every table around it
        if not (table := parse(self._text)):
            raise InvalidFile("file", Refused("file-empty"))
        self.content = self._validate(table)

    def _validate(self, table: dict[str, Any]) -> M:
        """A wrong key is set aside where it can be, so that the rest is still checked."""
        while True:
            try:
                return self._model.model_validate(table)
            except ValidationError as error:
                found = error.errors(include_url=False, include_context=False, include_input=False)
            shapes = [(each["loc"], each["type"]) for each in found[:MOST_MISTAKES]]
            self._note_shapes(shapes)
            if not all(self._set_aside(table, *shape) for shape in shapes):
                self.raise_mistakes()

    def _set_aside(self, table: Any, path: Path, kind: str) -> bool:
        """A misspelt key takes its right name instead."""
        is_in_a_part = len(path) > 2 and path[0] in ("side", "card", "proposal")
        is_stray = len(path) == 1 and kind == "extra_forbidden"
        if not (is_in_a_part or is_stray) or isinstance(path[-1], int):
            return False
        if in_english(str(path[-1])) == "book":  # without it, the rest would all seem wrong
            return False
        for depth, part in enumerate(path):
            section = self._model.at(path[:depth]) or self._model
            holder, key = table, part
            if isinstance(part, int):
                table = table[part] if isinstance(table, list) else table
                continue
            if part not in table:
                key = next(k for k, value in table.items() if section.key_for(k, value) == part)
            table = holder[key]
        del holder[key]
        for meant, written in self._misspelt.items():
            if written == path and meant[-1] not in {*map(in_english, holder)}:
                is_header = isinstance(table, list) and [*map(type, table)] == [dict]
                holder[meant[-1]] = (
                    table[0] if is_header and not section.inner(str(meant[-1])) else table
                )
        return True

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self._text, mask(self._text))

    @cached_property
    def _is_french(self) -> bool:
        keys = [key_name(key) for key in re.findall(r'\b(\w++)"? *+=', self._text[:20_000])]
        return sum(in_english(key) != key for key in keys) > sum(k in TWINS["keys"] for k in keys)

    def spell(self, word: str, group: str = "keys") -> str:
        """A key, or a word of this key, in the language that the file is written in."""
        return in_french(word, group) if self._is_french else word

    def error(self, path: Path, cause: str | Refused, place: str = "") -> InvalidFile:
        parts = (f"#{part + 1}" if isinstance(part, int) else shorten(part) for part in path)
        is_free = len(path) == 2 and not self._model.at(path[:1])
        if is_free and in_english(str(path[1])) in self._model.kinds():
            # Such as `story` below [options], where it is taken for an option.
            cause = self._misplaced(path) or cause
        return InvalidFile(place or " ".join(parts), cause, self.line_of(path))

    def line_of(self, path: Path) -> int:
        written = (self._misspelt.get(tuple(path[:n]), path[:n]) for n in range(1, len(path) + 1))
        return self._outline.line_of([each[-1] for each in written])

    def note(self, path: Path, cause: str | Refused, place: str = "") -> None:
        self._mistakes.append(self.error(path, cause, place))
        self._faulty |= {tuple(path[:length]) for length in range(len(path) + 1)}
        if len(self._mistakes) >= MOST_MISTAKES:
            self.raise_mistakes()

    def warn(self, path: Path, cause: Refused) -> None:
        self.warnings.append(self.error(path, cause))

    def is_sound(self, *path: str | int) -> bool:
        """Whether no mistake was noted there, so that checking further adds no false one."""
        return path not in self._faulty

    def require(self, section: Section, path: Path, *keys: str) -> None:
        for key in keys:
            value = getattr(section, key if key in type(section).model_fields else f"{key}_")
            if value in ("", [], None) and self.is_sound(*path, key):
                self.note([*path, key], Refused("file-missing-key", key=self.spell(key)))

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
            if (name := in_english(key, "options")) in seen:
                self.note([*path, key], Refused("file-twice", key=shorten(key)))
            else:
                seen.add(name)
                yield key, value

    def _note_shapes(self, found: Sequence[tuple[Path, str]]) -> None:
        explained: set[Path] = set()  # a misspelt key is also missing, which says less
        for path, kind in sorted(found, key=lambda each: each[1] == "missing"):
            key = shorten(next(part for part in reversed(path) if isinstance(part, str)))
            if kind == "extra_forbidden":
                cause, meant = self._unknown(path, key)
                explained |= {(*path[:-1], meant), (meant,)}
                if cause.reason == "file-misspelt-key" and meant != in_english(key):
                    self._misspelt[*path[:-1], meant] = path
                self.note(path, cause)
            elif kind != "missing":
                wanted = _KINDS.get(kind.partition("_")[0], "number")
                wanted = f"{wanted}-items" if isinstance(path[-1], int) else wanted
                wanted = "table-items" if wanted == "list" and self._model.at(path) else wanted
                self.note(path, Refused("file-wrong-kind", key=self.spell(key), kind=wanted))
            elif path not in explained:
                below = self._outline.find(key) if len(path) == 1 else None
                if below and (misplaced := self._misplaced(below)):
                    self.note(below, misplaced)
                else:
                    self.note(path, Refused("file-missing-key", key=key))

    def _unknown(self, path: Path, key: str) -> tuple[Refused, str]:
        """The cause, and the key that was meant."""
        section, name = self._model.at(path[:-1]) or self._model, in_english(key)
        keys = section.kinds()
        key = self.spell(key) if self._line(path).startswith("[") else key  # tidied into English
        if name in keys:
            return Refused("file-twice", key=key), name
        is_singular = f"{name}s" in keys and self._line(path).startswith("[")
        if (
            not is_singular
            and name.removesuffix("s") not in keys
            and (misplaced := self._misplaced(path))
        ):
            return misplaced, name
        twins = [twin for each in keys for twin in TWINS["keys"].get(each, ())]
        in_its_language = nearest(key, [*map(self.spell, keys)])
        if near := in_its_language or nearest(key, [*twins, *keys], setting_words()):
            fix = self._respell(path, near)
            return Refused("file-misspelt-key", key=key, fix=fix), in_english(near)
        return Refused("file-unknown-key", key=key, allowed=", ".join(map(self.spell, keys))), name

    def _misplaced(self, path: Path) -> Refused | None:
        written = shorten(str(path[-1]))
        key, is_option = in_english(written), in_english(written, "options") in _OPTIONS
        headers = [*self._model.headers_over(key), *(["options"] if is_option else [])]
        if not headers and len(path) == 1 and in_english(written, "texts") in TWINS["texts"]:
            headers = ["texts"]
        if not headers:
            return None
        header = min(headers, key=lambda each: not each.startswith(str(path[0])))
        if not header:
            return Refused("file-key-goes-first", key=written)
        if self._model.at([*header.split("."), key]):  # itself a header, such as [expect]
            fix = self._header(f"{header}.{key}")
            return Refused("file-misspelt-key", key=self.spell(written), fix=fix)
        return Refused("file-key-goes-under", key=written, header=self._header(header))

    def _header(self, name: str) -> str:
        keys = self._model.keys_of_header(name.split("."))
        spelt = ".".join(map(self.spell, keys))
        return f"[[{spelt}]]" if self._model.is_repeated(keys) else f"[{spelt}]"

    def _line(self, path: Path) -> str:
        number = self.line_of(path)
        return self._text.split("\n", number)[number - 1].strip() if number else ""

    def _respell(self, path: Path, key: str) -> str:
        line = self._line(path)
        if line.startswith("["):
            return self._header(".".join([*(p for p in path[:-1] if isinstance(p, str)), key]))
        written, _, value = line[: len(mask(line).rstrip())].partition("=")
        if key_name(written) != key_name(str(path[-1])):
            return key  # one of several within braces
        return shorten(f"{key} = {value.strip()}", 160)
