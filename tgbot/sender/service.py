"""The sender. A chat's letters are read and put into words only when its turn is about to come.

Its calls to Redis are made in threads of its own, since the event loop also answers taps.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple, ParamSpec, TypeVar

from redis import Redis, RedisError
from telegram import Bot
from telegram.error import ChatMigrated, InvalidToken

from core.store import chat_migration, outbox, unit_of_work
from core.table.outgoing.priority import Priority
from tgbot.sender import reading, refusals
from tgbot.sender.api import ChatApi
from tgbot.sender.attempt import Attempt, Shut
from tgbot.sender.chat_queue import ChatQueue, Ticket
from tgbot.sender.delivery import Delivery
from tgbot.sender.pacing import ChatPace, Gate, Limits, Paces
from tgbot.sender.reading import Turn
from tgbot.sender.unreachable_chats import SHUT_FOR_AT_MOST, UnreachableChats

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

READ_AHEAD = 4  # chats at once, so that the next message is ready when its turn comes
_THREADS = 2 * READ_AHEAD + 2  # those reads, as many writes, and the two listeners
_AFTER_A_FAULT = 60
_BUSY_LISTENING = 0.05


class _Rest(NamedTuple):
    timer: asyncio.TimerHandle
    priority: Priority
    gathers_talk: bool  # further lines do not end it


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
        self._resting: dict[int, _Rest] = {}
        self._reads = asyncio.Semaphore(READ_AHEAD)
        self._threads = ThreadPoolExecutor(_THREADS, "sender")

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._listen())
                tasks.create_task(self._wake_retries())
                while True:
                    await self._reads.acquire()
                    await self._gate.until_short()
                    ticket = await self._queue.next()
                    self._serving[ticket.chat] = None
                    # A task each, so that a chat that does not answer holds up no other.
                    tasks.create_task(self._serve(ticket))
        finally:
            await asyncio.to_thread(self._threads.shutdown)

    async def _in_thread(self, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """It runs even if the sender stops meanwhile: what was sent is then not sent again."""
        loop = asyncio.get_running_loop()
        running = loop.run_in_executor(self._threads, partial(call, *args, **kwargs))
        running.add_done_callback(asyncio.Future.exception)  # or one left unread would be logged
        await asyncio.wait([running])
        return running.result()

    async def _listen(self) -> None:
        with ExitStack() as stack:
            wakeup = await self._in_thread(stack.enter_context, outbox.wakeup(self._redis))
            wakeups: list[bytes] = []
            while True:
                if not (wakeups or self._queue):
                    for chat, priority in await self._in_thread(outbox.owed, self._redis):
                        if chat not in self._resting and chat not in self._serving:
                            self._queue.join(chat, priority)
                wakeups = await asyncio.to_thread(wakeup.wait, 1)
                for chat, priority in outbox.announced(wakeups):
                    self._enqueue(chat, priority)
                if self._queue:  # waking for each letter would only slow the taps that cause them
                    await asyncio.sleep(_BUSY_LISTENING)

    async def _wake_retries(self) -> None:
        """Those that an earlier process set, and so have no timer in this one."""
        while True:
            await self._in_thread(outbox.wake_retries, self._redis, self._clock())
            await asyncio.sleep(1)

    def _enqueue(self, chat: int, priority: Priority, number: int | None = None) -> None:
        if chat in self._serving:
            newer = self._serving[chat]
            self._serving[chat] = priority if newer is None else min(newer, priority)
        elif (rest := self._resting.get(chat)) is None:
            self._queue.join(chat, priority, number)
        elif not (rest.gathers_talk and priority == Priority.TALK):
            self._resting.pop(chat).timer.cancel()
            self._queue.join(chat, min(priority, rest.priority), number)

    def _rest(
        self, chat: int, priority: Priority, seconds: float, gathers_talk: bool = False
    ) -> None:
        def wake() -> None:
            del self._resting[chat]
            self._enqueue(chat, priority)

        if earlier := self._resting.get(chat):
            earlier.timer.cancel()
        timer = asyncio.get_running_loop().call_later(seconds, wake)
        self._resting[chat] = _Rest(timer, priority, gathers_talk)

    async def _serve(self, ticket: Ticket) -> None:
        chat, left = ticket.chat, None
        try:
            left = await self._send_next(ticket)
        except (RedisError, InvalidToken):
            raise
        except Exception:
            log.exception("A chat could not be served; the others go on")
            await self._in_thread(self._unreachable.stall, chat)
            self._rest(chat, ticket.priority, _AFTER_A_FAULT)
        if (newer := self._serving.pop(chat)) is not None:
            self._enqueue(chat, newer)
        if left is not None:
            self._enqueue(chat, left, ticket.number)

    async def _send_next(self, ticket: Ticket) -> Priority | None:
        """Return the priority of what is left, if it may go at once."""
        chat, pace = ticket.chat, self._paces.of(ticket.chat)
        try:
            read = partial(reading.turn_of, self._redis, self._clock())
            turn = await self._in_thread(read, chat, ticket.priority, pace)
        finally:
            self._reads.release()
        if turn is None:
            return None
        batch = turn.batch
        # Letters that come meanwhile may supersede these, so they are read again after any wait.
        if batch.wait:
            self._rest(chat, batch.priority, batch.wait, gathers_talk=True)
            return None
        if batch.priority > ticket.priority:
            return batch.priority
        batch.count_in(pace)
        return batch.then if await self._deliver(chat, turn, pace) else None

    async def _deliver(self, chat: int, turn: Turn, pace: ChatPace) -> bool:
        """True if more letters wait."""
        unreachable = self._unreachable

        async def stall() -> None:
            turn.is_stalled = True
            await self._in_thread(unreachable.stall, chat)

        api = ChatApi(self._bot, chat, self._gate, pace, stall)
        delivery = Delivery(api, turn.reader, self._bot.username)
        audience = partial(self._in_thread, unreachable.audience, chat)
        attempt = Attempt(delivery, api, turn.reader, audience, self._clock())
        try:
            await attempt.send(turn.batch.letters)
        except ChatMigrated as moved:
            move = partial(chat_migration.move_group, old=chat, new=moved.new_chat_id)
            await self._in_thread(unit_of_work.transact, self._redis, self._clock(), move)
            return False
        except Shut as shut:
            await self._in_thread(self._note_shut, chat, shut)
            assert attempt.missed
            await self._wait_for_opening(chat, attempt.missed, delivery.receipt, turn.seen)
            return False
        if attempt.stuck:
            await self._retry(chat, unreachable.next_wait(chat, attempt.stuck.at, is_shut=False))
        else:
            unreachable.reset_wait(chat)
        return await self._in_thread(self._mark_sent, chat, turn, attempt, delivery.receipt)

    def _mark_sent(self, chat: int, turn: Turn, attempt: Attempt, receipt: outbox.Receipt) -> bool:
        # Before the letters are marked as sent, so that a crash between the two loses no time owed.
        if chat < 0 and outbox.MISSED in turn.reader.slots and not attempt.missed:
            self._unreachable.reached_group(chat)
        if attempt.holds_a_prompt:
            self._unreachable.stall(chat)
        elif turn.is_stalled:
            self._unreachable.end_stall(chat)
        return outbox.mark_sent(self._redis, chat, turn.stored, receipt)

    def _note_shut(self, chat: int, shut: Shut) -> None:
        """A group that mutes the bot holds nothing up: its players are written to in private."""
        is_out = refusals.is_out_of_chat(shut.refusal)
        if chat > 0 and not is_out:
            self._unreachable.stall(chat)
            return
        self._unreachable.end_stall(chat)
        if chat < 0 and is_out:
            self._unreachable.left_group(chat)

    async def _wait_for_opening(
        self, chat: int, missed: outbox.SentMessage, receipt: outbox.Receipt, seen: int
    ) -> None:
        if self._clock() - missed.at > SHUT_FOR_AT_MOST:
            log.warning("A chat has taken no message for months: its own are dropped")
            await self._in_thread(outbox.abandon, self._redis, chat)
            await self._in_thread(self._unreachable.end_stall, chat)
            self._unreachable.reset_wait(chat)
        else:
            await self._retry(chat, self._unreachable.next_wait(chat, missed.at, is_shut=True))
            await self._in_thread(outbox.leave_waiting, self._redis, chat, seen, receipt)

    async def _retry(self, chat: int, seconds: float) -> None:
        await self._in_thread(outbox.plan_retry, self._redis, chat, self._clock() + seconds)
        self._rest(chat, Priority.ORDINARY, seconds)
