"""The words of a written book: the rules' own, in English or French, and the file's names."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from core.engine.decks import ARTICLES
from core.engine.events import Refused
from core.engine.nearest import nearest
from core.engine.spelling import fold, slug
from core.engine.state import BLANK, LOVERS, NOBODY, NONE
from core.files.book_sections import LONGEST_NAME
from core.files.mistakes import shorten
from core.files.sections import read_text
from core.files.twins import TWINS
from locales.catalog import LANGUAGES

_LONGEST_PHRASE = 100
_ARTICLE = re.compile(rf"^(?:{'|'.join(ARTICLES)})-")
_KINDS = {"SIDE": ["side"], "CARD": ["card"], "TAG": ["tag"], "NAME": ["card", "side", "tag"]}
_BLANKS = (*_KINDS, "N")
_POWER_KEYS = ("when", "among", "on", "do", "if", "rounds")
_OUTCOMES = (BLANK, NONE, LOVERS, NOBODY, "running")
_SUBJECTS = ("picked", "me", "neighbours", "around", "culprit", "random")
# Where such a name stands, the word already has a meaning.
_RESERVED = {
    "card": _OUTCOMES,
    "side": (*_OUTCOMES, *_SUBJECTS, "hunt", "council", "tie", "grief"),
    "tag": (*_SUBJECTS, "twice", "allies"),
}


class Phrase(NamedTuple):
    form: str  # in English, such as "protect from SIDE"
    word: str = ""  # an id for its blank, or the number as written

    @property
    def stem(self) -> str:
        return " ".join(part for part in self.form.split() if part not in _BLANKS)


class _Pattern(NamedTuple):
    form: str
    spelling: str
    before: list[str]
    blank: str
    after: list[str]


@lru_cache(maxsize=1024)
def id_of(name: str) -> str:
    """As cases spell it."""
    return slug(name).encode()[:LONGEST_NAME].decode(errors="ignore").rstrip("-")


def bare(name: str) -> str:
    """Two names that differ only by an article are one."""
    return _ARTICLE.sub("", id_of(name[:_LONGEST_PHRASE]))


@lru_cache(maxsize=1024)
def _singular(name: str) -> str:
    return re.sub(r"s\b", "", name)


def read_name(kind: str, given: str) -> str:
    name = " ".join(read_text("name", given, LONGEST_NAME).split())
    if not id_of(name):
        raise Refused("book-name-empty", value=name)
    if id_of(name) in _RESERVED[kind]:
        raise Refused("book-name-reserved", value=name, kind=kind)
    return name


class Vocabulary:
    def __init__(self, spell: Callable[[str, str], str]) -> None:
        """`spell` puts a word of a key into the file's language."""
        self._spell = spell
        self.names: dict[str, dict[str, str]] = {"side": {}, "card": {}, "tag": {}}  # by their ids
        self._ids: dict[str, dict[str, str]] = {kind: {} for kind in self.names}
        self._translated: dict[str, dict[str, str]] = {kind: {} for kind in self.names}
        self._shown: dict[str, dict[tuple[str, str], str]] = {}  # by language, then kind and id

    def add(self, kind: str, name: str, known_as: str = "") -> str:
        """Its id, which is that of the book's own if it has the same name."""
        found = self._ids[kind].setdefault(bare(name), known_as or id_of(name))
        self.names[kind].setdefault(found, name)
        return found

    def find(self, kind: str, given: str) -> str | None:
        return self._ids[kind].get(bare(given))

    def translate(self, kind: str, name: str, meant: str, language: str) -> None:
        """A name that the bot shows for a shipped part. It is free for one of the host's own."""
        self._translated[kind][bare(name)] = meant
        self._shown.setdefault(language, {})[kind, meant] = name

    def rename(self, kind: str, name: str, meant: str) -> None:
        for language in LANGUAGES:
            self.translate(kind, name, meant, language)

    def meant(self, blank: str, given: str) -> str | None:
        known = (each[kind] for each in (self._ids, self._translated) for kind in _KINDS[blank])
        name = bare(given)
        return next((ids[name] for ids in known if name in ids), None)

    def spellings(self, kind: str, part: str) -> list[str]:
        known = (each.get(kind, {}) for each in (self._ids, self._translated))
        return [name for ids in known for name, meant in ids.items() if meant == part]

    def shown(self) -> list[str]:
        return list(dict.fromkeys((*self.names["card"].values(), *self.names["side"].values())))

    def find_dealt(self, given: str) -> str | None:
        """In a deck, a card may be in the plural, as in `Loups-Garous = 2`."""
        known = (*self._ids["card"].items(), *self._translated["card"].items())
        alike = (card for name, card in known if _singular(name) == _singular(bare(given)))
        return self.meant("CARD", given) or next(alike, None)

    def dealt(self, given: str) -> str:
        return self.find_dealt(given) or self.name("CARD", given)

    def name(self, blank: str, given: str) -> str:
        """The id of what a blank such as SIDE stands for."""
        if found := self.meant(blank, given):
            return found
        names, value, kind = self._fillings(blank), shorten(given), blank.lower()
        shown = {language: self._fillings(blank, language) for language in self._shown}
        near = nearest(bare(given), [*chain(*shown.values()), *names])
        if near and not any(self.find(each, given) for each in self.names):
            raise Refused("book-misspelt-name", kind=kind, value=value, near=near)
        if other := next((each for each in self.names if self.find(each, given)), None):
            raise Refused("book-other-kind", kind=kind, value=value, other=other)
        lists = {"allowed": names} | {f"allowed@{code}": each for code, each in shown.items()}
        allowed = {key: shorten(", ".join(each), 400) for key, each in lists.items()}
        raise Refused("book-unknown-name", kind=kind, value=value, some=len(names), **allowed)

    def phrase(self, key: str, given: str) -> Phrase:
        """English words come first, then the file's names, then the French twins."""
        matches = list(_matches(key, given))
        for pattern, filling in matches:
            if pattern.blank in ("", "N"):
                return Phrase(pattern.form, filling)
            if found := self.meant(pattern.blank, filling):
                return Phrase(pattern.form, found)
        raise self._unknown(key, given, matches)

    def _fillings(self, blank: str, language: str = "") -> list[str]:
        shown, kinds = self._shown.get(language, {}), _KINDS[blank]
        return [shown.get((k, i), name) for k in kinds for i, name in self.names[k].items()]

    def _unknown(self, key: str, given: str, matches: list[tuple[_Pattern, str]]) -> Refused:
        value, patterns = shorten(given), _patterns(key)
        fixed = [each.spelling for each in patterns if not each.blank]
        words = slug(value).split("-")
        for each in patterns:
            if each.blank and words == [*each.before, *each.after]:
                kind = each.blank.lower()
                return Refused("book-word-alone", value=value, kind=kind)
        for pattern, filling in matches:
            if pattern.before or pattern.after:
                # In "by concil", the mistake is not in a side's name.
                rivals = {_filling(pattern, each): each for each in fixed}
                near = nearest(filling, [*filter(None, rivals), *self._fillings(pattern.blank)])
                if near in rivals:
                    return Refused("book-misspelt-word", value=value, near=rivals[near])
                try:
                    self.name(pattern.blank, filling)
                except Refused as refusal:
                    return refusal
        in_its_language = [self._spell(each.form, key) for each in patterns if not each.blank]
        filled = list(self._spellings(key, words))
        if near := nearest(value, [*filled, *in_its_language]) or nearest(value, fixed):
            return Refused("book-misspelt-word", value=value, near=near)
        for other in _POWER_KEYS:
            if key in _POWER_KEYS and is_a_word_of(other, given):
                allowed = self._spell(other, "keys")
                return Refused("book-word-of-another-key", value=value, allowed=allowed)
        if key == "on" and self.find("card", given):
            return Refused("book-other-kind", kind="side", value=value, other="card")
        alike = {each.form for each in patterns if each.before[:1] == words[:1]}
        forms = (form for form in TWINS[key] if form in alike or len(alike) < 2)
        allowed = ", ".join(self._spell(form, key) for form in forms)
        return Refused("book-unknown-word", value=value, allowed=allowed)

    def _spellings(self, key: str, words: list[str]) -> Iterator[str]:
        """The phrases with a blank, filled with what the host seems to have meant."""
        for each in _patterns(key):
            first, end = len(each.before), len(words) - len(each.after)
            rest, own = " ".join(words[first:end]), " ".join([*each.before, *each.after])
            typed = " ".join([*words[:first], *words[end:]])
            if not (each.blank and rest) or (own and not nearest(typed, [own])):
                continue
            if each.blank == "N":
                yield each.spelling.replace("N", rest if rest.isdigit() else "1")
            elif each.form == "tag TAG":
                yield each.spelling.replace(each.blank, rest)
            elif near := nearest(rest, self._fillings(each.blank)):
                yield each.spelling.replace(each.blank, near)


def is_a_word_of(key: str, given: str) -> bool:
    return any(not pattern.blank for pattern, _ in _matches(key, given))


def fillings_of(key: str, form: str, given: str) -> Iterator[str]:
    """What stands in this form's blank, as the host wrote it."""
    return (filling for pattern, filling in _matches(key, given) if pattern.form == form)


@cache
def _patterns(key: str) -> list[_Pattern]:
    def read(form: str, spelling: str) -> _Pattern:
        blank = next((part for part in re.split(r"\W", spelling) if part in _BLANKS), "")
        before, _, after = spelling.partition(blank) if blank else (spelling, "", "")
        return _Pattern(form, spelling, _words(before), blank, _words(after))

    def longest_first(pattern: _Pattern) -> tuple[bool, int]:
        return bool(pattern.blank), -len(pattern.before) - len(pattern.after)

    english = [read(form, form) for form in TWINS[key]]
    french = [read(form, twin) for form, twins in TWINS[key].items() for twin in twins]
    return [*sorted(english, key=longest_first), *sorted(french, key=longest_first)]


def _words(text: str) -> list[str]:
    return slug(text).replace("-", " ").split()


@lru_cache(maxsize=256)
def _located_words(text: str) -> tuple[list[re.Match[str]], list[str]]:
    found = list(re.finditer(r"[^\W_]+", text))
    return found, [fold(word[0]) for word in found]


def _matches(key: str, given: str) -> Iterator[tuple[_Pattern, str]]:
    given = unicodedata.normalize("NFC", given[:_LONGEST_PHRASE])
    words = _words(given)
    for pattern in _patterns(key):
        if not pattern.blank and words == pattern.before:
            yield pattern, ""
        elif pattern.blank and (filling := _filling(pattern, given)):
            yield pattern, filling


def _filling(pattern: _Pattern, given: str) -> str:
    """What stands between the pattern's own words, if they are there."""
    found, words = _located_words(given)
    first, last = len(pattern.before), len(pattern.after)
    end = len(words) - last
    if first >= end or words[:first] != pattern.before or words[end:] != pattern.after:
        return ""
    text = given[found[first - 1].end() if first else 0 : found[end].start() if last else None]
    return text.strip(" :_'’" if pattern.blank == "N" else " :_'’-")
