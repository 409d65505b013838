"""Toasts and reactions: sent once the commit is made, and never behind the outbox."""

import asyncio
import logging
from collections.abc import Callable

from redis import Redis, RedisError
from telegram import Update
from telegram.error import BadRequest, TelegramError

from core.store.unit_of_work import transact
from core.table.outgoing.types import Note
from tgbot.handlers.context import Acknowledgement

log = logging.getLogger(__name__)

WAIT_FOR_REDIS = 1


class Answers:
    def __init__(self, redis: Redis, clock: Callable[[], float]) -> None:
        self._redis = redis
        self._clock = clock
        self._under_way: set[asyncio.Task[None]] = set()

    def send(self, update: Update, answer: Acknowledgement) -> None:
        task = asyncio.create_task(self._send(update, answer))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def _send(self, update: Update, answer: Acknowledgement) -> None:
        try:
            if query := update.callback_query:
                await query.answer(answer.toast or None, show_alert=answer.alert or None)
            elif answer.reaction and update.message:
                await update.message.set_reaction(answer.reaction)
        except TelegramError as error:
            if answer.otherwise and update.message:
                await self._say_instead(update.message.chat_id, answer.otherwise)
            elif query and not isinstance(error, BadRequest):  # that one is a tap too old to answer
                log.warning("A tap could not be answered: %s", error)

    async def _say_instead(self, chat: int, note: Note) -> None:
        while True:
            try:
                return transact(self._redis, self._clock(), lambda work: work.send(chat, note))
            except RedisError:
                await asyncio.sleep(WAIT_FOR_REDIS)
