"""The bot cannot hear, cannot send, or has no worker: nobody loses a turn to it."""

import asyncio
import time

import httpx
import pytest
from telegram.error import InvalidToken, NetworkError

from core.store import deadlines, keys, stalled_chats, update_gaps
from tests.support.party import paris, texts
from tgbot import client
from tgbot.fake_telegram.calls import PlannedFault
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.fake_telegram.errors import ApiError, ProxyPage
from tgbot.updates import other_poller

PLAIN = "cavalier citoyen citoyen citoyen citoyen"
UNAUTHORIZED = ApiError(401, "Unauthorized")


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(client, "CONFIRMING_WAITS", (0, 0, 0))
    monkeypatch.setattr(other_poller, "SHORTEST_QUIET", 3600)


def greet(telegram):
    async def ask():
        bot = client.Client(telegram.token, telegram.url)
        try:
            await bot.initialize()
        finally:
            await bot.shutdown()

    asyncio.run(ask())


def test_a_token_is_refused_only_on_telegrams_own_repeated_word():
    with FakeTelegram() as telegram:
        for error, times in [
            *((ProxyPage(status), 1) for status in (200, 400, 401, 403, 404, 409)),
            (ApiError(404, "Not Found"), 1),
            (UNAUTHORIZED, 3),
        ]:
            telegram.plan("getMe", PlannedFault(error), times)
            with pytest.raises(NetworkError) as raised:
                greet(telegram)
            assert type(raised.value) in (NetworkError, client.ForeignAnswer)
        greet(telegram)
        telegram.plan("getMe", PlannedFault(UNAUTHORIZED), 4)
        with pytest.raises(InvalidToken):
            greet(telegram)


def test_a_running_bot_outlives_stray_refusals_and_records_their_cause(party, redis):
    game = party(PLAIN)
    game.expected_errors += ["404", "Unauthorized"]
    game.telegram.plan("getUpdates", PlannedFault(ProxyPage(404)))
    game.telegram.plan("sendMessage", PlannedFault(UNAUTHORIZED))
    game.host.tap(game.board, "Ben")
    assert "HTTP 404" in game.telegram.wait_for(lambda: update_gaps.cause(redis), 30)
    game.harness.wait_idle()
    assert "Ana vote pour Ben" in game.heard()
    game.telegram.wait_for(lambda: update_gaps.cause(redis) is None, 30)


def test_an_outage_asks_the_group_and_every_living_player_alike_to_check(party, harness, redis):
    game = party(PLAIN, "pace=express")
    game.go_to("night 1")
    harness.stop_bot()
    redis.hset(keys.WATERMARK, "real", time.time() - 60)
    harness.set_clock(paris(6, "04:30"))
    harness.start_bot()
    harness.wait_idle()
    assert "a pu se perdre" in game.heard()
    notices = [[text for text in texts(user.private) if "panne" in text] for user in game.users]
    assert len(notices[0]) == 1 and all(each == notices[0] for each in notices)
    harness.advance_to(paris(6, "11:50"))
    game.hunt(game["cavalier"], game["citoyen"])
    game.next_phase()
    assert not game.is_alive(game["citoyen"])


def as_a_rival(telegram, method, **parameters):
    url = f"{telegram.url}/bot{telegram.token}/{method}"
    return httpx.post(url, json=parameters, trust_env=False, verify=False, timeout=30)


@pytest.mark.parametrize("method", ["getUpdates", "setWebhook"])
def test_no_step_closes_while_another_program_takes_updates(
    party, harness, redis, monkeypatch, method
):
    game = party(PLAIN)
    game.expected_errors += ["Conflict", "Not Found", "retry after 1"]  # one setWebhook a second
    harness.advance_to(paris(5, "20:44"))
    dead_end = {"url": f"{game.telegram.url}/hook"} if method == "setWebhook" else {}
    while not update_gaps.cause(redis):
        as_a_rival(game.telegram, method, **dead_end)
    assert "Another program" in update_gaps.cause(redis)
    harness.advance_to(paris(5, "21:30"))
    assert (game.state.step, game.heard().count("a pu se perdre")) == ("election", 1)

    harness.stop_bot()
    assert deadlines.watermark(redis).diverted
    monkeypatch.setattr(other_poller, "SHORTEST_QUIET", 0)
    harness.start_bot()
    game.telegram.wait_for(lambda: not update_gaps.cause(redis), 30)
    game.vote([game.host], "Ben")
    assert game.heard().count("a pu se perdre") == 2
    assert game.state.schedule.ends["election"] == paris(6, "09:30")
    game.next_phase()
    assert game.state.leader == "Ben"


def test_a_hunt_waits_for_a_prompt_that_cannot_be_sent(party, harness, redis):
    game = party(PLAIN)
    game.expected_errors.append("403")
    wolf, prey = game["cavalier"], game["citoyen"]
    harness.advance_to(paris(5, "20:59"))
    is_refused = [True]
    game.telegram.set_fault_picker(
        lambda method: (
            PlannedFault(ProxyPage(403)) if is_refused and method == "sendMessage" else None
        )
    )
    harness.set_clock(paris(5, "21:00"))
    game.telegram.wait_for(lambda: wolf.id in stalled_chats.every(redis), 30)
    while (due := harness.next_event()) < paris(6, "22:00"):
        harness.set_clock(due)
        game.telegram.wait_for(lambda: harness.next_event() > harness.now, 30)
    assert (game.state.step, game.state.hunt_closed) == ("hunt", False)

    is_refused.clear()
    harness.wait_idle()
    assert (stalled_chats.count(redis), "je vous rends le temps perdu" in game.heard()) == (0, True)
    game.hunt(wolf, prey)
    game.next_phase()
    assert not game.is_alive(prey)


def without_workers(game, until):
    harness = game.harness
    harness.redis.hset(keys.CLAIMS, game.table.id, 2**40)
    harness.set_clock(until)
    game.telegram.wait_for(lambda: deadlines.watermark(harness.redis).heard == until, 30)
    harness.redis.hincrbyfloat(keys.WATERMARK, "overdue", -3600)
    harness.redis.hdel(keys.CLAIMS, game.table.id)
    harness.wait_idle()


def test_a_vote_whose_reminders_no_worker_sent_stays_open(party, harness):
    game = party(PLAIN)
    harness.advance_to(paris(5, "17:00"))
    without_workers(game, until=paris(6, "03:00"))
    assert "mercredi 6 janvier à 11h00" in game.heard()
    assert "Vote enregistré" in game.tap(game.host, "Ben", message=game.board)


def test_a_step_that_a_worker_opens_late_at_night_lasts_into_the_morning(party, harness):
    game = party(PLAIN)
    harness.advance_to(paris(5, "20:44"))
    without_workers(game, until=paris(6, "03:00"))
    assert game.state.step == "eve"
    assert game.state.schedule.ends["eve"] > paris(6, "08:00")
