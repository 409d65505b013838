"""How soon a letter must go, when Telegram cannot take them all."""

from collections.abc import Sequence
from enum import IntEnum

from core.table.outgoing.types import (
    BoardUpdate,
    Ephemeral,
    Illustration,
    Letter,
    LobbyUpdate,
    MotionUpdate,
    News,
    Note,
    PromptClosed,
    PromptEdit,
    Relay,
    Removal,
    VoteLine,
)


class Priority(IntEnum):
    VERDICT = 0
    URGENT = 1
    PROMPT = 2
    ORDINARY = 3
    TOUCH_UP = 4
    TALK = 5


def is_touch_up(letter: Letter) -> bool:
    if isinstance(letter, LobbyUpdate):
        return not letter.fresh and letter.stage != "setup"  # there, the host awaits each edit
    if isinstance(letter, BoardUpdate | MotionUpdate):
        return not letter.fresh
    return isinstance(letter, VoteLine)


def priorities_of(letters: Sequence[Letter], is_group: bool) -> list[Priority]:
    """Of one chat's letters. A prompt that is edited ahead of a digest answers no tap."""
    digests = (at for at, each in enumerate(letters) if isinstance(each, News) and each.digest)
    last_digest = max(digests, default=0)
    return [_priority_of(each, is_group, at < last_digest) for at, each in enumerate(letters)]


def _priority_of(letter: Letter, is_group: bool, is_before_a_digest: bool) -> Priority:
    match letter:
        case Removal():  # every moment shows a secret to one more reader
            return Priority.VERDICT
        case News() if is_group or letter.review:
            return Priority.VERDICT
        case News():
            is_short = letter.heading.to_the_second or (letter.panel and letter.panel.urgency)
            if is_short:
                return Priority.URGENT
            return Priority.PROMPT if letter.panel else Priority.ORDINARY
        case PromptEdit() if is_before_a_digest and not letter.heading.to_the_second:
            return Priority.TOUCH_UP
        case Note() | PromptEdit():  # someone is looking at the screen
            return Priority.URGENT
        case PromptClosed() | Illustration():
            return Priority.TOUCH_UP
        case Relay() | Ephemeral():
            return Priority.TALK
    return Priority.TOUCH_UP if is_touch_up(letter) else Priority.ORDINARY
