"""What the sender reads before it writes to a chat: for most letters, one round trip to Redis."""

import heapq
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from redis import Redis

from core.engine.events import Event
from core.store import books, lines, outbox
from core.store.formats import StoredDataError
from core.store.unit_of_work import UnitOfWork, journal
from core.table import talk
from core.table.outgoing.priority import Priority
from core.table.outgoing.types import Letter, News, Note, Recap, Relay
from tgbot.render.screen import note_by_page
from tgbot.sender import shown_lines
from tgbot.sender.batching import Batch, next_batch
from tgbot.sender.delivery import Reader
from tgbot.sender.lanes import Kind, Lane
from tgbot.sender.pacing import ChatPace


@dataclass
class Turn:
    batch: Batch
    stored: list[bytes]  # the batch's letters
    seen: int  # how many letters were read
    is_stalled: bool
    reader: Reader


def turn_of(redis: Redis, now: float, chat: int, priority: Priority, pace: ChatPace) -> Turn | None:
    """None if the chat is owed nothing. Above talk's priority, a letter may be behind any pile."""
    while True:
        found = outbox.read(redis, chat, is_whole=priority < Priority.TALK)
        if outbox.put_missed_first(redis, chat, found.slots):
            continue
        if found.letters:
            batch = next_batch(found.letters, pace)
        elif outbox.STUCK in found.slots:
            batch = Batch([], [], Lane(Kind.GAME), 0, Priority.ORDINARY, Priority.TALK)
        else:
            return None
        if not _split_long_notes(redis, chat, found):
            break
    work = UnitOfWork(redis, now, found.ahead)
    person = work.person(chat) if chat > 0 else None
    reader = Reader(person, work.game_ids_of(chat), found.slots, {}, {})
    if not batch.wait:
        _complete(reader, work, chat, batch.letters or found.slots[outbox.STUCK].letters)
    stored = [found.stored[place] for place in batch.places]
    return Turn(batch, stored, len(found.letters), found.is_stalled, reader)


def _split_long_notes(redis: Redis, chat: int, found: outbox.Owed) -> bool:
    """Each page becomes a letter, so that it is counted, and can be overtaken."""
    notes = zip(found.stored, found.letters, strict=True)
    pages = [(stored, note_by_page(each)) for stored, each in notes if isinstance(each, Note)]
    long = [(stored, parts) for stored, parts in pages if len(parts) > 1]
    for stored, parts in long:
        outbox.replace(redis, chat, stored, parts)
    return bool(long)


def _complete(reader: Reader, work: UnitOfWork, chat: int, letters: Sequence[Letter]) -> None:
    for letter in letters:
        if heading := getattr(letter, "heading", None):
            with suppress(StoredDataError):  # that letter then fails alone, and is kept
                books.load(work.redis, heading)
        match letter:
            case Recap():
                reader.journals[letter.heading.game] = _history(work, letter)
            case News() if letter.review and letter.heading.game not in reader.journals:
                reader.journals[letter.heading.game] = journal(work.redis, letter.heading.game)
            case Relay(is_edit=True):
                shown = shown_lines.around(work, chat, letter)
                reader.shown[letter.heading.game, letter.line] = shown


def _history(work: UnitOfWork, recap: Recap) -> list[Event]:
    events = [event for event in journal(work.redis, recap.heading.game) if event.kind != "said"]
    loaded = work.table(recap.heading.game) if recap.takes_over else None
    said = talk.told_to(recap.view.name, lines.read(work.redis, loaded) if loaded else [])
    return list(heapq.merge(events, said, key=lambda event: event.at))
