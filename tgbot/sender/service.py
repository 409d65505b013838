"""The sender. A chat's letters are read and put into words only when its turn is about to come."""

import asyncio
import heapq
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from redis import Redis, RedisError
from telegram import Bot
from telegram.error import ChatMigrated, InvalidToken

from core.engine.events import Event
from core.store import books, chat_migration, line_messages, lines, outbox, unit_of_work
from core.store.formats import StoredDataError
from core.table import talk
from core.table.outgoing.priority import Priority
from core.table.outgoing.types import Letter, News, Recap, Relay
from tgbot.sender import refusals
from tgbot.sender.api import ChatApi
from tgbot.sender.attempt import Attempt, Shut
from tgbot.sender.batching import Batch, first_text, next_batch
from tgbot.sender.chat_queue import ChatQueue, Ticket
from tgbot.sender.delivery import Delivery, Reader
from tgbot.sender.pacing import ChatPace, Gate, Limits, Paces
from tgbot.sender.unreachable_chats import SHUT_FOR_AT_MOST, UnreachableChats

log = logging.getLogger(__name__)

_AFTER_A_FAULT = 60
_BUSY_LISTENING = 0.05


def _history(store: unit_of_work.UnitOfWork, recap: Recap) -> list[Event]:
    journal = unit_of_work.journal(store.redis, recap.heading.game)
    events = [event for event in journal if event.kind != "said"]
    loaded = store.table(recap.heading.game) if recap.takes_over else None
    said = talk.told_to(recap.view.name, lines.read(store.redis, loaded) if loaded else [])
    return list(heapq.merge(events, said, key=lambda event: event.at))


class Sender:
    """For as long as the lease is held."""

    def __init__(self, bot: Bot, redis: Redis, clock: Callable[[], float], limits: Limits) -> None:
        self._bot = bot
        self._redis = redis
        self._clock = clock
        self._gate = Gate(limits)
        self._paces = Paces(limits)
        self._queue = ChatQueue()
        self._unreachable = UnreachableChats(redis, clock)
        self._serving: dict[int, Priority | None] = {}  # the priority of what has come meanwhile
        self._resting: dict[int, asyncio.TimerHandle] = {}

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._listen())
            tasks.create_task(self._wake_retries())
            while True:
                await self._gate.until_clear()
                ticket = await self._queue.next()
                if rest := self._resting.pop(ticket.chat, None):
                    rest.cancel()
                self._serving[ticket.chat] = None
                # A task each, so that a chat that does not answer holds up no other.
                tasks.create_task(self._serve(ticket))
                for _ in range(2):  # time for it to reach the gate
                    await asyncio.sleep(0)

    async def _listen(self) -> None:
        with outbox.wakeup(self._redis) as wakeup:
            wakeups: list[bytes] = []
            while True:
                if not (wakeups or self._queue):
                    for chat, priority in outbox.owed(self._redis):
                        if chat not in self._resting:
                            self._enqueue(chat, priority)
                wakeups = await asyncio.to_thread(wakeup.wait, 1)
                for chat, priority in outbox.announced(wakeups):
                    self._enqueue(chat, priority)
                if self._queue:  # waking for each letter would only slow the taps that cause them
                    await asyncio.sleep(_BUSY_LISTENING)

    async def _wake_retries(self) -> None:
        """Those that an earlier process set, and so have no timer in this one."""
        while True:
            outbox.wake_retries(self._redis, self._clock())
            await asyncio.sleep(1)

    def _enqueue(self, chat: int, priority: Priority) -> None:
        if chat not in self._serving:
            self._queue.join(chat, priority)
        elif (newer := self._serving[chat]) is None or priority < newer:
            self._serving[chat] = priority

    async def _serve(self, ticket: Ticket) -> None:
        try:
            await self._send_next(ticket)
        except (RedisError, InvalidToken):
            raise
        except Exception:
            log.exception("A chat could not be served; the others go on")
            self._unreachable.stall(ticket.chat)
            self._rest(ticket.chat, ticket.priority, _AFTER_A_FAULT)
        if (newer := self._serving.pop(ticket.chat)) is not None:
            self._queue.join(ticket.chat, newer)

    async def _send_next(self, ticket: Ticket) -> None:
        chat, pace = ticket.chat, self._paces.of(ticket.chat)
        stored, letters = outbox.peek(self._redis, chat)
        if not letters:
            if outbox.has_stuck(self._redis, chat):
                await self._deliver(ticket, Batch(0, [], Priority.ORDINARY, True), stored, pace)
            return
        if place := first_text(letters):
            outbox.put_first(self._redis, chat, stored[place])
            self._queue.join(chat, ticket.priority, ticket.number)
            return
        batch = next_batch(letters, chat < 0)
        # Letters that come meanwhile may supersede these, so they are read again after any wait.
        if batch.letters and (wait := pace.touch_up_wait() if batch.can_wait else pace.wait()):
            self._rest(chat, batch.priority, wait)
        elif batch.priority > ticket.priority:
            self._queue.join(chat, batch.priority, ticket.number)
        else:
            await self._deliver(ticket, batch, stored, pace)

    def _rest(self, chat: int, priority: Priority, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._resting[chat] = loop.call_later(seconds, self._enqueue, chat, priority)

    async def _deliver(
        self, ticket: Ticket, batch: Batch, stored: list[bytes], pace: ChatPace
    ) -> None:
        chat, unreachable = ticket.chat, self._unreachable
        reader = self._reader(chat, batch.letters)
        if outbox.put_missed_first(self._redis, chat, reader.slots):
            self._queue.join(chat, batch.priority, ticket.number)
            return
        stall = partial(unreachable.stall, chat)
        api = ChatApi(self._bot, chat, self._gate, pace, batch.priority, stall)
        delivery = Delivery(api, reader, self._bot.username)
        audience = partial(unreachable.audience, chat)
        attempt = Attempt(delivery, api, reader, audience, self._clock())
        try:
            await attempt.send(batch.letters)
        except ChatMigrated as moved:
            move = partial(chat_migration.move_group, old=chat, new=moved.new_chat_id)
            unit_of_work.transact(self._redis, self._clock(), move)
            return
        except Shut as shut:
            self._note_shut(chat, shut)
            assert attempt.missed
            self._wait_for_opening(chat, attempt.missed, delivery.receipt, len(stored))
            return
        # Before the letters are marked as sent, so that a crash between the two loses no time owed.
        if chat < 0 and outbox.MISSED in reader.slots and not attempt.missed:
            unreachable.reached_group(chat)
        (unreachable.stall if attempt.holds_a_prompt else unreachable.end_stall)(chat)
        if attempt.stuck:
            self._retry(chat, unreachable.next_wait(chat, attempt.stuck.at, is_shut=False))
        else:
            unreachable.reset_wait(chat)
        if outbox.mark_sent(self._redis, chat, stored[: batch.count], delivery.receipt):
            self._queue.join(chat, batch.priority, ticket.number)

    def _note_shut(self, chat: int, shut: Shut) -> None:
        """A group that mutes the bot holds nothing up: its players are written to in private."""
        is_out = refusals.is_out_of_chat(shut.refusal)
        if chat > 0 and not is_out:
            self._unreachable.stall(chat)
            return
        self._unreachable.end_stall(chat)
        if chat < 0 and is_out:
            self._unreachable.left_group(chat)

    def _wait_for_opening(
        self, chat: int, missed: outbox.SentMessage, receipt: outbox.Receipt, seen: int
    ) -> None:
        if self._clock() - missed.at > SHUT_FOR_AT_MOST:
            log.warning("A chat has taken no message for months: its own are dropped")
            outbox.abandon(self._redis, chat)
            self._unreachable.end_stall(chat)
            self._unreachable.reset_wait(chat)
        else:
            self._retry(chat, self._unreachable.next_wait(chat, missed.at, is_shut=True))
            outbox.leave_waiting(self._redis, chat, seen, receipt)

    def _retry(self, chat: int, seconds: float) -> None:
        outbox.plan_retry(self._redis, chat, self._clock() + seconds)
        self._rest(chat, Priority.ORDINARY, seconds)

    def _reader(self, chat: int, letters: list[Letter]) -> Reader:
        store = unit_of_work.UnitOfWork(self._redis, self._clock())
        slots = outbox.slots(self._redis, chat)
        letters = letters or (slots[outbox.STUCK].letters if outbox.STUCK in slots else [])
        for heading in filter(None, (getattr(letter, "heading", None) for letter in letters)):
            with suppress(StoredDataError):  # that letter then fails alone, and is kept
                books.load(self._redis, heading)
        recaps = [letter for letter in letters if isinstance(letter, Recap)]
        reviewed = {e.heading.game for e in letters if isinstance(e, News) and e.review}
        journals = {game: unit_of_work.journal(store.redis, game) for game in reviewed}
        edited = [(e.heading.game, e.line) for e in letters if isinstance(e, Relay) and e.is_edit]
        return Reader(
            person=store.person(chat) if chat > 0 else None,
            games=store.game_ids_of(chat) if chat > 0 else [],
            slots=slots,
            journals=journals | {recap.heading.game: _history(store, recap) for recap in recaps},
            shown={
                (g, n): line_messages.messages_of(self._redis, g, chat, n or 0) for g, n in edited
            },
        )
