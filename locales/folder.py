"""One language's folder, as far as it can be read. What is broken in it is left out, and listed."""

import logging
import re
import tomllib
from datetime import UTC, datetime
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from babel import Locale, localedata
from babel.dates import format_datetime
from fluent.syntax import FluentParser, ast
from pydantic import BaseModel, ValidationError

log = logging.getLogger(__name__)

# Every game understands these, and they stand in for what another language lacks, in this order.
BUILT_IN = ("en", "fr")

_ROOT = Path(__file__).parent
_ELEMENT = re.compile(r'<([bius]|code|pre|blockquote|a)(?: expandable| href="[^"<]*")?>[^<]*</\1>')
_DATE_PATTERN = re.compile(r"time-(?:with-date|to-the-second|of-a-vote)|chronicle-(?:date|time)")


class Typography(BaseModel, extra="forbid"):
    """Each field is explained in `en/typography.toml`."""

    region: str = ""
    units: tuple[str, str, str] = ("h", "min", "s")
    no_break_spaces: list[re.Pattern[str]] = []
    first_of_the_month: str = "1"
    vowels: str = ""
    elisions: dict[str, str] = {}


@cache
def codes() -> tuple[str, ...]:
    found = sorted(path.name for path in _ROOT.iterdir() if path.is_dir())
    return tuple(filter(re.compile(r"[a-z]{2,3}(?:[-_]\w{2,4})?").fullmatch, found))


@cache
def warn(code: str) -> None:
    """Once, and with no key: a key can name a card, and whoever reads the log may be playing."""
    log.warning("Another language stands in for part of %s: `conseil doctor` says why.", code)


class Folder:
    """That of a language which has gone is empty."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.faults: list[str] = []  # in what has been read so far
        found = (_ROOT / code).rglob("[!.]*.ftl") if code in codes() else ()
        self.files = sorted(path.relative_to(_ROOT / code).as_posix() for path in found)
        self._resources: dict[str, ast.Resource] = {}

    @cached_property
    def typography(self) -> Typography:
        try:
            return Typography.model_validate(self._toml("typography.toml"))
        except ValidationError as error:
            first = error.errors()[0]
            self._note(f"typography.toml: {first['loc'][0]}: {first['msg']}")
            return Typography()

    @cached_property
    def locale(self) -> Locale:
        """CLDR gives the plurals, the names of days and months, and the "and" of a list."""
        base = re.split("[-_]", self.code)[0]
        own = (self.code.replace("-", "_"), f"{base}_{self.typography.region}", base)
        known = [name for name in own if self.files and localedata.exists(name)]
        return Locale.parse(max(known, key=len, default=BUILT_IN[0]))

    @cached_property
    def words(self) -> dict[str, dict[str, list[str]]]:
        """The word lists, by section."""
        sections: dict[str, dict[str, list[str]]] = {}
        for section, lists in self._toml("words.toml").items():
            for name, entries in lists.items() if isinstance(lists, dict) else [(section, None)]:
                if isinstance(entries, str):
                    listed = filter(None, map(str.strip, entries.split(",")))
                    sections.setdefault(section, {})[name] = list(listed)
                else:
                    self._note(f'words.toml: {name} needs a [section], and "quotes"')
        return sections

    def resource(self, file: str) -> ast.Resource:
        if file not in self._resources:
            source = self._read(file)
            for space in self.typography.no_break_spaces:
                source = space.sub("\N{NO-BREAK SPACE}", source)
            entries = FluentParser().parse(source).body
            kept = [entry for entry in entries if self._is_sound(file, source, entry)]
            self._resources[file] = ast.Resource(kept)
        return self._resources[file]

    def _is_sound(self, file: str, source: str, entry: Any) -> bool:
        if isinstance(entry, ast.Message | ast.Term):
            patterns = (each for each in nodes(entry) if isinstance(each, ast.Pattern))
            faults = [fault for each in patterns if (fault := _fault(entry.id.name, each))]
        else:
            faults = [each.message for each in getattr(entry, "annotations", ())]
        if faults:
            line = source.count("\n", 0, entry.span.start) + 1
            self._note(f"{file}, line {line}: {faults[0]}")
        return not faults

    def _toml(self, file: str) -> dict[str, Any]:
        try:
            return tomllib.loads(self._read(file))
        except tomllib.TOMLDecodeError as error:
            self._note(f"{file}: {error}")
            return {}

    def _read(self, file: str) -> str:
        try:
            return (_ROOT / self.code / file).read_text("utf-8-sig")
        except FileNotFoundError:
            return ""
        except (OSError, UnicodeError):
            self._note(f"{file} cannot be read as UTF-8 text")
            return ""

    def _note(self, fault: str) -> None:
        self.faults.append(fault)
        warn(self.code)


folder = cache(Folder)


def nodes(node: Any) -> list[Any]:
    """A part of a Fluent file, and all that it holds."""
    if isinstance(node, list):
        return [each for item in node for each in nodes(item)]
    return [node, *nodes(list(vars(node).values()))] if isinstance(node, ast.SyntaxNode) else []


def _fault(name: str, pattern: ast.Pattern) -> str:
    """What Telegram or Babel would refuse."""
    parts = (getattr(each, "expression", each) for each in pattern.elements)
    text = "".join(each.value for each in parts if isinstance(each, ast.TextElement | ast.Literal))
    while _ELEMENT.search(text):
        text = _ELEMENT.sub("", text)
    if "<" in text:
        return f"the HTML of {name} is broken"
    try:
        if _DATE_PATTERN.fullmatch(name):
            format_datetime(datetime.fromtimestamp(0, UTC), text, locale=BUILT_IN[0])
    except (KeyError, ValueError, NotImplementedError):
        return f"{name} is no date pattern: put its words between single quotes"
    return ""
