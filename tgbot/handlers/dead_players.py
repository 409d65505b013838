"""The dead do not speak in the council: not by a command, an edit, or an answer of the bot's."""

from telegram import Message

from core.store import post_fingerprints
from core.table.outgoing.types import Removal
from tgbot.handlers.context import Visit


def hush(visit: Visit, message: Message, is_answered: bool = False) -> bool:
    """True if its author is dead and it is taken away. An answer shows that a command was read."""
    seats = [] if visit.is_anonymous else visit.my_seats()
    if (change := next((c for c, seat in seats if not c.is_alive(seat)), None)) is None:
        return False
    visit.is_dead_here = visit.answers_in_private = True
    table = change.table
    if not table.rights.deletes or visit.thread != table.thread:
        return False
    visit.about = change
    if visit.work.now - message.date.timestamp() >= post_fingerprints.DELETABLE_FOR:
        visit.whisper(visit.private_voice("dead-edit-too-old", title=table.title))
        return True
    visit.work.send(visit.chat.id, Removal(message=message.id))
    if not is_answered:
        visit.whisper(visit.private_voice("dead-do-not-speak", title=table.title))
    return True
