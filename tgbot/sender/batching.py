"""Which of a chat's letters go out next, which are dropped, and how urgent they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from core.table.outgoing import types
from core.table.outgoing.priority import Priority, is_touch_up, priorities_of
from tgbot.sender import lanes, relay
from tgbot.sender.lanes import Kind, Lane
from tgbot.sender.pacing import ChatPace

FEW = 2  # so many messages are not overtaken: they go at the speed of what follows them
MOST_VOTE_LINES = 60  # past this, only each voter's last is shown. `/votes` has them all


@dataclass
class Batch:
    places: list[int]  # of the letters that leave the outbox with it
    letters: list[types.Letter]  # those of them that are still worth sending
    lane: Lane
    wait: float  # the seconds before it may go
    priority: Priority  # of the chat's most urgent letter
    then: Priority  # the same, once it has gone

    def count_in(self, pace: ChatPace) -> None:
        match self.letters:
            case [types.Note() | types.Enclosure()]:
                pace.count_reply()
            case [types.Relay(is_edit=False), *_]:
                pace.count_talk(self.lane)
            case [types.News()]:
                pace.count_verdict()


def next_batch(queue: Sequence[types.Letter], pace: ChatPace) -> Batch:
    priorities = priorities_of(queue, pace.is_group)
    waiting, dropped = lanes.sort(queue, priorities, pace.is_group)
    urgency = min(priorities[place] for places in waiting.values() for place in places)
    choices = _in_order_of_preference(queue, waiting, priorities)
    holds = {lane: _hold(queue, waiting, lane, urgency, pace) for lane in choices}
    lane = min(holds, key=holds.__getitem__)
    letters = _first_message([queue[place] for place in choices[lane]])
    places = sorted([*choices[lane][: len(letters)], *dropped])
    gone = set(places)
    left = (priority for place, priority in enumerate(priorities) if place not in gone)
    wait = max(holds[lane], pace.wait())
    return Batch(places, _abridged(letters), lane, wait, urgency, min(left, default=Priority.TALK))


def _in_order_of_preference(
    queue: Sequence[types.Letter], waiting: dict[Lane, list[int]], priorities: Sequence[Priority]
) -> dict[Lane, list[int]]:
    """The letters that may go: the game's own, and whatever was written before them."""
    own = waiting.get(Lane(Kind.GAME), [])
    end = own[0] if own else len(queue)
    ahead = {lane: [place for place in each if place < end] for lane, each in waiting.items()}
    ahead = {lane: places for lane, places in ahead.items() if places}
    last = {}
    if (pictures := ahead.pop(Lane(Kind.PICTURES), None)) and not own:
        last = {} if Lane(Kind.REPLIES) in ahead else {Lane(Kind.PICTURES): pictures}
    if any(priorities[place] <= Priority.PROMPT for place in own):
        ahead.pop(Lane(Kind.OLD_PROMPTS), None)
    game = {Lane(Kind.GAME): own} if own else {}
    if _are_few([[queue[place] for place in places] for places in ahead.values()]):
        return ahead | game | last
    return game | dict(sorted(ahead.items(), key=lambda item: priorities[item[1][0]])) | last


def _are_few(ahead: Sequence[Sequence[types.Letter]]) -> bool:
    messages = 0
    for letters in ahead:
        while letters and messages <= FEW:
            first = _first_message(letters)
            messages += not isinstance(first[0], types.Ephemeral | types.Erase | types.Cleared)
            letters = letters[len(first) :]
    return messages <= FEW


def _first_message(letters: Sequence[types.Letter]) -> list[types.Letter]:
    """Those of a lane's first letters that are dealt with together."""
    together = list(takewhile(is_touch_up, letters)) or relay.sharing_a_message(letters)
    return together or [letters[0]]


def _abridged(letters: list[types.Letter]) -> list[types.Letter]:
    lines = [each for each in letters if isinstance(each, types.VoteLine)]
    if len(lines) <= MOST_VOTE_LINES:
        return letters
    last = {id(line) for line in {line.event.fact["voter"]: line for line in lines}.values()}
    return [each for each in letters if id(each) in last or not isinstance(each, types.VoteLine)]


def _hold(
    queue: Sequence[types.Letter],
    waiting: dict[Lane, list[int]],
    lane: Lane,
    urgency: Priority,
    pace: ChatPace,
) -> float:
    """How long a lane waits, so as to leave room for the others or to gather more lines."""
    letters = [queue[place] for place in waiting[lane]]
    if lane.kind is Kind.TALK:
        may_grow = len(relay.sharing_a_message(letters)) == len(letters)
        return pace.talk_wait(lane) if may_grow and Lane(Kind.GAME) not in waiting else 0
    if not pace.is_group:
        return 0
    if lane.kind is Kind.REPLIES:
        return pace.reply_wait()
    if urgency == Priority.VERDICT or any(map(_is_being_set_up, letters)):
        return 0
    is_awaited = Lane(Kind.REPLIES) in waiting and not pace.reply_wait()
    can_wait = (lane.kind is Kind.PICTURES or all(map(is_touch_up, letters))) and not is_awaited
    return pace.touch_up_wait() if can_wait else pace.ordinary_wait()


def _is_being_set_up(letter: types.Letter) -> bool:
    """No deadline can come yet."""
    return isinstance(letter, types.LobbyUpdate) and letter.stage == "setup"
