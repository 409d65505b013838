"""A sign that Telegram does not take is replaced by words."""

import asyncio
import time
from datetime import UTC, datetime

from telegram import Chat, Message, Update

from core.store import outbox
from core.store.connection import connect
from core.table.outgoing.types import Note
from tgbot.client import Client
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.handlers.context import NOTED, Acknowledgement
from tgbot.runtime.redis_server import OwnRedis
from tgbot.updates import answers

CHAT = 7  # unknown to Telegram, which refuses the reaction


def test_the_words_wait_for_a_redis_that_takes_no_writes(tmp_path, monkeypatch):
    monkeypatch.setattr(answers, "WAIT_FOR_REDIS", 0.01)
    note = Note(html="Vote enregistré")

    async def until(condition):
        while not condition():
            await asyncio.sleep(0.01)

    async def answer(telegram, redis):
        async with Client(telegram.token, telegram.url) as bot, asyncio.timeout(30):
            message = Message(1, datetime.now(UTC), Chat(CHAT, "private"))
            message.set_bot(bot)
            redis.config_set("maxmemory", 1)
            sender = answers.Answers(redis, time.time)
            sender.send(Update(1, message), Acknowledgement(reaction=NOTED, otherwise=note))
            await until(lambda: "errorstat_OOM" in redis.info("errorstats"))
            assert outbox.waiting_chats(redis) == []
            redis.config_set("maxmemory", 0)
            await until(lambda: outbox.waiting_chats(redis))

    with FakeTelegram() as telegram, OwnRedis(tmp_path) as server, connect(server.url) as redis:
        asyncio.run(answer(telegram, redis))
        assert outbox.read(redis, CHAT).letters == [note]
