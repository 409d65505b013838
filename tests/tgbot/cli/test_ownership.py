"""A store belongs to one bot."""

import asyncio
import time

import pytest

from benchmarks import games
from core.store import keys, outbox, owner
from core.store.connection import connect
from tests.support.conseil_process import conseil, environment, started
from tests.support.fleet import eventually
from tests.support.party import texts
from tgbot import ownership
from tgbot.client import Client
from tgbot.fake_telegram import endpoint
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.redis_server import OwnRedis

OTHER_BOT = 42


@pytest.fixture
def place(tmp_path):
    with (
        OwnRedis(tmp_path / "data") as server,
        connect(server.url) as redis,
        FakeTelegram() as telegram,
    ):
        yield redis, telegram, environment(tmp_path, telegram, REDIS_URL=server.url)


def everything(redis):
    return {key: redis.dump(key) for key in redis.keys()}  # noqa: SIM118


def claim(telegram, redis):
    async def ask():
        async with Client(telegram.token, telegram.url) as bot:
            await ownership.claim(bot, redis)

    asyncio.run(ask())


def store_games(redis, telegram, count):
    villages = games.villages(telegram, count)
    games.store_all(redis, villages, [games.in_council(1, time.time())] * count)
    return villages


@pytest.mark.parametrize("command", ["run", "bot"])
def test_another_bot_is_refused_before_it_takes_or_writes_anything(place, tmp_path, command):
    redis, telegram, env = place
    owner.replace(redis, None, OTHER_BOT)
    (ana := telegram.user("Ana")).say(ana.private, "/start")
    before = everything(redis)
    result = conseil(tmp_path, command, env=env)
    assert (result.returncode, "belong to bot 42" in result.stderr) == (78, True)
    assert everything(redis) == before
    assert {call.method for call in telegram.calls} == {"getMe"}


def test_only_a_token_that_telegram_accepts_claims_a_store(place, tmp_path, monkeypatch):
    redis, telegram, env = place
    mistyped = env | {"TELEGRAM_BOT_TOKEN": telegram.token[1:]}
    assert conseil(tmp_path, "bot", env=mistyped).returncode == 78
    assert redis.keys() == []
    claim(telegram, redis)
    assert owner.read(redis) == telegram.bot_id

    monkeypatch.setattr(endpoint, "TOKEN", renewed := f"{telegram.bot_id}:renewed")
    (ana := telegram.user("Ana")).say(ana.private, "/start")
    with started(tmp_path, "bot", env=env | {"TELEGRAM_BOT_TOKEN": renewed}) as bot:
        eventually(lambda: texts(ana.private))
        redis.set(keys.OWNER, OTHER_BOT)
        assert bot.wait(60) == 78


def test_games_with_no_owner_go_to_the_bot_that_most_of_their_groups_know(place):
    redis, telegram, _ = place
    villages = store_games(redis, telegram, 3)
    for village in villages[1:]:
        village.group.bot_was_inside = False
    with pytest.raises(OperatorError, match="does not run"):
        claim(telegram, redis)
    assert owner.read(redis) is None
    villages[1].group.bot_was_inside = True
    claim(telegram, redis)
    assert owner.read(redis) == telegram.bot_id


def test_a_bot_that_sits_in_the_group_but_did_not_post_its_board_is_refused(place):
    redis, telegram, _ = place
    (village,) = store_games(redis, telegram, 1)
    village.group.pin(board := village.users[0].say(village.group, "Another's board"))
    slot = outbox.SLOTS.dump(outbox.SentMessage(messages=[board.id], pinned=True))
    redis.hset(keys.slots(village.group.id), "board", slot)
    with pytest.raises(OperatorError, match="does not run"):
        claim(telegram, redis)


def test_doctor_names_the_owner_and_one_command_changes_it(place, tmp_path):
    redis, telegram, env = place
    owner.replace(redis, None, OTHER_BOT)
    assert "belong to bot 42" in conseil(tmp_path, "doctor", env=env).stdout
    assert conseil(tmp_path, "adopt", env=env).returncode == 0
    assert owner.read(redis) == telegram.bot_id
