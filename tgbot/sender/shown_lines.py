"""What a reader's phone shows of a line that is edited, and of those that share its message."""

from contextlib import suppress
from dataclasses import dataclass, field

from core.store import line_messages, lines
from core.store.formats import StoredDataError
from core.store.unit_of_work import UnitOfWork
from core.table.lines import Line
from core.table.model import Table
from core.table.outgoing.types import Relay


@dataclass
class Shown:
    messages: list[int]
    others: list[Relay] = field(default_factory=list)


def around(work: UnitOfWork, chat: int, edit: Relay) -> Shown:
    game, number = edit.heading.game, edit.line or 0
    shown = Shown(line_messages.messages_of(work.redis, game, chat, number))
    with suppress(StoredDataError):
        if shown.messages and (loaded := work.table(game)):
            table = loaded.table
            held = line_messages.lines_in(work.redis, game, table.lines, chat, shown.messages[0])
            others = lines.among(work.redis, loaded, [each for each in held if each != number])
            shown.others = [_as_read_by(chat, table, line, edit) for line in others]
    return shown


def _as_read_by(chat: int, table: Table, line: Line, edit: Relay) -> Relay:
    """Drawing a message again must show no name and no version that its reader was not sent."""
    seat, is_edit_signed = table.seat_of(chat), bool(edit.event.fact["who"])
    label = seat.label if seat else None
    is_watching = is_edit_signed and (seat is None or not edit.answers)  # an MJ, or a spectator
    is_signed = label in line.readers or (is_edit_signed and label not in line.eavesdroppers)
    if not (is_watching or label in (*line.readers, *line.eavesdroppers)):  # they missed an edit
        line = line.model_copy(update={"versions": line.versions[:1]})
    event, is_edit = line.as_event([], is_signed), len(line.versions) > 1
    return Relay(heading=edit.heading, event=event, line=line.number, is_edit=is_edit)
