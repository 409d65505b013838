"""An edited message. A line of a room follows its edit; an order never does."""

from telegram import Message

from core.store import post_fingerprints
from core.table import questions, talk
from tgbot.handlers import commands, council, held_messages, mj_messages, room_choice
from tgbot.handlers.context import Visit
from tgbot.handlers.parsing import phrases
from tgbot.handlers.parsing.orders import Order
from tgbot.handlers.parsing.private_messages import written_in


def in_private(visit: Visit, message: Message, has_changed: bool) -> None:
    """`has_changed` is false where nothing tells the edit from a reaction."""
    written, voice = written_in(message), visit.voice()
    readings = (phrases.read(message, change.table.seats) for change, _ in visit.my_seats())
    is_an_order = any(not order.is_tentative for said in readings for order in said.orders)
    if waiting := held_messages.find(visit, message.id):
        if written != waiting.written:
            waiting.written, waiting.version = written, waiting.version + 1
            if waiting.to or not visit.my_seats():
                screen = mj_messages.preview(visit, waiting)
                visit.reply(screen.html, screen.keyboard)
            elif is_an_order:
                visit.reply(voice("edits-do-not-count"))
    elif (subject := room_choice.subject_of(visit, message)) and (line := subject.line):
        visit.about = change = subject.change
        if not talk.is_unchanged(line, written.content):
            talk.edit(change, change.seated(visit.member.id), line, written)
            if is_an_order:
                visit.reply(voice("edits-do-not-count"))
    elif has_changed and (visit.my_seats() or mj_messages.mastered(visit)):
        name, _ = commands.command_in(message, visit.bot) or ("", "")
        is_meant_to_count = is_an_order or name == "vote" or commands.is_unvote(name)
        key = "edits-do-not-count" if is_meant_to_count else "edit-not-sent"
        visit.reply(voice(key), quoting=True)


def in_a_group(visit: Visit, message: Message, has_changed: bool) -> None:
    """A message with no fingerprint was never read, unless it is too old to have one."""
    if (
        not has_changed
        and visit.work.now - message.date.timestamp() >= post_fingerprints.DELETABLE_FOR
    ):
        return
    for change, seat in [] if visit.is_anonymous else visit.my_seats():
        visit.about = change
        if seat.asked and seat.asked.is_in_group and seat.asked.message == message.id:
            questions.clear(change, seat)
        name, words = commands.command_in(message, visit.bot) or ("", "")
        order: Order | None = council.WITHDRAWAL
        if name == "vote":
            order = council.order_in_command(message, change, words)
        elif not commands.is_unvote(name):
            order = phrases.read(message, change.table.seats).vote
        if order:
            council.edited_vote(visit, change, seat, message, order)
