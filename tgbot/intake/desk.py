"""Handling the inbox: one transaction for each update, in order within a chat, a person or a game.

Handlers and their Redis calls run on the event loop. They take a millisecond or two, and handing
them to a thread takes longer than that once the loop is busy.
"""

import asyncio
import logging
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from redis import Redis, RedisError
from telegram import Bot, Update

from core.engine.events import Refused
from core.store import inbox, quarantine
from core.store.inbox import Received
from core.store.work import Work, transact
from core.table.letters import Note
from tgbot.handlers import router
from tgbot.handlers.visit import Acknowledgement, Surroundings
from tgbot.intake.allowance import Allowance, Flooded, Kind, kind_of
from tgbot.intake.answers import Answers
from tgbot.intake.errands import Errands, Postponed

log = logging.getLogger(__name__)


@dataclass
class _Case:
    received: Received
    update: Update
    subjects: set[Hashable]  # its chat, its sender and, once it has been tried, its games
    work: Work | None = None  # of its last try


class Desk:
    def __init__(
        self, bot: Bot, redis: Redis, clock: Callable[[], float], allowance: Allowance | None
    ) -> None:
        self._bot = bot
        self._redis = redis
        self._allowance = allowance
        self._answers = Answers(redis, clock)
        self._returned = asyncio.Event()
        self._errands = Errands(bot, self._returned.set)
        self._around = Surroundings(bot.bot, self._errands.membership, self._errands.download)
        self._postponed: dict[int, _Case] = {}
        self._busy = asyncio.Lock()
        self.on_arrival: Callable[[int], None] = lambda _: None

    @property
    def oldest_postponed(self) -> float | None:
        return min((case.received.at for case in self._postponed.values()), default=None)

    async def resume_postponed(self) -> None:
        while await self._returned.wait():
            self._returned.clear()
            await self.handle_inbox()

    async def handle_inbox(self) -> None:
        """Handle or postpone all that is in the inbox now."""
        async with self._busy:
            postponed: dict[int, _Case] = {}
            held: set[Hashable] = set()
            for update_id in inbox.waiting(self._redis):
                case = self._postponed.get(update_id) or self._open(update_id)
                if case and not self._settle(case, held):
                    postponed[update_id] = case
                    held |= case.subjects
                await asyncio.sleep(0)
            self._postponed = postponed
            self._errands.keep_only(held)

    def _open(self, update_id: int) -> _Case | None:
        self.on_arrival(update_id)
        if (received := inbox.read(self._redis, update_id)) is None:
            return None
        try:
            update = Update.de_json(received.update, self._bot)
            parties = (update.effective_chat, update.effective_sender)
        except Exception:
            log.exception("An update could not be read, and changed nothing")
            transact(self._redis, received.at, lambda _: None, update=update_id)
            return None
        return _Case(received, update, {party.id for party in parties if party})

    def _settle(self, case: _Case, held: set[Hashable]) -> bool:
        """False if it has to wait, for Telegram or behind an update that does."""
        if case.received.id in self._postponed and case.subjects & held:
            return False
        run = partial(transact, self._redis, case.received.at, update=case.received.id)
        try:
            answer = run(partial(self._handle, case, held))
        except Postponed:
            return False
        except Flooded as flooded:
            # A message is told once, and for how long: a reply to each would be a flood of ours.
            is_told = flooded.is_first or case.update.callback_query is not None
            answer = run(partial(self._refuse, case, flooded.refusal if is_told else None))
        except RedisError:
            raise
        except Exception:
            log.exception("An update could not be handled, and changed nothing")
            if case.work:
                quarantine.hold_games(case.work)
            is_told = bool(case.update.callback_query) or not _is_in_group(case.update)
            answer = run(partial(self._refuse, case, Refused("fault") if is_told else None))
        if answer:
            self._answers.send(case.update, answer)
        return True

    def _handle(self, case: _Case, held: set[Hashable], work: Work) -> Acknowledgement:
        case.work = work
        if self._allowance and (kind := kind_of(case.update)):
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

    def _spend(self, case: _Case, kind: Kind) -> None:
        sender, received = case.update.effective_sender, case.received
        # A change of the bot's rights must be recorded, however often it comes.
        if self._allowance and sender and not case.update.my_chat_member:
            self._allowance.spend(sender.id, kind, received.id, received.at)

    def _refuse(self, case: _Case, refused: Refused | None, work: Work) -> Acknowledgement | None:
        if refused is None or (visit := router.visit_of(work, self._around, case.update)) is None:
            return None
        with suppress(Exception):  # the same fault must not keep the update in the inbox
            visit.refuse(refused)
        return visit.acknowledgement


def _is_in_group(update: Update) -> bool:
    return bool(update.effective_chat and update.effective_chat.id < 0)


def _is_group_reply(chat: int, letter: object) -> bool:
    return chat < 0 and isinstance(letter, Note) and not letter.replaces
