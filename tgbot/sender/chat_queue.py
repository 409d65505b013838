"""The chats that wait for the sender: the most urgent first, then the longest waiting."""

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
        self._heap: list[Ticket] = []  # it may also hold tickets that have been replaced
        self._numbers = itertools.count()
        self._joined = asyncio.Event()

    def __bool__(self) -> bool:
        return bool(self._tickets)

    def join(self, chat: int, priority: Priority, number: int | None = None) -> None:
        """A chat that is in the queue already keeps the better place."""
        ticket = Ticket(priority, next(self._numbers) if number is None else number, chat)
        if chat not in self._tickets or ticket < self._tickets[chat]:
            self._tickets[chat] = ticket
            heapq.heappush(self._heap, ticket)
            self._joined.set()

    async def next(self) -> Ticket:
        while True:
            while self._heap:
                ticket = heapq.heappop(self._heap)
                if self._tickets.get(ticket.chat) is ticket:
                    return self._tickets.pop(ticket.chat)
            self._joined.clear()
            await self._joined.wait()
