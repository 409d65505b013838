"""The texts of one book in one language, with the names, lists and times that go into them."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime
from babel.lists import format_list

from core.books import BOOKS, book_of
from core.books.written.book import Written
from core.engine.book import Book
from core.engine.event_kinds import Kind
from core.engine.events import Event, Refused, Value
from core.engine.state import Phase, Settings
from core.table.model import Deadline
from core.table.outgoing.types import Heading
from locales import house_rules
from locales.catalog import LANGUAGES, Catalog, Html, escape, join, plain
from locales.folder import BUILT_IN, folder
from locales.words import as_typed
from locales.written import WrittenTexts, written_files

_FIRST_OF_THE_MONTH = re.compile(r"\b1(?= [^\W\d_])")
_TIME_KEYS = ("until", "at")
_PICK_KEYS = ("picks", "about", "cards")


class Translator:
    def __init__(
        self, language: str, heading: Heading | None = None, book: Book | str = ""
    ) -> None:
        """A written book that is given by name alone has only its title and its pitch."""
        self.language = language
        self.heading = heading
        self.locale, self._typography = folder(language).locale, folder(language).typography
        if heading and (heading.written or heading.cards):
            book = book_of(
                Settings(book=heading.book, written=heading.written, cards=heading.cards)
            )
        elif heading:
            book = heading.book
        self.book = edition = BOOKS.get(book) if isinstance(book, str) else book
        self.written = WrittenTexts(self, edition) if isinstance(edition, Written) else None
        name = book if isinstance(book, str) else book.name
        first = BOOKS.get(edition.edition_of or "") if edition else None
        books = (first.name if first else "", name) if name in BOOKS else written_files(name)
        renamed = edition.data if isinstance(edition, Written) and edition.data.names else None
        books, leader = (
            (written_files("libre"), renamed.new_name("leader")) if renamed else (books, "")
        )
        self.catalog = Catalog(language, tuple(filter(None, books)), leader)
        # Any text may select on the options of the table that it is said at.
        chosen = heading.numbers if heading else {}
        known = (rule for each in (first, edition) if each for rule in each.options)
        options = {rule.name: chosen.get(rule.name, rule.default) for rule in known}
        self._options = {k: int(v) if isinstance(v, bool) else v for k, v in options.items()}

    def kind_of(self, event: Event) -> Kind:
        assert self.book is not None
        return self.book.kind_of(event)

    def has(self, key: str) -> bool:
        is_written = self.written and self.written.find(key)
        return bool(is_written) or self.catalog.has(key) or self._own(key) is not None

    def __call__(self, key: str, /, **values: Value) -> Html:
        if self.written and (written := self.written.find(key)):
            text = written(values)
        else:
            text = self._own(key) or self.catalog(key, **self._options | self.worded(values))
        if self.heading and self.heading.numbers and key.endswith((".rule", ".rules")):
            return join([text, house_rules.amendments(self, self.heading, key)])
        return text

    def _own(self, key: str) -> Html | None:
        heading = self.heading
        return house_rules.own_text(self, heading, key) if heading and heading.cards else None

    def plain(self, key: str, /, **values: Value) -> str:
        return plain(self(key, **values))

    def refusal(self, refused: Refused) -> Html:
        """A detail that depends on the language is given for each, as in `near@fr`."""
        language = self.language if self.language in LANGUAGES else BUILT_IN[0]
        detail = {key.removesuffix(f"@{language}"): value for key, value in refused.detail.items()}
        if isinstance(who := detail.get("who"), str):
            detail["who"] = self.word(who)
        if refused.reason == "wrong-choice" and isinstance(choices := detail["choices"], list):
            detail["choices"] = ", ".join(as_typed(self.language, each) for each in choices)
        return self(f"refused-{refused.reason}", **detail)

    def card(self, name: str, face: str = "") -> Html:
        """A card of a file that was refused has no text, and goes by its id."""
        return self(f"card-{name}", face=face) if self.has(f"card-{name}") else escape(name)

    def word(self, pick: str) -> Html:
        """An option of a prompt: a player, a card, or a word such as "blank"."""
        if not (self.heading and pick in self.heading.roster):
            if self.has(f"word-{pick}"):
                return self.catalog(f"word-{pick}")
            if self.has(f"card-{pick}"):
                return self.card(pick)
        return escape(pick)

    def names(self, names: Iterable[str]) -> Html:
        return Html(format_list([escape(name) for name in names], locale=self.locale))

    def phase(self, phase: Phase) -> Html:
        return self.catalog(f"phase-{phase.kind}", number=phase.number, bis=int(phase.bis))

    def time(self, moment: float) -> Html:
        """Telegram shows it in the reader's own zone; the game's zone is the fallback."""
        exact = bool(self.heading and self.heading.to_the_second)
        fallback = self.date(moment, "time-to-the-second" if exact else "time-with-date")
        shape = "T" if exact else "wDt"
        return Html(f'<tg-time unix="{int(moment)}" format="{shape}">{fallback}</tg-time>')

    def date(self, moment: float, pattern: str) -> Html:
        """In the game's zone. `pattern` is the key of a CLDR pattern."""
        zone = ZoneInfo(self.heading.timezone if self.heading else "UTC")
        text = format_datetime(
            datetime.fromtimestamp(moment, zone), self.plain(pattern), zone, self.locale
        )
        return escape(_FIRST_OF_THE_MONTH.sub(lambda _: self._typography.first_of_the_month, text))

    def deadline(self, deadline: Deadline) -> Html:
        if deadline.until:
            return self("deadline-date", until=deadline.until)
        return self("deadline-left", length=self.duration(deadline.left))

    def duration(self, seconds: float) -> Html:
        hours, minutes = divmod(round(seconds / 60), 60)
        h, m, s = self._typography.units
        parts = (f"{hours} {h}" if hours else "", f"{minutes} {m}" if minutes else "")
        return join(parts, " ") or escape(f"{round(seconds)} {s}")

    def worded(self, values: Mapping[str, Value]) -> dict[str, str | float]:
        worded: dict[str, str | float] = {}
        for key, value in values.items():
            if isinstance(value, list):
                worded[key] = self.names(map(self.word, value) if key in _PICK_KEYS else value)
                worded[f"{key}_count"] = len(value)
            elif not isinstance(value, str):
                worded[key] = self.time(value) if key in _TIME_KEYS else value
            elif key == "card":
                worded[key] = self.card(value, str(values.get("face", "")))
            elif key in ("side", "room"):
                worded[key], worded[f"{key}_id"] = self(f"{key}-{value}"), value
            else:
                worded[key] = value
        if isinstance(left := values.get("left"), float | int) and "until" in values:
            worded["until"] = self.catalog("after-the-pause", length=self.duration(left))
        return worded
