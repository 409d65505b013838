"""From a Telegram message to its author's own words, and to the orders in them."""

from collections.abc import Sequence

from telegram import Message, MessageEntity

from core.table.model import Seat, Table
from locales.words import EVERY_LANGUAGE
from tgbot.handlers.parsing import orders
from tgbot.handlers.parsing.names import Names
from tgbot.handlers.parsing.orders import Reading, Setting
from tgbot.handlers.parsing.terms import CODE

_NOT_ONES_OWN_WORDS = (
    MessageEntity.BLOCKQUOTE,
    MessageEntity.EXPANDABLE_BLOCKQUOTE,
    MessageEntity.STRIKETHROUGH,
)


def own_words(message: Message, around_code: str = "") -> str:
    """The text without what it quotes, and with each mention of a user spelt `@` and their id."""
    if message.forward_origin:
        return ""
    units = (message.text or message.caption or "").encode("utf-16-le")

    def between(start: int, end: int) -> str:
        return units[start:end].decode("utf-16-le", "ignore")

    pieces, position = [], 0
    for entity in sorted(
        message.entities or message.caption_entities, key=lambda e: (e.offset, -e.length)
    ):
        start, end = 2 * entity.offset, 2 * (entity.offset + entity.length)
        if entity.type == MessageEntity.TEXT_MENTION and entity.user:
            replacement = f"@{entity.user.id}"
        elif entity.type in _NOT_ONES_OWN_WORDS:
            replacement = "\n"
        elif entity.type in (MessageEntity.CODE, MessageEntity.PRE) and around_code:
            replacement = around_code + between(start, end) + around_code
        else:
            continue
        if start >= position:
            pieces += [between(position, start), replacement]
            position = end
    text = "".join(pieces) + between(position, len(units))
    return "\n".join(line for line in text.splitlines() if not line.lstrip().startswith(">"))


def answered_by(message: Message) -> Message | None:
    """In a topic, a message that answers nothing answers the topic's opening notice."""
    answered = message.reply_to_message
    return None if answered is None or answered.forum_topic_created else answered


def setting_of(message: Message, table: Table) -> Setting:
    def label_of(written: Message | None) -> str:
        user = written.from_user if written and not written.forward_origin else None
        return next((seat.label for seat in table.seats if user and seat.member.id == user.id), "")

    answered = None if message.chat.type == message.chat.PRIVATE else answered_by(message)
    author, other = label_of(message), label_of(answered)
    quoted = own_words(answered) if answered else ""
    return Setting(table.seats, author, "" if other == author else other, quoted, table.language)


def read(message: Message, table: Table) -> Reading:
    return orders.read(own_words(message, CODE), setting_of(message, table))


def may_hold_an_order(message: Message) -> bool:
    """Its game is not known yet, so every name is an unknown one."""
    return bool(orders.read(own_words(message, CODE), Setting(language=EVERY_LANGUAGE)).orders)


def identify(name: str, seats: Sequence[Seat]) -> str | None:
    """The one seat that a typed name stands for. Never a guess."""
    fitting = Names(seats).called(name.strip("# "))
    return fitting[0] if len(fitting) == 1 else None
