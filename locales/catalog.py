"""Looking a text up. Texts are Telegram HTML, and whatever is put into one is escaped here."""

import html
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("fr", "en")
DEFAULT_LANGUAGE = "fr"

_LONGEST_PLACEABLE = 2000  # Fluent refuses a little more than this
_VOWEL = re.compile("[AÀÂEÉÈÊIÎOÔU]")
_SET_ASIDE = re.compile(r"(?P<word>\b(?:de|que) )?(?P<bold><b>)?<\$(?P<name>\w+)>")


class Html(str):
    """Text that is already Telegram HTML."""

    __slots__ = ()


class TextError(Exception):
    """A text is missing, or lacks a value that it needs."""


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def join(parts: Iterable[str], separator: str = "\n") -> Html:
    return Html(separator.join(escape(part) for part in parts if part))


def plain(text: Html) -> str:
    """For buttons, toasts and terminals, which show no markup."""
    return html.unescape(re.sub(r"<[^>]*>", "", text))


class Catalog:
    """The common texts, overridden by those of each book in turn."""

    def __init__(self, language: str, books: tuple[str, ...] = ()) -> None:
        self.language = language
        self._bundle = _bundle(language, books)

    def has(self, key: str) -> bool:
        return self._pattern(key) is not None

    def __call__(self, key: str, /, **values: str | float) -> Html:
        if (pattern := self._pattern(key)) is None:
            raise TextError(f"no text {key} in {self.language}")
        given = {k: str(escape(v)) if isinstance(v, str) else v for k, v in values.items()}
        # Set aside: what is too long for Fluent, and the names before which French elides.
        aside = {
            name: value
            for name, value in given.items()
            if isinstance(value, str) and (len(value) > _LONGEST_PLACEABLE or _VOWEL.match(value))
        }
        text, errors = self._bundle.format_pattern(pattern, given | {k: f"<${k}>" for k in aside})
        if errors:
            raise TextError(f"text {key} in {self.language}: {errors[0]}")
        return Html(_SET_ASIDE.sub(lambda found: self._put_back(found, aside), str(text)))

    def _put_back(self, found: re.Match[str], aside: dict[str, str]) -> str:
        word, bold, value = found["word"] or "", found["bold"] or "", aside[found["name"]]
        if word and self.language == "fr" and _VOWEL.match(value):
            word = f"{word[:-2]}’"
        return word + bold + value

    def _pattern(self, key: str) -> Any:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value


@cache
def _bundle(language: str, books: tuple[str, ...]) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    common = sorted(file.name for file in (files("locales") / language).iterdir() if file.is_file())
    for path in (*common, *(f"books/{book}.ftl" for book in books)):
        if path.endswith(".ftl"):
            bundle.add_resource(_resource(language, path), allow_overrides=True)
    return bundle


@cache
def _resource(language: str, path: str) -> Any:
    source = (files("locales") / language / path).read_text(encoding="utf-8")
    if language == "fr":  # a sign must not be left alone at the start of a line
        source = re.sub(r"(?<=\S) (?=[:;!?»])|(?<=«) ", "\N{NO-BREAK SPACE}", source)
    source = re.sub(r"(?<=\d) (?=(?:h|min)\b)|(?<=\d h) (?=\d)", "\N{NO-BREAK SPACE}", source)
    return FluentResource(source)
