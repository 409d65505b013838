"""One update through its handler, up to the commit. A flood or a fault gets a refusal instead."""

import logging
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from redis import Redis, RedisError
from telegram import Update

from core.engine.events import Refused
from core.store import pause_on_error, prefetch
from core.store.connection import Transaction
from core.store.inbox import Received
from core.store.unit_of_work import Work
from core.table.outgoing.types import News, Note
from tgbot.handlers import fingerprints, router
from tgbot.handlers.context import Acknowledgement, Surroundings
from tgbot.updates.lookups import Postponed
from tgbot.updates.rate_limit import Allowance, Flooded, Kind, kind_of

log = logging.getLogger(__name__)


@dataclass
class Case:
    received: Received
    update: Update
    subjects: set[Hashable]  # its chat, its sender and, once it has been tried, its games


@dataclass
class Outcome:
    case: Case
    transaction: Transaction
    answer: Acknowledgement | None


class Clerk:
    def __init__(self, redis: Redis, around: Surroundings, allowance: Allowance | None) -> None:
        self._redis = redis
        self._around = around
        self._allowance = allowance

    def prepare(self, case: Case, held: set[Hashable]) -> Outcome | None:
        """None if it has to wait, for Telegram or behind an update about something `held`."""
        user, received = case.update.effective_user, case.received
        ahead = prefetch.for_an_update(self._redis, received.id, user.id) if user else None
        work = Work(self._redis, received.at, ahead)
        try:
            return _once(case, work, partial(self._handle, case, held))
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
            refused, is_told = Refused("fault"), not _is_in_group(case.update)
        is_told = is_told or case.update.callback_query is not None
        refuse = partial(self._refuse, case, refused if is_told else None)
        return _once(case, Work(self._redis, received.at), refuse)

    def _handle(self, case: Case, held: set[Hashable], work: Work) -> Acknowledgement:
        edited = case.update.edited_message
        is_an_act = edited is None or fingerprints.has_changed(work, edited)
        if self._allowance and is_an_act and (kind := kind_of(case.update)):
            self._spend(case, kind)
        try:
            answer = router.handle(work, self._around, case.update)
        finally:
            case.subjects.update(work.game_ids)
        if case.subjects & held:
            raise Postponed
        if any(_is_group_reply(chat, letter) for chat, letter in work.mail):
            self._spend(case, "replies")
        return answer

    def _spend(self, case: Case, kind: Kind) -> None:
        sender, received = case.update.effective_sender, case.received
        # A change of the bot's rights must be recorded, however often it comes.
        if self._allowance and sender and not case.update.my_chat_member:
            self._allowance.spend(sender.id, kind, received.id, received.at)

    def _refuse(self, case: Case, refused: Refused | None, work: Work) -> Acknowledgement | None:
        if (visit := router.visit_of(work, self._around, case.update)) is None:
            return None
        with suppress(Exception):  # the same fault must not keep the update in the inbox
            router.turn_away(visit, case.update, refused)
        return visit.acknowledgement


def _once(case: Case, work: Work, action: Callable[[Work], Acknowledgement | None]) -> Outcome:
    is_new = work.settle(case.received.id)
    answer = action(work) if is_new else None
    return Outcome(case, work.seal(), answer)


def _is_in_group(update: Update) -> bool:
    return bool(update.effective_chat and update.effective_chat.id < 0)


def _is_group_reply(chat: int, letter: object) -> bool:
    """Any new message: edits replace each other, so they never pile up."""
    if isinstance(letter, Note):
        return chat < 0 and not letter.replaces
    return chat < 0 and (isinstance(letter, News) or getattr(letter, "fresh", False))
