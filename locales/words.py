"""The words that a game understands: those of French, of English and of its own language."""

import re
from functools import cache

from core.engine.spelling import fold
from locales.folder import BUILT_IN, codes, folder

EVERY_LANGUAGE = "*"  # for a first look at a message, before its game is known


def spoken(language: str) -> tuple[str, ...]:
    own = (code for code in codes() if language in (code, EVERY_LANGUAGE))
    return tuple(dict.fromkeys((*BUILT_IN, *own)))


@cache
def understood(language: str, section: str) -> dict[str, list[str]]:
    """Each list of a section, under its English name. With no language: French and English."""
    merged: dict[str, list[str]] = {}
    for code in spoken(language):
        for name, entries in folder(code).words.get(section, {}).items():
            merged[name] = list(dict.fromkeys((*merged.get(name, ()), *entries)))
    return merged


def setting_words(language: str = "") -> dict[str, list[str]]:
    """What the engine reads a `key=value` with."""
    return understood(language, "settings")


def as_typed(language: str, value: str) -> str:
    """A setting's value in the reader's language. Its name in the code is its English word."""
    own = [] if language == "en" else folder(language).words.get("settings", {}).get(value, [])
    return own[0] if own else value


@cache
def command_names(language: str) -> dict[str, str]:
    """From each name that Telegram allows to its command. The built-in languages keep theirs."""
    commands: dict[str, str] = {}
    for code in spoken(language):
        for command, names in folder(code).words.get("commands", {}).items():
            for name in filter(re.compile(r"\w{1,32}", re.ASCII).fullmatch, map(fold, names)):
                commands.setdefault(name, command)
    return commands
