"""Reading the keys of one `[[side]]`, `[[card]]` or `[[card.power]]`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from core.engine.events import Refused
from core.engine.house_rules import HouseRule
from core.files.outline import Path
from core.files.sections import Section
from core.files.source import Source
from core.files.written.vocabulary import Phrase, Vocabulary
from locales.words import setting_words

V = TypeVar("V")
LONGEST_LIST = 12


@dataclass(frozen=True)
class Values:
    """A wrong value is noted, and reading goes on as if it had not been given."""

    source: Source[Section]
    words: Vocabulary
    path: Path

    def inside(self, *path: str | int) -> "Values":
        return Values(self.source, self.words, (*self.path, *path))

    def refuse(self, key: str, cause: Refused) -> None:
        self.source.note([*self.path, key], cause)

    def warn(self, key: str, cause: Refused) -> None:
        self.source.warn([*self.path, key], cause)

    def refuse_length(self, key: str) -> None:
        self.refuse(key, Refused("book-long-list", key=self.source.spell(key), most=LONGEST_LIST))

    def are_sound(self, *keys: str) -> bool:
        return all(self.source.is_sound(*self.path, key) for key in keys)

    def read(self, key: str, reader: Callable[..., V], *arguments: object) -> V | None:
        """`reader` takes the key as the host spells it, then the arguments."""
        with self.source.checking(*self.path, key):
            return reader(self.source.spell(key), *arguments)
        return None

    def switch(self, key: str, given: object) -> bool:
        return bool(self.read(key, lambda key: HouseRule(key, False).read(given, setting_words())))

    def name(self, key: str, blank: str, given: str) -> str:
        return (given and self.read(key, lambda _: self.words.name(blank, given))) or ""

    def phrase(self, key: str, given: str) -> Phrase | None:
        return self.read(key, lambda _: self.words.phrase(key, given)) if given else None

    def phrases(self, key: str, given: Sequence[str]) -> list[Phrase]:
        if len(given) > LONGEST_LIST:
            self.refuse_length(key)
        found = []
        for item, text in enumerate(given[:LONGEST_LIST]):
            with self.source.checking(*self.path, key, item):
                found.append(self.words.phrase(key, text))
        return found
