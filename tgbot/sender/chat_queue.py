"""The chats that wait for the sender.

Verdicts, urgent letters and prompts go first, in that order. The other priorities take turns, so
that neither a thousand digests nor endless talk keeps the rest waiting.
"""

import asyncio
import heapq
import itertools
from typing import NamedTuple

from core.table.outgoing.priority import Priority


class Ticket(NamedTuple):
    priority: Priority
    number: int
    chat: int


class ChatQueue:
    def __init__(self) -> None:
        self._tickets: dict[int, Ticket] = {}
        # In the order in which they are tried. They may also hold tickets that have been replaced.
        self._heaps: dict[Priority, list[Ticket]] = {priority: [] for priority in Priority}
        self._numbers = itertools.count()
        self._joined = asyncio.Event()

    def __bool__(self) -> bool:
        return bool(self._tickets)

    def join(self, chat: int, priority: Priority, number: int | None = None) -> None:
        """A chat that is in the queue already keeps the better place."""
        ticket = Ticket(priority, next(self._numbers) if number is None else number, chat)
        if chat not in self._tickets or ticket < self._tickets[chat]:
            self._tickets[chat] = ticket
            heapq.heappush(self._heaps[priority], ticket)
            self._joined.set()

    async def next(self) -> Ticket:
        while not self._tickets:
            self._joined.clear()
            await self._joined.wait()
        while True:
            ticket = heapq.heappop(next(filter(None, self._heaps.values())))
            if self._tickets.get(ticket.chat) is ticket:
                if ticket.priority > Priority.PROMPT:
                    self._heaps[ticket.priority] = self._heaps.pop(ticket.priority)
                return self._tickets.pop(ticket.chat)
