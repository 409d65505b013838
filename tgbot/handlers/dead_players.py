"""The dead do not speak in the council: not by a command, an edit, or an answer of the bot's."""

from telegram import Message

from core.store import post_fingerprints
from core.table.outgoing.types import Removal
from tgbot.handlers.context import Context


def silence(context: Context, message: Message, is_answered: bool = False) -> bool:
    """True if its author is dead and it is taken away. An answer shows that a command was read."""
    seats = [] if context.is_anonymous else context.my_seats()
    if (loaded := next((each for each, seat in seats if not each.is_alive(seat)), None)) is None:
        return False
    context.is_silenced = context.answers_in_private = True
    table = loaded.table
    if not table.rights.deletes or context.thread != table.thread:
        return False
    context.about = loaded
    if context.work.now - message.date.timestamp() >= post_fingerprints.DELETABLE_FOR:
        context.send_private(context.private_texts("dead-edit-too-old", title=table.title))
        return True
    context.work.send(context.chat.id, Removal(message=message.id))
    if not is_answered:
        context.send_private(context.private_texts("dead-do-not-speak", title=table.title))
    return True
