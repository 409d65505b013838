"""A line of a room, or a new version of one, on its way to those who may read the room now."""

import re
from collections.abc import Iterable, Iterator

from core.engine import commands
from core.engine.customs import OPEN_ROOMS, is_chosen
from core.engine.events import Event, Refused
from core.engine.views.board import RoomView
from core.table import record
from core.table.lines import MJ_ROOM, Content, Line, Version, Written, line_of_seat
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from core.table.outgoing import spectators
from core.table.outgoing.types import Ephemeral, Relay
from core.table.seat_names import visible

_WITH_THE_MJ = RoomView(name=MJ_ROOM, may_write=True, masked=False, erased_at_dawn=False)


def rooms_open_to(loaded: LoadedGame, seat: Seat) -> dict[str, RoomView]:
    """Those that they may write in."""
    rooms = [*loaded.view(seat).rooms, *([_WITH_THE_MJ] if loaded.table.mj else [])]
    return {room.name: room for room in rooms if room.may_write}


def say(loaded: LoadedGame, seat: Seat, room: str, written: Written) -> None:
    line = Line(
        number=loaded.table.lines,
        phase=loaded.game.state.phase,
        room=room,
        author=seat.label,
        user=seat.member.id,
        message=written.message,
        versions=[],
    )
    _send(loaded, seat, line, written)
    loaded.table.lines += 1


def edit(loaded: LoadedGame, seat: Seat, line: Line, written: Written) -> None:
    """Whoever has left the room since keeps what they read, and whoever has joined gets nothing."""
    room = rooms_open_to(loaded, seat).get(line.room)
    if room is None or room.masked:
        raise Refused("no-edit", room=line.room)
    _send(loaded, seat, line, written)


def _send(loaded: LoadedGame, seat: Seat, line: Line, written: Written) -> None:
    if (room := rooms_open_to(loaded, seat).get(line.room)) is None:
        raise Refused("room-closed")
    if room.masked and written.content.media:
        raise Refused("words-only")
    content, signed, unsigned = _through_the_rules(loaded, seat, room, written.content)
    is_edit = bool(line.versions)
    is_same_media = is_edit and line.versions[-1].content.media == content.media
    line.versions.append(Version(at=loaded.now, content=content))

    def relay(is_signed: bool, answers: str, is_erased: bool = room.erased_at_dawn) -> Relay:
        event = line.as_event([], is_signed)
        event.detail["erased"] = is_erased
        letter = Relay(heading=loaded.heading, event=event, line=line.number, answers=answers)
        letter.is_edit, letter.has_new_media = is_edit, is_edit and not is_same_media
        # A photo or a voice would name its author to someone who must not know them.
        if content.media and is_signed:
            letter.origin, letter.media = seat.member.id, written.message
            letter.album, letter.takes_caption = written.album, written.takes_caption
        return letter

    table = loaded.table
    is_watched = not room.masked and room is not _WITH_THE_MJ
    watchers = [each.label for each in spectators.listeners(loaded, seat)] if is_watched else []
    audiences = (
        (signed, relay(True, room.name)),
        ([name for name in watchers if name not in signed], relay(True, "")),
        (unsigned if content.text else [], relay(False, room.name if room.masked else "")),
    )
    for names, letter in audiences:
        for reader in map(table.seat_named, names):
            if room.name not in reader.muted:
                loaded.to_seat(reader, letter)
    if table.mj and (table.mj_listens or room is _WITH_THE_MJ or is_edit):
        answers = line_of_seat(seat.label) if room is _WITH_THE_MJ else ""
        loaded.mail += [(mj.id, relay(True, answers, is_erased=False)) for mj in table.mjs]

    if room.erased_at_dawn:
        loaded.to_seat(seat, Ephemeral(game=table.id, message=written.message))
        is_kept = table.mj or is_chosen(OPEN_ROOMS, table.settings.options)
        line.versions[-1].content = content if is_kept else Content(text="")
    else:
        line.readers = [name for name in signed if not is_edit or name in line.readers]
        line.eavesdroppers = [n for n in unsigned if not is_edit or n in line.eavesdroppers]
    loaded.lines[line.number] = line


def _through_the_rules(
    loaded: LoadedGame, seat: Seat, room: RoomView, content: Content
) -> tuple[Content, list[str], list[str]]:
    """The words as the rules let them through, who reads them signed, and who unsigned."""
    if room is _WITH_THE_MJ:
        return content, [], []
    names = tuple(_other_names(loaded)) if room.masked else ()
    events = record.apply(loaded, commands.Say(seat.label, room.name, content.text, names))
    readers = {bool(event.fact["who"]): list(event.to) for event in events}
    if room.masked:  # a link can hide a name, and bold letters can spell one
        content = Content(text=content.text)
    elif (text := str(events[0].fact["text"])) != content.text:
        content = Content(text=text, html=_in_capitals(content.html), media=content.media)
    return content, readers.get(True, []), readers.get(False, [])


def _other_names(loaded: LoadedGame) -> Iterator[str]:
    for member in (seat.member for seat in loaded.table.seats):
        names = map(visible, (member.first_name, member.last_name, member.username))
        yield from (name for name in names if len(name) > 2)


def _in_capitals(html: str) -> str:
    return re.sub(r"(<[^>]*>|&#?\w+;)|[^<&]+", lambda found: found[1] or found[0].upper(), html)


def catch_up(loaded: LoadedGame, overhears: Event, lines: Iterable[Line]) -> None:
    """What was said in a room since the phase opened, unsigned, for a new eavesdropper."""
    seat = next(seat for seat in loaded.table.seats if overhears.is_told_to(seat.label))
    for line in lines:
        is_there = (line.phase, line.room) == (overhears.phase, overhears.fact["room"])
        if is_there and line.author and line.versions[-1].content.text:
            line.eavesdroppers.append(seat.label)
            loaded.lines[line.number] = line
            event = line.as_event([], signed=False)
            loaded.to_seat(seat, Relay(heading=loaded.heading, event=event, line=line.number))


def told_to(label: str, lines: Iterable[Line]) -> Iterator[Event]:
    """For whoever takes this seat over."""
    for line in lines:
        if label in (*line.readers, *line.eavesdroppers) and line.versions[-1].content.text:
            yield line.as_event([label], signed=label in line.readers)


def is_unchanged(line: Line, content: Content) -> bool:
    """Telegram also sends an edit when someone reacts to a message."""
    last = line.versions[-1].content
    shouted = Content(
        text=content.text.upper(), html=_in_capitals(content.html), media=content.media
    )
    return last in (content, shouted)
