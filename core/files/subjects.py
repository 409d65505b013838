"""The card or the side that a key of `[names]` or `[texts]` is about."""

from collections.abc import Callable
from typing import NamedTuple

from core.engine.spelling import slug
from core.engine.state import LOVERS
from core.files.twins import in_english
from core.files.written.vocabulary import bare

Finder = Callable[[str], str | None]


class Subject(NamedTuple):
    card: str = ""
    side: str = ""


def names_the_lovers(given: str) -> bool:
    """They win as a side, though no written book has it."""
    return bare(slug(given[:100]).removeprefix("side-")) in (LOVERS, "amoureux")


def find_subject(given: str, card: Finder, side: Finder) -> Subject:
    """Both, if they share the name. A first word, as in `side loup-blanc`, says which."""
    first, _, rest = slug(given[:100]).partition("-")
    if any(both := Subject(card(given) or "", side(given) or "")) or not rest:
        return both
    kind = in_english(first)
    return Subject((kind == "card" and card(rest)) or "", (kind == "side" and side(rest)) or "")
