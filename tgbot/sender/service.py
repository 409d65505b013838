"""The sender: one task for each chat that is owed letters, so that no chat waits for another."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from redis import Redis, RedisError
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken

from core.store import moves, outbox, work
from core.table.letters import Letter, Recap
from tgbot.sender.batching import Batch, next_batch
from tgbot.sender.courier import Courier
from tgbot.sender.delivery import Delivery, Reader
from tgbot.sender.pacing import ChatPace, Gate, Limits

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, bot: Bot, redis: Redis, clock: Callable[[], float], limits: Limits) -> None:
        self._bot = bot
        self._redis = redis
        self._clock = clock
        self._limits = limits
        self._gate = Gate(limits)
        self._paces: dict[int, ChatPace] = {}
        self._bells: dict[int, asyncio.Event] = {}

    async def run(self) -> None:
        self._bells.clear()
        async with asyncio.TaskGroup() as tasks:
            chats = await asyncio.to_thread(outbox.waiting_chats, self._redis)
            while True:
                for chat in chats:
                    if chat not in self._bells:
                        self._bells[chat] = asyncio.Event()
                        tasks.create_task(self._serve(chat))
                    self._bells[chat].set()
                chats = await asyncio.to_thread(outbox.await_bell, self._redis, 1)
                if not chats:
                    self._paces = {
                        chat: pace
                        for chat, pace in self._paces.items()
                        if chat in self._bells or not pace.is_idle()
                    }
                    chats = await asyncio.to_thread(outbox.waiting_chats, self._redis)

    async def _serve(self, chat: int) -> None:
        bell = self._bells[chat]
        pace = self._paces.setdefault(chat, ChatPace(self._limits, is_group=chat < 0))
        while True:
            bell.clear()
            stored = await asyncio.to_thread(outbox.peek, self._redis, chat)
            if not stored:
                if await asyncio.to_thread(outbox.retire, self._redis, chat) and not bell.is_set():
                    del self._bells[chat]
                    return
                continue
            batch = next_batch([outbox.LETTERS.load(letter) for letter in stored], chat < 0)
            # Letters that come meanwhile may supersede these, so look again after any wait.
            if batch.letters and (wait := pace.touch_up_wait() if batch.can_wait else pace.wait()):
                with suppress(TimeoutError):
                    await asyncio.wait_for(bell.wait(), wait)
            elif receipt := await self._deliver(chat, batch, pace):
                letters = stored[: batch.count]
                await asyncio.to_thread(outbox.settle, self._redis, chat, letters, receipt)

    async def _deliver(self, chat: int, batch: Batch, pace: ChatPace) -> outbox.Receipt | None:
        """None if the letters are still owed."""
        reader = await asyncio.to_thread(self._reader, chat, batch.letters)
        courier = Courier(self._bot, chat, self._gate, pace, batch.priority)
        delivery = Delivery(courier, reader, self._bot.username)
        try:
            await delivery.deliver(batch.letters)
        except ChatMigrated as moved:
            await asyncio.to_thread(self._follow, chat, moved.new_chat_id)
            return None
        except Forbidden:
            pass  # Not logged: who is written to at night is a secret. /moi gives it all again.
        except BadRequest as error:
            log.warning("Telegram refused a message, which is dropped: %s", error.message)
        except (RedisError, InvalidToken):
            raise
        except Exception:
            log.exception("A letter could not be written, and is dropped")
        return delivery.receipt

    def _reader(self, chat: int, letters: list[Letter]) -> Reader:
        store = work.Work(self._redis, self._clock())
        recalled = {letter.heading.game for letter in letters if isinstance(letter, Recap)}
        return Reader(
            person=store.person(chat) if chat > 0 else None,
            games=store.game_ids_of(chat) if chat > 0 else [],
            slots=outbox.slots(self._redis, chat),
            journals={game: work.journal(self._redis, game) for game in recalled},
        )

    def _follow(self, old: int, new: int) -> None:
        work.transact(self._redis, self._clock(), lambda unit: moves.move_group(unit, old, new))
