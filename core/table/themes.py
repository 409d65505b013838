"""The scenes that a host has written, and those that this process has met, by their hash."""

import re

from core.engine.hashed import HashedRecord
from core.engine.state import Record

# A doubled brace stands for one. A brace that closes nothing is only text.
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(?P<name>[^{}\n]*)\}")


class Scene(Record, frozen=True):
    name: str
    card: str = ""  # a death or a victory may be for one card,
    side: str = ""  # or for one side
    texts: tuple[str, ...]  # with their placeholders in English


class Theme(HashedRecord, frozen=True):
    scenes: tuple[Scene, ...]


_THEMES: dict[str, Theme] = {"": Theme(scenes=())}


def register(theme: Theme) -> str:
    """Return its hash, which is empty if it has no scene."""
    if not theme.scenes:
        return ""
    _THEMES.setdefault(theme.hash, theme)
    return theme.hash


def has(theme: str) -> bool:
    return theme in _THEMES


def get(theme: str) -> Theme:
    """Whoever reads a hash registers its theme first."""
    return _THEMES[theme]


def placeholders(text: str) -> set[str]:
    return {found["name"] for found in PLACEHOLDER.finditer(text) if found["name"]}
