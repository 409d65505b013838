"""Which of a chat's letters may be overtaken. Within a lane, letters keep their order."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from core.table.outgoing import types
from core.table.outgoing.priority import Priority


class Kind(Enum):
    GAME = auto()  # announcements, prompts, boards: nothing overtakes these
    TALK = auto()
    REPLIES = auto()
    OLD_PROMPTS = auto()  # edits that nobody is waiting for
    PICTURES = auto()


class Lane(NamedTuple):
    kind: Kind
    game: str = ""
    room: str = ""  # with none, the game's rooms that are erased at dawn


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


def _lane_of(
    letter: types.Letter, priority: Priority, is_drawn_again: bool, is_group: bool
) -> Lane:
    match letter:
        case types.Relay(heading=heading, event=event):
            room = "" if event.detail["erased"] else str(event.fact["room"])
            return Lane(Kind.TALK, heading.game, room)
        case types.Ephemeral() | types.Erase():
            return Lane(Kind.TALK, letter.game)
        case types.Note() if letter.replaces and not is_group:
            pass  # it may be written over a prompt
        case types.Note() | types.Enclosure() | types.Cleared():
            return Lane(Kind.REPLIES)
        case types.PromptClosed() | types.PromptEdit():
            if priority == Priority.TOUCH_UP and not is_drawn_again:
                return Lane(Kind.OLD_PROMPTS)
        case types.Illustration():
            return Lane(Kind.PICTURES)
    return Lane(Kind.GAME)


def _is_superseded(letter: types.Letter, by: types.Letter) -> bool:
    """`by` is the next letter for the same message."""
    if isinstance(letter, types.BoardUpdate) and isinstance(by, types.BoardUpdate) and letter.fresh:
        return by.fresh and (letter.board.turn, letter.last) == (by.board.turn, by.last)
    return isinstance(letter, types.PromptEdit | types.Note) or not getattr(letter, "fresh", True)


def sort(
    queue: Sequence[types.Letter], priorities: Sequence[Priority], is_group: bool
) -> tuple[dict[Lane, list[int]], list[int]]:
    """The places of each lane's letters, oldest lane first, and of those not worth sending."""
    following: dict[str | None, types.Letter] = {}
    lane_at: dict[int, Lane] = {}
    for place, letter in reversed(list(enumerate(queue))):
        slot = slot_of(letter)
        later = following.get(slot) if slot else None
        if later is None or not _is_superseded(letter, later):
            lane_at[place] = _lane_of(letter, priorities[place], later is not None, is_group)
            following[slot] = letter
    lanes: dict[Lane, list[int]] = {}
    for place, lane in reversed(lane_at.items()):
        lanes.setdefault(lane, []).append(place)
    return lanes, [place for place in range(len(queue)) if place not in lane_at]
