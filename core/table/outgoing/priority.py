"""How soon a letter must go, when Telegram cannot take them all."""

from enum import IntEnum

from core.table.outgoing.types import (
    BoardUpdate,
    Illustration,
    Letter,
    LobbyUpdate,
    MotionUpdate,
    News,
    Note,
    PromptClosed,
    PromptEdit,
    Removal,
    VoteLine,
)


class Priority(IntEnum):
    VERDICT = 0
    URGENT = 1
    ORDINARY = 2
    TOUCH_UP = 3


def is_touch_up(letter: Letter) -> bool:
    if isinstance(letter, LobbyUpdate):
        return not letter.fresh and letter.stage != "setup"  # there, the host awaits each edit
    if isinstance(letter, BoardUpdate | MotionUpdate):
        return not letter.fresh
    return isinstance(letter, VoteLine)


def priority_of(letter: Letter, is_group: bool) -> Priority:
    match letter:
        case Removal():  # every moment shows a secret to one more reader
            return Priority.VERDICT
        case News() if is_group or letter.review:
            return Priority.VERDICT
        case News():
            is_short = letter.heading.to_the_second or (letter.panel and letter.panel.urgency)
            return Priority.URGENT if is_short else Priority.ORDINARY
        case Note() | PromptEdit():  # someone is looking at the screen
            return Priority.URGENT
        case PromptClosed() | Illustration():
            return Priority.TOUCH_UP
    return Priority.TOUCH_UP if is_touch_up(letter) else Priority.ORDINARY
