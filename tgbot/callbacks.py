"""What buttons and deep links carry. It may come back forged, so it authorises nothing."""

import hashlib
import string
from collections.abc import Sequence

from core.engine.events import Refused
from core.engine.views.choices import Offer

# The buttons of a prompt. One letter each, to leave room for thirty picks.
PICK = "p"  # these picks so far
GIVE = "g"  # these picks, and no more
CONFIRM = "c"
NOTHING = "n"
WAIVE = "w"  # nothing, confirmed
CHANGE = "e"
REST = "r"  # put the draft away

_LONGEST_VERB = 19  # bytes
_SEATS = string.ascii_uppercase + "0123"
_WORDS = string.ascii_lowercase + "456789"  # a book's cards, and those that a host adds


def encode(action: str, *parts: str | int) -> str:
    return "|".join((action, *map(str, parts)))


def decode(data: str) -> tuple[str, list[str]]:
    action, *parts = data.split("|")
    return action, parts


def number(part: str) -> int:
    if not (part.isascii() and part.removeprefix("-").isdigit()):
        raise Refused("unknown-button")
    return int(part)


def link(bot: str, action: str, *parts: str) -> str:
    return f"https://t.me/{bot}?start={'_'.join((action, *parts))}"


def short_verb(verb: str) -> str:
    """A host's verb may be too long for a button that also holds thirty picks."""
    if len(verb.encode()) <= _LONGEST_VERB:
        return verb
    return "~" + hashlib.blake2s(verb.encode(), digest_size=6).hexdigest()


def words_of(offer: Offer, roster: Sequence[str]) -> list[str]:
    options = (option for slot in offer.slots for option in slot.options)
    return list(dict.fromkeys(option for option in options if option not in roster))


def encode_picks(picks: Sequence[str], roster: Sequence[str], words: Sequence[str]) -> str:
    """One letter a pick, as a button holds 64 bytes. A seat keeps its letter all game."""
    return "".join(
        _SEATS[roster.index(pick)] if pick in roster else _WORDS[words.index(pick)]
        for pick in picks
    )


def decode_picks(code: str, roster: Sequence[str], words: Sequence[str]) -> list[str]:
    values = dict(zip(_SEATS, roster, strict=False)) | dict(zip(_WORDS, words, strict=False))
    if not set(code) <= set(values):
        raise Refused("unknown-button")
    return [values[letter] for letter in code]
