"""The sender. A chat's letters are read and put into words only when its turn is about to come."""

import asyncio
import heapq
import logging
from collections.abc import Callable

from redis import Redis, RedisError
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken

from core.engine.events import Event
from core.store import lines, moves, outbox, routes, work
from core.table import talk
from core.table.letters import Letter, Recap, Relay
from core.table.urgency import Priority
from tgbot.sender.batching import Batch, next_batch
from tgbot.sender.courier import Courier
from tgbot.sender.delivery import Delivery, Reader
from tgbot.sender.line import Line, Ticket
from tgbot.sender.pacing import ChatPace, Gate, Limits, Paces

log = logging.getLogger(__name__)

_AFTER_A_FAULT = 60
_BUSY_LISTENING = 0.05


def _history(store: work.Work, recap: Recap) -> list[Event]:
    events = [
        event for event in work.journal(store.redis, recap.heading.game) if event.kind != "said"
    ]
    change = store.table(recap.heading.game) if recap.takes_over else None
    said = talk.told_to(recap.view.name, lines.read(store.redis, change) if change else [])
    return list(heapq.merge(events, said, key=lambda event: event.at))


class Sender:
    """For one tenure of the lease."""

    def __init__(self, bot: Bot, redis: Redis, clock: Callable[[], float], limits: Limits) -> None:
        self._bot = bot
        self._redis = redis
        self._clock = clock
        self._gate = Gate(limits)
        self._paces = Paces(limits)
        self._line = Line()
        self._serving: dict[int, Priority | None] = {}  # with what has rung for each meanwhile
        self._resting: dict[int, asyncio.TimerHandle] = {}

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._listen())
            while True:
                await self._gate.is_clear()
                ticket = await self._line.next()
                if rest := self._resting.pop(ticket.chat, None):
                    rest.cancel()
                self._serving[ticket.chat] = None
                # A task each, so that a chat that does not answer holds up no other.
                tasks.create_task(self._serve(ticket))
                for _ in range(2):  # time for it to reach the gate
                    await asyncio.sleep(0)

    async def _listen(self) -> None:
        with outbox.bell(self._redis) as bell:
            rings: list[bytes] = []
            while True:
                if not (rings or self._line):
                    for chat, priority in outbox.owed(self._redis):
                        if chat not in self._resting:
                            self._call(chat, priority)
                rings = await asyncio.to_thread(bell.wait, 1)
                for chat, priority in outbox.rung(rings):
                    self._call(chat, priority)
                if self._line:  # waking for each ring would only slow the taps that cause them
                    await asyncio.sleep(_BUSY_LISTENING)

    def _call(self, chat: int, priority: Priority) -> None:
        if chat not in self._serving:
            self._line.join(chat, priority)
        elif (rung := self._serving[chat]) is None or priority < rung:
            self._serving[chat] = priority

    async def _serve(self, ticket: Ticket) -> None:
        try:
            await self._send_next(ticket)
        except (RedisError, InvalidToken):
            raise
        except Exception:
            log.exception("A chat could not be served; the others go on")
            self._rest(ticket.chat, ticket.priority, _AFTER_A_FAULT)
        if (rung := self._serving.pop(ticket.chat)) is not None:
            self._line.join(ticket.chat, rung)

    async def _send_next(self, ticket: Ticket) -> None:
        chat, pace = ticket.chat, self._paces.of(ticket.chat)
        stored, letters = outbox.peek(self._redis, chat)
        if not letters:
            return
        batch = next_batch(letters, chat < 0)
        # Letters that come meanwhile may supersede these, so they are read again after any wait.
        if batch.letters and (wait := pace.touch_up_wait() if batch.can_wait else pace.wait()):
            self._rest(chat, batch.priority, wait)
        elif batch.priority > ticket.priority:
            self._line.join(chat, batch.priority, ticket.number)
        elif receipt := await self._deliver(chat, batch, pace):
            has_more = outbox.settle(self._redis, chat, stored[: batch.count], receipt)
            if has_more:
                self._line.join(chat, batch.priority, ticket.number)

    def _rest(self, chat: int, priority: Priority, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._resting[chat] = loop.call_later(seconds, self._call, chat, priority)

    async def _deliver(self, chat: int, batch: Batch, pace: ChatPace) -> outbox.Receipt | None:
        """None if the letters have gone to another chat."""
        courier = Courier(self._bot, chat, self._gate, pace, batch.priority)
        delivery = None
        try:
            delivery = Delivery(courier, self._reader(chat, batch.letters), self._bot.username)
            await delivery.deliver(batch.letters)
        except ChatMigrated as moved:
            self._follow(chat, moved.new_chat_id)
            return None
        except Forbidden:
            pass  # Not logged: who is written to at night is a secret. /moi gives it all again.
        except BadRequest as error:
            log.warning("Telegram refused a message, which is dropped: %s", error.message)
        except (RedisError, InvalidToken):
            raise
        except Exception:
            log.exception("A letter could not be written, and is dropped")
        return delivery.receipt if delivery else outbox.Receipt()

    def _reader(self, chat: int, letters: list[Letter]) -> Reader:
        store = work.Work(self._redis, self._clock())
        recaps = [letter for letter in letters if isinstance(letter, Recap)]
        edited = [(e.heading.game, e.line) for e in letters if isinstance(e, Relay) and e.is_edit]
        return Reader(
            person=store.person(chat) if chat > 0 else None,
            games=store.game_ids_of(chat) if chat > 0 else [],
            slots=outbox.slots(self._redis, chat),
            journals={recap.heading.game: _history(store, recap) for recap in recaps},
            shown={(g, n): routes.messages_of(self._redis, g, chat, n or 0) for g, n in edited},
        )

    def _follow(self, old: int, new: int) -> None:
        work.transact(self._redis, self._clock(), lambda unit: moves.move_group(unit, old, new))
