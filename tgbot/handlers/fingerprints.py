"""Telling a real edit from the one that Telegram sends when someone reacts to a message."""

import hashlib

from telegram import Message

from core.store import post_fingerprints
from core.store.unit_of_work import UnitOfWork

FIELD = "conseil_fingerprint"  # of a stored update whose words were removed
PRIVATE_RECALLED = 50


def of(message: Message) -> str:
    if stored := message.api_kwargs.get(FIELD):
        return str(stored)
    entities = message.entities or message.caption_entities
    marks = [(str(e.type), e.offset, e.length, e.url) for e in entities]
    attachment = message.photo[-1] if message.photo else message.effective_attachment
    shown = (message.text or message.caption, marks, getattr(attachment, "file_unique_id", ""))
    return hashlib.blake2s(ascii(shown).encode(), digest_size=3).hexdigest()


def remember(work: UnitOfWork, message: Message) -> None:
    """Only for people who are in a game."""
    if message.from_user is None or not (games := work.tables_of(message.from_user.id)):
        return
    if message.chat_id > 0:
        person = work.person(message.chat_id)
        known = person.fingerprints | {message.id: of(message)}
        person.fingerprints = dict(sorted(known.items())[-PRIVATE_RECALLED:])
    elif any(loaded.table.chat == message.chat_id for loaded in games):
        post_fingerprints.note(work.transaction, message.chat_id, message.id, of(message))


def has_changed(work: UnitOfWork, edited: Message) -> bool | None:
    """None for a message that is too old to tell, or that the bot never read."""
    if edited.chat_id > 0:
        known = work.person(edited.chat_id).fingerprints.get(edited.id)
    else:
        known = post_fingerprints.fingerprint(work.redis, edited.chat_id, edited.id)
    return None if known is None else known != of(edited)
