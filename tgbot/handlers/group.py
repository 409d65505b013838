"""Life in a group: what people write there."""

from telegram import Message

from core.table import play
from tgbot.handlers import council
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import phrases


def group_message(context: Context, message: Message) -> None:
    loaded = context.work.latest_in(context.chat.id)
    if loaded is None or not loaded.is_running:
        return
    context.about = loaded
    table = loaded.table
    seat = None if context.is_anonymous else table.seat_of(context.member.id)
    if seat and context.thread == table.thread:
        play.speak(loaded, seat, phrases.own_words(message))
    said = phrases.read(message, table.seats)
    if said.vote:
        council.spoken_vote(context, loaded, message, said.vote)
    elif seat and any(not order.is_tentative for order in said.orders):
        # The same words for a hunter and for a bluffer.
        context.send_private(context.private_texts("hunt-is-private"))
