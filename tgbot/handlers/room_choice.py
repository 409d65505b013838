"""Where a private message is meant to go. Where that is not sure, the answer is None."""

from dataclasses import dataclass

from telegram import Message

from core.store import line_messages, lines, outbox
from core.store.unit_of_work import journal
from core.table import talk
from core.table.lines import Line
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from core.table.people import RoomChoice
from tgbot.handlers.context import Context

REMEMBERED_FOR = 600
_CLOCKS_DIFFER_BY = 600  # between a message's date and the time at which it counts


@dataclass(frozen=True)
class Place:
    """A room that a seat may write in."""

    loaded: LoadedGame
    seat: Seat
    room: str

    @property
    def key(self) -> tuple[str, str]:
        return self.loaded.table.id, self.room


@dataclass(frozen=True)
class Subject:
    """What a message of the chat is about."""

    loaded: LoadedGame
    room: str
    line: Line | None = None  # none for a message that holds the lines of several authors


def open_places(context: Context) -> list[Place]:
    return [
        Place(loaded, seat, room)
        for loaded, seat in context.my_seats()
        for room in talk.rooms_open_to(loaded, seat)
    ]


def subject_of(context: Context, message: Message | None) -> Subject | None:
    """A line that the person wrote, or something that the bot showed them, in a running game."""
    if message is None:
        return None
    redis, chat = context.work.redis, context.member.id
    for loaded in (each for each in context.work.tables_of(chat) if each.is_running):
        if message.from_user and message.from_user.id == chat:
            since = message.date.timestamp() - _CLOCKS_DIFFER_BY
            said = lines.latest_first(redis, loaded, since)
            if line := next((e for e in said if (e.user, e.message) == (chat, message.id)), None):
                return Subject(loaded, line.room, line)
            continue
        table = loaded.table
        numbers = line_messages.lines_in(redis, table.id, table.lines, chat, message.id)
        if shown := lines.among(redis, loaded, numbers):
            has_one_author = len({each.author for each in shown}) == 1
            return Subject(loaded, shown[-1].room, shown[-1] if has_one_author else None)
        if room := line_messages.room_of(redis, table.id, chat, message.id):
            return Subject(loaded, room)
    return None


def place_of(context: Context, subject: Subject | None) -> Place | None:
    key = subject and (subject.loaded.table.id, subject.room)
    return next((place for place in open_places(context) if place.key == key), None)


def _heard(context: Context) -> list[tuple[str, str, int]]:
    heard = outbox.slots(context.work.redis, context.member.id).get(outbox.HEARD)
    return heard.rooms if heard else []


def heard_since(context: Context, message: int) -> list[tuple[str, str]]:
    """The games and rooms that have since written to this person, who may be answering them."""
    return [(game, room) for game, room, last in _heard(context) if last > message]


def last_heard(context: Context) -> int:
    return max((last for _, _, last in _heard(context)), default=0)


def chosen(context: Context) -> RoomChoice | None:
    """The last choice, for as long as it holds among several rooms."""
    last = context.person.room
    return last if last and context.work.now < last.until else None


def is_elsewhere(context: Context, place: Place) -> bool:
    """Whether the person is in the middle of another conversation."""
    last, choice = context.person.room, chosen(context)
    others = set(heard_since(context, last.message if last else 0)) - {place.key}
    return bool(others or (choice and choice.key != place.key))


def usual_place(context: Context, is_also_mj: bool) -> Place | None:
    """Where a message that answers nothing goes."""
    places, last, choice = open_places(context), context.person.room, chosen(context)
    place = next((each for each in places if choice and each.key == choice.key), None)
    if len(places) == 1 and not (place or is_also_mj):
        is_as_before = last is not None and last.key == places[0].key
        place = places[0] if is_as_before or _is_a_first_room(context, places[0]) else None
    return place if place and not is_elsewhere(context, place) else None


def _is_a_first_room(context: Context, place: Place) -> bool:
    """Whether this is no room that is merely left over, now that another has closed."""
    loaded, last = place.loaded, context.person.room
    told = [
        e for e in journal(context.work.redis, loaded.table.id) if e.is_told_to(place.seat.label)
    ]
    entered = {str(event.fact["room"]) for event in told if event.kind == "room-entered"}
    entered -= {room.name for room in loaded.view(place.seat).rooms}
    return not entered and (last is None or last.until - REMEMBERED_FOR < told[0].at)


def choose(context: Context, place: Place | None, message: int) -> RoomChoice:
    """With no place, whatever comes next is asked about too."""
    game, room = place.key if place else ("", "")
    last = context.person.room
    if last is None or last.key != (game, room):
        last = context.person.room = RoomChoice(game=game, room=room, until=0)
    elif not chosen(context):
        last.over_orders = False
        last.is_shown &= len(open_places(context)) == 1
    last.until, last.message = context.work.now + REMEMBERED_FOR, max(message, last.message)
    return last
