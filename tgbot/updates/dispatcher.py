"""Handling updates: one transaction for each update, in order within a chat, a person or a game.

Handlers and their Redis calls run on the event loop. They take a millisecond or two, and handing
them to a thread takes longer than that once the loop is busy. Unrelated updates share one read and
one write, since a round trip to Redis may take longer than a handler.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import islice

from redis import Redis
from telegram import Bot, Update

from core.store import inbox
from core.store.connection import commit_together
from core.store.inbox import Received
from core.store.unit_of_work import transact
from tgbot.handlers.context import Services
from tgbot.updates import redaction
from tgbot.updates.answers import Answers
from tgbot.updates.lookups import Lookups
from tgbot.updates.processor import Incoming, Outcome, Processor
from tgbot.updates.rate_limit import RateLimit

log = logging.getLogger(__name__)

UPDATES_PER_WRITE = 20


class Dispatcher:
    def __init__(
        self, bot: Bot, redis: Redis, clock: Callable[[], float], rate_limit: RateLimit | None
    ) -> None:
        self._bot = bot
        self._redis = redis
        self._answers = Answers(redis, clock)
        self._returned = asyncio.Event()
        self._lookups = Lookups(bot, self._returned.set)
        ask = self._lookups
        services = Services(bot.bot, ask.membership, ask.download, ask.in_thread)
        self._processor = Processor(redis, services, rate_limit)
        self._postponed: dict[int, Incoming] = {}
        self._busy = asyncio.Lock()
        self.on_arrival: Callable[[int], None] = lambda _: None

    @property
    def oldest_postponed(self) -> float | None:
        return min((incoming.received.at for incoming in self._postponed.values()), default=None)

    async def resume_postponed(self) -> None:
        while await self._returned.wait():
            self._returned.clear()
            await self.handle()

    async def handle(self, fetched: Sequence[Received] = ()) -> None:
        """Handle the inbox, then these. Those that have to wait are in the inbox on return."""
        async with self._busy:
            postponed: dict[int, Incoming] = {}
            held: set[Hashable] = set()
            queue: deque[Incoming] = deque()
            pending = filter(None, self._pending(fetched))
            while True:
                queue.extend(islice(pending, UPDATES_PER_WRITE - len(queue)))
                if not queue:
                    break
                outcomes = await self._prepare(queue, postponed, held)
                queue.extendleft(reversed(self._commit(outcomes)))
                for _ in range(3):  # time for the answers to leave
                    await asyncio.sleep(0)
            waiting = (each for each in fetched if each.id in postponed)
            inbox.accept(self._redis, [redaction.to_store(self._redis, each) for each in waiting])
            self._postponed = postponed
            # An update that waits for a file does not hold its chat, but may have asked about it.
            chats = (each.update.effective_chat for each in postponed.values())
            self._lookups.keep_only(held | {chat.id for chat in chats if chat})

    def _pending(self, fetched: Sequence[Received]) -> Iterator[Incoming | None]:
        waiting = inbox.waiting(self._redis)
        for update_id in waiting:
            self.on_arrival(update_id)
            yield self._postponed.get(update_id) or self._parse(inbox.read(self._redis, update_id))
        yield from (self._parse(each) for each in fetched if each.id not in waiting)

    def _parse(self, received: Received | None) -> Incoming | None:
        if received is None:
            return None
        try:
            update = Update.de_json(received.update, self._bot)
            parties = (update.effective_chat, update.effective_sender)
        except Exception:
            log.exception("An update could not be read, and changed nothing")
            transact(self._redis, received.at, lambda _: None, update=received.id)
            return None
        return Incoming(received, update, {party.id for party in parties if party})

    async def _prepare(
        self, queue: deque[Incoming], postponed: dict[int, Incoming], held: set[Hashable]
    ) -> list[Outcome]:
        """Take from the queue up to the first update that must see what an earlier one wrote."""
        outcomes: list[Outcome] = []
        unsaved: set[Hashable] = set()
        together: list[Incoming] = []
        while queue and not (incoming := queue[0]).subjects & unsaved:
            outcome = None
            if not (incoming.received.id in self._postponed and incoming.subjects & held):
                if incoming not in together:
                    together = list(_unrelated(queue))
                    ahead = self._processor.read_ahead(together)  # which serves until the commit
                outcome = self._processor.prepare(incoming, held, ahead)
            if incoming.subjects & unsaved:  # its games were not known before
                break
            queue.popleft()
            if outcome:
                outcomes.append(outcome)
                unsaved |= incoming.subjects
            else:
                postponed[incoming.received.id] = incoming
                held |= incoming.subjects
            if queue:
                await asyncio.sleep(0)
        return outcomes

    def _commit(self, outcomes: list[Outcome]) -> list[Incoming]:
        """Return the updates that met a rival, to be handled again."""
        saved = commit_together(self._redis, [outcome.transaction for outcome in outcomes])
        again = []
        for outcome, is_saved in zip(outcomes, saved, strict=True):
            if not is_saved:
                again.append(outcome.incoming)
            elif outcome.answer:
                self._answers.send(outcome.incoming.update, outcome.answer)
        return again


def _unrelated(updates: Iterable[Incoming]) -> Iterator[Incoming]:
    """Up to the first that is known to share a chat, a sender or a game with an earlier one."""
    subjects: set[Hashable] = set()
    for incoming in updates:
        if incoming.subjects & subjects:
            return
        subjects |= incoming.subjects
        yield incoming
