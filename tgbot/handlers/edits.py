"""An edited message. A line of a room follows its edit; an order never does."""

from telegram import Message

from core.store import post_fingerprints
from core.table import questions, talk
from tgbot.handlers import commands, council, held_messages, mj_messages, power_orders, room_choice
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import phrases
from tgbot.handlers.parsing.orders import TypedOrder
from tgbot.handlers.parsing.private_messages import written_in


def in_private(context: Context, message: Message, has_changed: bool) -> None:
    """`has_changed` is false where nothing tells the edit from a reaction."""
    written, texts = written_in(message), context.texts()
    readings = (phrases.read(message, loaded.table) for loaded, _ in context.my_seats())
    is_an_order = any(not order.is_tentative for said in readings for order in said.orders)
    is_an_order |= bool(power_orders.named_in(context, message))
    if waiting := held_messages.find(context, message.id):
        if written != waiting.written:
            waiting.written, waiting.version = written, waiting.version + 1
            if waiting.to or not context.my_seats():
                context.reply(mj_messages.preview(context, waiting))
            elif is_an_order:
                context.reply(texts("edits-do-not-count"))
    elif (subject := room_choice.subject_of(context, message)) and (line := subject.line):
        context.about = loaded = subject.loaded
        if not talk.is_unchanged(line, written.content):
            talk.edit(loaded, loaded.seated(context.member.id), line, written)
            if is_an_order:
                context.reply(texts("edits-do-not-count"))
    elif has_changed and (context.my_seats() or context.games_as_mj()):
        name, _ = commands.command_in(message, context) or ("", "")
        is_meant_to_count = is_an_order or name in ("vote", "unvote")
        key = "edits-do-not-count" if is_meant_to_count else "edit-not-sent"
        context.reply(texts(key), quoting=True)


def in_a_group(context: Context, message: Message, has_changed: bool) -> None:
    """A message with no fingerprint was never read, unless it is too old to have one."""
    age = context.work.now - message.date.timestamp()
    if not has_changed and age >= post_fingerprints.DELETABLE_FOR:
        return
    for loaded, seat in [] if context.is_anonymous else context.my_seats():
        context.about = loaded
        if seat.asked and seat.asked.is_in_group and seat.asked.message == message.id:
            questions.clear(loaded, seat)
        name, words = commands.command_in(message, context) or ("", "")
        order: TypedOrder | None = council.WITHDRAWAL
        if name == "vote":
            order = council.order_in_command(message, loaded, words)
        elif name != "unvote":
            order = phrases.read(message, loaded.table).vote
        if order:
            council.edited_vote(context, loaded, seat, message, order)
