"""The keys and words of a file, each with its French twins."""

import re
import tomllib
from importlib.resources import files

from core.engine.nearest import key_name

_SOURCE = (files("locales") / "fr" / "book-file.toml").read_text(encoding="utf-8")
# By key, then by English word. Two lists hold keys themselves: `keys` and `options`.
TWINS: dict[str, dict[str, list[str]]] = {
    group: {word: [twin.strip() for twin in twins.split(",")] for word, twins in words.items()}
    for group, words in tomllib.loads(_SOURCE).items()
}
_ENGLISH = {
    group: {key_name(twin): word for word, twins in words.items() for twin in twins}
    for group, words in TWINS.items()
}


def in_english(given: str, group: str = "keys") -> str:
    """As `key_name` spells it, if it has no twin."""
    return _ENGLISH[group].get(name := key_name(given), name)


def in_french(word: str, group: str = "keys") -> str:
    twin = TWINS[group].get(word, [word])[0]
    return re.sub(r"[A-Z]{3,}", lambda blank: TWINS["blanks"][blank[0]][0], twin)


def option_in_english(key: str, value: object) -> tuple[str, object]:
    """What has no twin stays as written, for the message that refuses it."""
    key = _ENGLISH["options"].get(key_name(key), key)
    choices = _ENGLISH.get(key_name(key), {})
    return key, choices.get(key_name(value), value) if isinstance(value, str) else value
