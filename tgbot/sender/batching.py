"""Which of a chat's letters go out next, which are dropped, and how urgent they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from core.table.outgoing import types
from core.table.outgoing.priority import Priority, is_touch_up, priority_of


@dataclass
class Batch:
    count: int  # how many letters leave the outbox with it
    letters: list[types.Letter]  # those of them that are still worth sending
    priority: Priority
    can_wait: bool


def prompt_slot(game: str, choice: str) -> str:
    return f"{game}:panel:{choice}"


def slot_of(letter: types.Letter) -> str | None:
    """The name of the message that a letter draws anew."""
    match letter:
        case types.BoardUpdate() | types.LobbyUpdate():
            return f"{letter.heading.game}:{letter.kind}"
        case types.MotionUpdate():
            return f"{letter.heading.game}:motion:{letter.motion.kind}"
        case types.PromptClosed():
            return prompt_slot(letter.heading.game, letter.choice)
        case types.PromptEdit() | types.News() if letter.panel:
            return prompt_slot(letter.heading.game, letter.panel.prompt.choice)
        case types.Note() if letter.replaces:
            return f"note:{letter.replaces}"
    return None


def _is_superseded(letter: types.Letter, later: Sequence[types.Letter]) -> bool:
    is_edit = (
        isinstance(letter, types.PromptEdit | types.Note) or getattr(letter, "fresh", True) is False
    )
    slot = slot_of(letter)
    return is_edit and slot is not None and any(slot_of(other) == slot for other in later)


def _turns_a_page(letter: types.Letter) -> bool:
    return isinstance(letter, types.Note) and bool(letter.replaces)


def first_text(queue: Sequence[types.Letter]) -> int:
    """The place of the letter that must go first: pictures let all the others by."""
    return next((i for i, e in enumerate(queue) if not isinstance(e, types.Illustration)), 0)


def _can_wait(letter: types.Letter, is_group: bool) -> bool:
    is_extra = _turns_a_page(letter) or isinstance(letter, types.Illustration)
    return is_touch_up(letter) or (is_group and is_extra)


def next_batch(queue: Sequence[types.Letter], is_group: bool) -> Batch:
    touch_ups = len(list(takewhile(is_touch_up, queue)))
    count = touch_ups or 1
    kept = [
        each for i, each in enumerate(queue[:count]) if not _is_superseded(each, queue[i + 1 :])
    ]
    can_wait = all(_can_wait(each, is_group) for each in queue)
    # What stands before a verdict goes at the verdict's speed.
    priority = min(priority_of(letter, is_group) for letter in queue)
    return Batch(count, kept, priority, can_wait)
