"""Putting back the updates and letters that were set aside, once they can be read."""

import logging
import math
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

from redis import Redis

from core.store import dead_letters, inbox, keys, outbox
from core.store.formats import Codec, StoredDataError
from core.store.unit_of_work import UnitOfWork, transact
from core.table import shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing
from core.table.outgoing.types import Letter

log = logging.getLogger(__name__)

T = TypeVar("T")


def put_back(redis: Redis, now: float) -> None:
    if dead_letters.count_set_aside(redis) and (count := transact(redis, now, _put_back)):
        log.info("%d updates or messages that were set aside are back in their queues", count)


def _put_back(work: UnitOfWork) -> int:
    work.count(keys.REQUEUES)  # two bots may try at once
    aside = dead_letters.records(work.redis)
    updates = list(_readable(work, aside, keys.update(""), inbox.RECEIVED))
    for _, received in sorted(updates, key=lambda found: (found[1].at, found[1].id), reverse=True):
        inbox.put_first(work.transaction, received)
    letters = list(_readable(work, aside, keys.outbox(""), outbox.LETTERS))
    letters.sort(key=lambda found: _time_of(found[1]))
    work.mail += letters
    headings = ((chat, getattr(letter, "heading", None)) for chat, letter in letters)
    for chat, game in {(chat, heading.game) for chat, heading in headings if heading}:
        with suppress(StoredDataError):
            if loaded := work.table(game):
                _show_the_present(loaded, chat)
    return len(updates) + len(letters)


def _readable(
    work: UnitOfWork, aside: dict[bytes, str], prefix: str, codec: Codec[T]
) -> Iterator[tuple[int, T]]:
    """They leave the hash in this work's commit. Each comes with the number in its key."""
    for stored, origin in aside.items():
        with suppress(StoredDataError):
            if origin.startswith(prefix):
                yield int(origin.removeprefix(prefix)), codec.load(stored)
                work.transaction.add("HDEL", keys.SET_ASIDE, stored)


def _time_of(letter: Letter) -> float:
    """The hash keeps no order."""
    events = [*getattr(letter, "digest", ()), *getattr(letter, "events", ())]
    return min((event.at for event in events), default=math.inf)


def _show_the_present(loaded: LoadedGame, chat: int) -> None:
    """A board or a prompt that comes back may be older than the one on screen."""
    if chat == loaded.table.chat:
        routing.lobby(loaded)
        if loaded.table.state:
            routing.board(loaded, fresh=loaded.is_running)
    elif loaded.is_running and (seat := loaded.table.seat_of(chat)):
        shown_prompts.reopen_all(loaded, seat)
