"""One update through its handler, up to the commit. A flood or a fault gets a refusal instead."""

import logging
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from redis import Redis, RedisError
from telegram import Update

from core.engine.events import Refused
from core.store import pause_on_error, prefetch
from core.store.connection import Transaction
from core.store.inbox import Received
from core.store.prefetch import Read
from core.store.unit_of_work import UnitOfWork
from core.table.outgoing.types import Enclosure, News, Note
from tgbot.handlers import fingerprints, router
from tgbot.handlers.context import Acknowledgement, Services
from tgbot.render.splitting import split
from tgbot.updates.lookups import Postponed, PostponedAlone
from tgbot.updates.rate_limit import PER_MINUTE, Flooded, Kind, RateLimit, kind_of

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Incoming:
    received: Received
    update: Update
    subjects: set[Hashable]  # its chat, its sender and, once it has been tried, its games


@dataclass
class Outcome:
    incoming: Incoming
    transaction: Transaction
    answer: Acknowledgement | None


@dataclass
class Processor:
    redis: Redis
    services: Services
    rate_limit: RateLimit | None

    def read_ahead(self, updates: Sequence[Incoming]) -> Read:
        users = (each.update.effective_user for each in updates)
        chats = (each.update.effective_chat for each in updates)
        return prefetch.for_updates(
            self.redis,
            [each.received.id for each in updates],
            {user.id for user in users if user},
            {chat.id for chat in chats if chat and chat.id < 0},
        )

    def prepare(self, incoming: Incoming, held: set[Hashable], ahead: Read) -> Outcome | None:
        """None if it has to wait, for Telegram or behind an update about something `held`."""
        user, received = incoming.update.effective_user, incoming.received
        work = UnitOfWork(self.redis, received.at, ahead)
        try:
            return _once(incoming, work, partial(self._handle, incoming, held))
        except PostponedAlone:
            incoming.subjects = {user.id} if user else incoming.subjects
            return None
        except Postponed:
            return None
        except Flooded as flooded:
            # A message is told once, and for how long: a reply to each would be a flood of ours.
            refused, is_told = flooded.refusal, flooded.is_first
        except RedisError:
            raise
        except Exception:
            log.exception("An update could not be handled, and changed nothing")
            pause_on_error.hold_games(work)
            refused, is_told = Refused("fault"), not _is_in_group(incoming.update)
        is_told = is_told or incoming.update.callback_query is not None
        refuse = partial(self._refuse, incoming, refused if is_told else None)
        return _once(incoming, UnitOfWork(self.redis, received.at), refuse)

    def _handle(self, incoming: Incoming, held: set[Hashable], work: UnitOfWork) -> Acknowledgement:
        edited = incoming.update.edited_message
        is_an_act = edited is None or fingerprints.has_changed(work, edited)
        if self.rate_limit and is_an_act and (kind := kind_of(incoming.update)):
            self._spend(incoming, kind)
        try:
            answer = router.handle(work, self.services, incoming.update)
        finally:
            incoming.subjects.update(work.game_ids)
        if incoming.subjects & held:
            raise Postponed
        posted = [(letter, _messages(letter)) for chat, letter in work.mail if chat < 0]
        if any(isinstance(each, Note) and count > PER_MINUTE["replies"] for each, count in posted):
            self._spend(incoming, "replies")
            raise Flooded(Refused("too-long-for-a-group"), is_first=True)
        if cost := sum(count for _, count in posted):
            self._spend(incoming, "replies", cost)
        return answer

    def _spend(self, incoming: Incoming, kind: Kind, cost: int = 1) -> None:
        sender, received = incoming.update.effective_sender, incoming.received
        # A change of the bot's rights must be recorded, however often it comes.
        if self.rate_limit and sender and not incoming.update.my_chat_member:
            self.rate_limit.spend(sender.id, kind, received.id, received.at, cost)

    def _refuse(
        self, incoming: Incoming, refused: Refused | None, work: UnitOfWork
    ) -> Acknowledgement | None:
        if (context := router.context_of(work, self.services, incoming.update)) is None:
            return None
        with suppress(Exception):  # the same fault must not keep the update in the inbox
            router.turn_away(context, incoming.update, refused)
        return context.acknowledgement


def _once(
    incoming: Incoming, work: UnitOfWork, action: Callable[[UnitOfWork], Acknowledgement | None]
) -> Outcome:
    is_new = work.mark_handled(incoming.received.id)
    answer = action(work) if is_new else None
    return Outcome(incoming, work.seal(), answer)


def _is_in_group(update: Update) -> bool:
    return bool(update.effective_chat and update.effective_chat.id < 0)


def _messages(letter: object) -> int:
    """The new ones: edits replace each other, so they never pile up."""
    if isinstance(letter, Note):
        return 0 if letter.replaces else len(split(letter.html))
    return isinstance(letter, News | Enclosure) or getattr(letter, "fresh", False)
