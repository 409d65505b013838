"""Life in a group: what people write there."""

from telegram import Message

from core.table import play
from tgbot.handlers import council
from tgbot.handlers.context import Visit
from tgbot.handlers.parsing import phrases


def group_message(visit: Visit, message: Message) -> None:
    change = visit.work.latest_in(visit.chat.id)
    if change is None or not change.is_running:
        return
    visit.about = change
    table = change.table
    seat = None if visit.is_anonymous else table.seat_of(visit.member.id)
    if seat and visit.thread == table.thread:
        play.speak(change, seat, phrases.own_words(message))
    said = phrases.read(message, table.seats)
    if said.vote:
        council.spoken_vote(visit, change, message, said.vote)
    elif seat and any(not order.is_tentative for order in said.orders):
        # The same words for a hunter and for a bluffer.
        visit.whisper(visit.private_voice("hunt-is-private"))
