"""Looking a text up. Texts are Telegram HTML, and whatever is put into one is escaped here."""

import html
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from core.engine.house_rules import wrong_value
from core.engine.spelling import meant
from locales import articles
from locales.folder import BUILT_IN, codes, folder, warn

DEFAULT_LANGUAGE = "fr"
LANGUAGES = tuple(dict.fromkeys((DEFAULT_LANGUAGE, *BUILT_IN, *codes())))

_LONGEST_PLACEABLE = 2000  # Fluent refuses a little more than this
_SET_ASIDE = re.compile(r"(?P<word>\b\w+ )?(?P<bold><b>)?<\$(?P<name>\w+)>")
_LEADER = re.compile(r"(?:\b(?P<word>\w+) )?<-leader>")


class Html(str):
    """Text that is already Telegram HTML."""

    __slots__ = ()


class TextError(Exception):
    """No language has this text, or it lacks a value that it needs."""


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def join(parts: Iterable[str], separator: str = "\n") -> Html:
    return Html(separator.join(escape(part) for part in parts if part))


def plain(text: Html) -> str:
    """For buttons, toasts and terminals, which show no markup."""
    return html.unescape(re.sub(r"<[^>]*>", "", text))


class Catalog:
    """A language's texts. Where one is missing or broken, a built-in language stands in."""

    def __init__(self, language: str, books: tuple[str, ...] = (), leader: str = "") -> None:
        """`leader` is a host's name for the office, with its article."""
        self.language, self._leader = language, escape(leader)
        spoken = dict.fromkeys((language, *BUILT_IN))
        self._bundles = [_bundle(code, books, bool(leader)) for code in spoken]

    def has(self, key: str) -> bool:
        return bool(self._versions(key))

    def rewords(self, key: str) -> bool:
        """Whether a book has this text in its own words."""
        return any(bundle.layers.get(key, 0) for bundle in self._bundles)

    def attributes(self, key: str) -> list[str]:
        """The keys of a message's attributes, in the first language that has it."""
        found = (message.attributes for _, message in self._messages(key))
        return [f"{key}.{name}" for name in next(found, ())]

    def __call__(self, key: str, /, **values: str | float) -> Html:
        given = {k: str(escape(v)) if isinstance(v, str) else v for k, v in values.items()}
        fault = "no text"
        for bundle, pattern in self._versions(key):
            text, errors = bundle.format(pattern, given)
            if not errors:
                if bundle is not self._bundles[0]:
                    warn(self.language)
                return self._with_the_leader(text, bundle.code) if self._leader else text
            fault = str(errors[0])
        raise TextError(f"{key}: {fault}")

    def _with_the_leader(self, text: Html, language: str) -> Html:
        def name(found: re.Match[str]) -> str:
            if found["word"]:
                return articles.as_a_title(found["word"], self._leader, language)
            return articles.capitalised(articles.split(self._leader)[1])

        return Html(_LEADER.sub(name, text))

    def _versions(self, key: str) -> list[tuple["_Bundle", Any]]:
        name, _, attribute = key.partition(".")
        found = self._messages(name)
        versions = ((b, m.attributes.get(attribute) if attribute else m.value) for b, m in found)
        return [(bundle, pattern) for bundle, pattern in versions if pattern]

    def _messages(self, name: str) -> list[tuple["_Bundle", Any]]:
        """If a book words it in its own way, no language's common text will do."""
        latest = max(each.layers.get(name, 0) for each in self._bundles if each.code in BUILT_IN)
        return [(b, b.get_message(name)) for b in self._bundles if b.layers.get(name, -1) >= latest]


class _Bundle(FluentBundle):
    """The common texts, overridden by those of each book in turn."""

    def __init__(self, code: str, books: tuple[str, ...], renames_leader: bool) -> None:
        own = folder(code)
        super().__init__([str(own.locale)], use_isolating=False)
        self.code, self._typography = code, own.typography
        self.layers: dict[str, int] = {}  # of each message: 0 for the common texts, then the books
        common = [file for file in own.files if "/" not in file] + ["scenes/neutral.ftl"]
        of_books = ([f"books/{book}.ftl", f"scenes/{book}.ftl"] for book in books)
        for layer, files in enumerate((common, *of_books)):
            for resource in map(own.resource, files):
                self.add_resource(resource, allow_overrides=True)
                self.layers |= {m.id.name: layer for m in resource.body if type(m) is ast.Message}
        if renames_leader:
            self.add_resource(FluentResource("-leader = <-leader>"), allow_overrides=True)

    def format(self, pattern: Any, given: dict[str, str | float]) -> tuple[Html, list[Exception]]:
        vowels, elisions = tuple(self._typography.vowels), self._typography.elisions
        # Set aside: what is too long for Fluent, and the names before which a word is elided.
        aside = {
            name: value
            for name, value in given.items()
            if isinstance(value, str) and (len(value) > _LONGEST_PLACEABLE or value[:1] in vowels)
        }

        def put_back(found: re.Match[str]) -> str:
            word, bold, value = found["word"] or "", found["bold"] or "", aside[found["name"]]
            return (elisions.get(word[:-1], word) if value[0] in vowels else word) + bold + value

        text, errors = self.format_pattern(pattern, given | {k: f"<${k}>" for k in aside})
        return Html(_SET_ASIDE.sub(put_back, str(text)) if aside else text), errors


_bundle = cache(_Bundle)


def name_of(language: str) -> str:
    """As it calls itself. A copy that still bears another language's name goes by CLDR's."""
    name, locale = plain(Catalog(language)("language")), folder(language).locale
    if name not in (plain(Catalog(code)("language")) for code in BUILT_IN if code != language):
        return name
    return str(locale.display_name).title() if language.startswith(locale.language) else language


def language_of_phone(code: str | None) -> str:
    """For an IETF tag, which Telegram may not give. English serves those we have no texts for."""
    tag = (code or DEFAULT_LANGUAGE).lower().replace("-", "_")
    known = {each.lower().replace("-", "_"): each for each in LANGUAGES}
    return known.get(tag) or known.get(tag.partition("_")[0]) or "en"


def read_language(typed: str) -> str:
    """By its code or its name. "French" and "en-GB" do too."""
    code = meant(typed, LANGUAGES) or meant(typed, LANGUAGES, {c: [name_of(c)] for c in LANGUAGES})
    if (code := code or meant(typed[:2], BUILT_IN)) is None:
        raise wrong_value("lang", typed, ", ".join(LANGUAGES))
    return code
