"""Polling a server that holds a repeated poll, and cuts it to one update."""

import asyncio

import pytest

from tgbot.client import HELD_SECONDS, Client
from tgbot.fake_telegram import polling
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.updates.polling import poll


class Enough(Exception):
    pass


class Marks:
    """Notes how many updates were in hand each time that the watermark moved."""

    heard = 0

    def __init__(self, rests):
        self.handled, self.moves, self._rests = 0, [], iter(rests)

    async def catch_up(self, now, batch):
        self.handled += len(batch)

    def advance(self, fetched, now):
        self.moves.append(self.handled)
        if (rest := next(self._rests, None)) is None:
            raise Enough
        return rest


def run(telegram, marks, is_repeat=False):
    async def fetch():
        async with Client(telegram.token, telegram.url) as bot:
            if is_repeat:  # as the process before this one did
                await bot.raw_updates(None, 100, 0, [])
            await poll(bot, lambda: 0, marks)

    with pytest.raises(Enough):
        asyncio.run(fetch())


def test_no_step_may_close_on_a_poll_that_was_cut_to_one_update(monkeypatch):
    monkeypatch.setattr(polling, "REPEAT_CUT", 60)
    with FakeTelegram() as telegram:
        ana, marks = telegram.user("Ana"), Marks([])
        for text in "abc":
            ana.say(ana.private, text)
        run(telegram, marks, is_repeat=True)
    assert marks.moves == [3]


def test_a_poll_outlasts_the_deadline_and_is_never_shorter_than_telegram_makes_it(monkeypatch):
    monkeypatch.setattr(polling, "LONGEST_POLL", 0)  # only what is asked for matters
    monkeypatch.setattr(polling, "REPEAT_HELD", 0)
    monkeypatch.setattr("tgbot.updates.polling.HELD_SECONDS", held := 20 * HELD_SECONDS)
    with FakeTelegram() as telegram:
        ana = telegram.user("Ana")
        for text in "ab":
            ana.say(ana.private, text)
        run(telegram, Marks([1.2, 0, 0]))
        waits = [call.params["timeout"] for call in telegram.calls if call.method == "getUpdates"]
    assert waits == [0, 2, 0, held]
