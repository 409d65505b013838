"""Fetching updates, handling them in order, and telling the workers how far that has got."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from redis import Redis, RedisError
from telegram import Bot, ChatMember, Update
from telegram.error import BadRequest, Conflict, InvalidToken, RetryAfter, TelegramError

from core.engine import commands
from core.engine.events import Refused
from core.store import deadlines, inbox, work
from core.table import play
from tgbot.handlers import router
from tgbot.handlers.visit import Acknowledgement, Surroundings
from tgbot.sender.courier import seconds_to_wait

log = logging.getLogger(__name__)

BATCH = 100
LONGEST_POLL = 2
SHORTEST_OUTAGE = LONGEST_POLL + 3  # real seconds without a pulse
_AT_ONCE = 0.3  # a poll answered this fast brought updates that were already waiting
_SHORT_SLEEP = 0.05
_LOOKUP_SECONDS = 3
_NOTED = "👌"


class Intake:
    def __init__(self, bot: Bot, redis: Redis, clock: Callable[[], float]) -> None:
        self._bot = bot
        self._redis = redis
        self._clock = clock
        self._offset: int | None = None
        self._answers: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        around = Surroundings(self._bot.bot, partial(self._membership, loop))
        pulse = await asyncio.to_thread(deadlines.pulse, self._redis)
        fetched_until = pulse.heard if pulse else self._clock()
        wait = 0
        while True:
            began, asked = self._clock(), time.monotonic()
            if (updates := await self._poll(wait)) is None:
                wait = 0
                continue
            now = self._clock()
            earliest = fetched_until if time.monotonic() - asked < _AT_ONCE else now
            await asyncio.to_thread(inbox.accept, self._redis, _stamped(updates, earliest, now))
            # No high-water mark: after a quiet week, Telegram's ids may start lower.
            self._offset = updates[-1].update_id + 1 if updates else None
            if pulse and time.time() - pulse.real > SHORTEST_OUTAGE:
                await asyncio.to_thread(self._make_up_for_outage, pulse.heard, now)
                pulse = None
            await self._handle_inbox(around)
            if len(updates) == BATCH:
                wait = 0
                continue
            fetched_until = now
            heard = began if updates else min(now, began + wait)
            deadline = await asyncio.to_thread(deadlines.beat, self._redis, heard)
            pulse = deadlines.Pulse(heard, time.time())
            wait = self._next_wait(deadline, heard)
            if not (wait or updates):
                await asyncio.sleep(_SHORT_SLEEP)

    def _next_wait(self, deadline: float | None, heard: float) -> int:
        """A long poll must come back in time for the pulse to pass the next deadline."""
        if deadline is None or deadline < heard - SHORTEST_OUTAGE:  # no worker is listening
            return LONGEST_POLL
        return max(0, min(LONGEST_POLL, int(deadline - self._clock())))

    async def _poll(self, wait: int) -> Sequence[Update] | None:
        try:
            return await self._bot.get_updates(
                self._offset, BATCH, wait, allowed_updates=router.UPDATE_KINDS
            )
        except InvalidToken:
            raise
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
        except Conflict as error:
            if "webhook" in error.message:
                await self._bot.delete_webhook()
            else:
                log.warning("Another program is fetching updates with this token: stop one of them")
                await asyncio.sleep(1)
        except TelegramError as error:
            log.warning("Telegram cannot be reached, and will be tried again: %s", error)
            await asyncio.sleep(1)
        return None

    def _make_up_for_outage(self, began: float, now: float) -> None:
        def give_back(game_id: str, unit: work.Work) -> None:
            if (change := unit.table(game_id)) and change.is_running:
                play.command(change, commands.Outage(began))

        for game_id in work.open_game_ids(self._redis):
            try:
                work.transact(self._redis, now, partial(give_back, game_id))
            except RedisError:
                raise
            except Exception:
                log.exception("Game %s could not be given its lost time", game_id)

    async def _handle_inbox(self, around: Surroundings) -> None:
        while waiting := await asyncio.to_thread(inbox.waiting, self._redis):
            for received in waiting:
                update = Update.de_json(received.update, self._bot)
                if answer := await asyncio.to_thread(self._handle, around, received, update):
                    task = asyncio.create_task(self._acknowledge(update, answer))
                    self._answers.add(task)
                    task.add_done_callback(self._answers.discard)

    def _handle(
        self, around: Surroundings, received: inbox.Received, update: Update
    ) -> Acknowledgement | None:
        def apologise(unit: work.Work) -> Acknowledgement | None:
            visit = router.visit_of(unit, around, update)
            if visit is None or not (visit.is_tap or visit.is_private):
                return None
            with suppress(Exception):  # the same fault must not keep the update in the inbox
                visit.refuse(Refused("fault"))
            return visit.acknowledgement

        run = partial(work.transact, self._redis, received.at, update=received.id)
        try:
            return run(lambda unit: router.handle(unit, around, update))
        except RedisError:
            raise
        except Exception:
            log.exception("An update could not be handled, and changed nothing")
            return run(apologise)

    async def _acknowledge(self, update: Update, answer: Acknowledgement) -> None:
        try:
            if query := update.callback_query:
                await query.answer(answer.toast or None, show_alert=answer.alert or None)
            elif answer.reaction and update.message:
                await update.message.set_reaction(_NOTED)
        except TelegramError as error:
            if answer.reaction and update.message:
                chat, note = update.message.chat_id, answer.reaction
                await asyncio.to_thread(
                    work.transact, self._redis, self._clock(), lambda unit: unit.send(chat, note)
                )
            elif not isinstance(error, BadRequest):  # that one is a tap too old to answer
                log.warning("A tap could not be answered: %s", error)

    def _membership(
        self, loop: asyncio.AbstractEventLoop, chat: int, user: int
    ) -> ChatMember | None:
        asking = asyncio.run_coroutine_threadsafe(self._bot.get_chat_member(chat, user), loop)
        try:
            return asking.result(_LOOKUP_SECONDS)
        except (TelegramError, TimeoutError):
            asking.cancel()
            return None


def _stamped(updates: Sequence[Update], earliest: float, now: float) -> list[inbox.Received]:
    """A tap has no date, so one that was waiting gets the benefit of the doubt."""
    stamped = []
    for update in updates:
        if update.message:
            earliest = max(earliest, update.message.date.timestamp())
        at = min(earliest, now)
        stamped.append(inbox.Received(id=update.update_id, at=at, update=update.to_dict()))
    return stamped
