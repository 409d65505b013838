"""Reading the forum's typed phrases, in French and in English."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz import fuzz, process
from telegram import Message, MessageEntity

from core.engine.state import BLANK
from core.table.labels import BLANK_WORDS, name_key
from core.table.table import Seat

Verb = Literal["vote", "target", "validate"]

_OPENINGS: dict[Verb, str] = {
    "vote": (
        r"je\s*(?:change\s*(?:mon|de)\s*vote\s*,?\s*et\s*(?:je\s*)?)?vote"
        r"|i\s+(?:change\s*my\s*vote\s*,?\s*(?:and\s*(?:i\s*)?vote|to)|vote)"
    ),
    "target": (
        r"je\s*(?:change\s*(?:ma|de)\s*cible\s*,?\s*et\s*(?:je\s*)?)?cible"
        r"|i\s+(?:change\s*my\s*target\s*,?\s*(?:and\s*(?:i\s*)?target|to)|target)"
    ),
}
_LINK = r"(?:\s+(?:contre|pour|against|for)(?!\w))?[^\S\n]*:?[^\S\n]*"
_VALIDATION = (
    r"je\s*valide\s*(?:mon\s*choix|ma\s*cible)|i\s+(?:validate|confirm)\s*my\s*(?:choice|target)"
)
_FLAGS = re.IGNORECASE | re.MULTILINE
_PATTERNS: list[tuple[Verb, re.Pattern[str]]] = [
    *(
        (verb, re.compile(pattern, _FLAGS))
        for verb, opening in _OPENINGS.items()
        for pattern in (
            rf"(?<!\w)(?P<words>{opening}){_LINK}#(?P<name>[^#\n]{{1,80}})#",
            rf"^ ?(?P<words>{opening})(?!\w){_LINK}#?(?P<name>[^#\n]{{1,80}})#?[ .!?…]*$",
        )
    ),
    (
        "validate",
        re.compile(rf"(?:^ ?|(?<=#)[ .,!]*(?:et |and )?)(?P<words>{_VALIDATION})[ .!…]*$", _FLAGS),
    ),
]
_NOT_ONES_OWN_WORDS = (
    MessageEntity.BLOCKQUOTE,
    MessageEntity.EXPANDABLE_BLOCKQUOTE,
    MessageEntity.STRIKETHROUGH,
)


@dataclass(frozen=True)
class Phrase:
    verb: Verb
    name: str
    in_capitals: bool


def own_words(message: Message) -> str:
    """The text without what it quotes, and with each mention of a user spelt `@` and their id."""
    if message.forward_origin:
        return ""
    units = (message.text or message.caption or "").encode("utf-16-le")
    pieces, position = [], 0
    for entity in sorted(
        message.entities or message.caption_entities, key=lambda e: (e.offset, -e.length)
    ):
        is_mention = entity.type == MessageEntity.TEXT_MENTION and entity.user
        if 2 * entity.offset >= position and (is_mention or entity.type in _NOT_ONES_OWN_WORDS):
            stand_in = f"@{entity.user.id}" if is_mention and entity.user else "\n"
            pieces += [units[position : 2 * entity.offset].decode("utf-16-le", "ignore"), stand_in]
            position = 2 * (entity.offset + entity.length)
    text = "".join(pieces) + units[position:].decode("utf-16-le", "ignore")
    return "\n".join(line for line in text.splitlines() if not line.lstrip().startswith(">"))


def _bare(text: str) -> str:
    letters = (
        c
        for c in unicodedata.normalize("NFKD", text)
        if unicodedata.category(c) not in ("Mn", "Cf")
    )
    return "\n".join(" ".join(line.split()) for line in "".join(letters).split("\n"))


def read(text: str) -> list[Phrase]:
    """Every phrase of a text, in order."""
    found: dict[int, Phrase] = {}
    bare = _bare(text)
    for verb, pattern in _PATTERNS:
        for match in pattern.finditer(bare):
            name = match.groupdict().get("name", "").strip()
            found.setdefault(match.start("words"), Phrase(verb, name, match["words"].isupper()))
    return [found[position] for position in sorted(found)]


def says_more(text: str) -> bool:
    """Whether a text holds words beside its phrases."""
    bare = _bare(text)
    spans = (match.span() for _, pattern in _PATTERNS for match in pattern.finditer(bare))
    taken = {position for span in spans for position in range(*span)}
    return any(letter.isalnum() and at not in taken for at, letter in enumerate(bare))


def last(phrases: Sequence[Phrase], verb: Verb) -> Phrase | None:
    return next((phrase for phrase in reversed(phrases) if phrase.verb == verb), None)


def identify(name: str, seats: Sequence[Seat]) -> str | None:
    """The one seat that a typed name stands for, or a blank. Never a guess."""
    key = name_key(name.strip("# "))
    if key in BLANK_WORDS:
        return BLANK
    by_label = [seat for seat in seats if name_key(seat.label) == key]
    fitting = by_label or [seat for seat in seats if key in _other_names(seat)]
    return fitting[0].label if len(fitting) == 1 else None


def _other_names(seat: Seat) -> set[str]:
    member = seat.member
    names = {f"@{member.id}", f"@{name_key(seat.label)}"}
    if member.username:
        names |= {f"@{member.username.lower()}", member.username.lower()}
    if member.last_name:
        names.add(name_key(f"{seat.label} {member.last_name}"))
        # Only while the label still reflects the name: a rename must not capture votes.
        if name_key(seat.label).startswith(name_key(member.first_name)):
            names.add(name_key(f"{member.first_name} {member.last_name}"))
    return names


def nearest(name: str, labels: Sequence[str], most: int = 3) -> list[str]:
    matches = process.extract(name, labels, scorer=fuzz.WRatio, processor=name_key, limit=most)
    return [label for label, score, _ in matches if score >= matches[0][1] - 20]
