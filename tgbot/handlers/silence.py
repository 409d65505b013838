"""Taking out of the game's thread what its customs forbid there."""

from telegram import Message

from core.table import silence
from core.table.outgoing.types import Removal
from tgbot.handlers import fingerprints
from tgbot.handlers.context import Context
from tgbot.render import customs


def enforce(context: Context, message: Message, is_answered: bool = False) -> bool:
    """True if the message is taken away. An answer shows that a command was read."""
    if message.is_automatic_forward or (loaded := context.work.open_in(context.chat.id)) is None:
        return False
    table, user, written = loaded.table, context.member.id, message.edit_date or message.date
    if (custom := silence.broken_by(loaded, user, context.thread, written.timestamp())) is None:
        return False
    if context.is_anonymous:  # an admin, who may be any player, or else a channel
        if context.is_admin() and not silence.is_a_silent_night(loaded, written.timestamp()):
            return False
    elif table.seat_of(user) is None and context.is_admin() is not False:
        return False
    context.work.send(context.chat.id, Removal(message=message.id))
    if context.is_anonymous or not context.person.has_started:
        return True
    context.about, context.is_silenced, context.answers_in_private = loaded, True, True
    if not is_answered:
        is_whole = fingerprints.FIELD not in message.api_kwargs
        text = (message.text or message.caption or "") if is_whole else ""
        context.send_private(customs.removed(context.private_texts, custom, table.title, text))
    return True
