import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from telegram.error import BadRequest, Conflict
from telegram.ext import Application, CommandHandler

from tests.tgbot.fake_telegram.client import Client
from tgbot.fake_telegram import polling
from tgbot.fake_telegram.control import FakeTelegram


def texts(updates):
    return [update.message.text for update in updates]


def start_poll(tg, bot, ana):
    """Return a long poll that is known to be waiting, since it has confirmed an update."""

    async def start():
        ana.say(ana.private, "Confirm me")
        offset = tg.last_update_id + 1
        poll = asyncio.create_task(bot.asynchronous.get_updates(offset=offset, timeout=30))
        await asyncio.to_thread(tg.wait_for, lambda: tg.pending_updates == 0)
        return poll

    return bot.run(start())


def outcome(bot, poll):
    return bot.run(asyncio.wait_for(poll, 10))


def test_updates_repeat_until_a_higher_offset_confirms_them(tg, bot, ana):
    for text in "abcd":
        ana.say(ana.private, text)
    first = bot.get_updates(limit=2)
    assert texts(first) == texts(bot.get_updates(offset=1, limit=2)) == ["a", "b"]
    assert texts(bot.get_updates(offset=first[0].update_id + 1)) == ["b", "c", "d"]
    assert texts(bot.get_updates(offset=tg.last_update_id + 1000)) == ["b", "c", "d"]
    assert texts(bot.get_updates(offset=-1)) == ["d"]
    assert tg.pending_updates == 1


def test_taps_last_150_seconds_and_messages_a_day(tg, bot, ana, clock):
    ana.forge_tap(ana.say(ana.private, "a"), "data")
    clock.time += 150
    assert len(bot.get_updates()) == 2
    clock.time += 1
    assert texts(bot.get_updates()) == ["a"]
    clock.time += 24 * 3600
    assert tg.pending_updates == 0


def test_ids_go_down_after_a_quiet_week(tg, bot, ana, clock):
    ana.say(ana.private, "a")
    before = tg.last_update_id
    clock.time += 8 * 24 * 3600
    ana.say(ana.private, "b")
    assert texts(bot.get_updates(offset=before + 1)) == ["b"]
    assert tg.last_update_id < before


def test_allowed_updates_persist_between_calls(bot, group, ana, ben):
    bot.get_updates(allowed_updates=["chat_member"])
    bot.drain()
    group.remove(ben)
    assert [update.chat_member.new_chat_member.status for update in bot.drain()] == ["left"]
    bot.get_updates(allowed_updates=[])
    group.add(ben)
    assert [update.message.new_chat_members[0].id for update in bot.drain()] == [ben.id]


def test_a_long_poll_returns_the_next_update(tg, bot, ana):
    poll = start_poll(tg, bot, ana)
    ana.say(ana.private, "Wake up")
    assert texts(outcome(bot, poll)) == ["Wake up"]


def test_a_long_poll_ends_empty(bot):
    assert bot.get_updates(timeout=1) == ()


def test_a_poll_that_repeats_the_last_one_is_held_and_cut(tg, bot, ana, monkeypatch):
    monkeypatch.setattr(polling, "REPEAT_HELD", 60)  # however slow the machine
    monkeypatch.setattr(polling, "REPEAT_CUT", 60)
    ana.say(ana.private, "a")
    ana.say(ana.private, "b")
    assert texts(bot.get_updates()) == ["a", "b"]
    assert texts(bot.get_updates()) == ["a"]
    offset = tg.last_update_id + 1
    assert bot.get_updates(offset=offset) == ()

    async def repeat():
        poll = asyncio.create_task(bot.asynchronous.get_updates(offset=offset, timeout=0))
        await asyncio.wait([poll], timeout=0.3)
        ana.say(ana.private, "c")
        return await poll

    assert texts(bot.run(repeat())) == ["c"]


def test_a_second_poller_ends_the_first(tg, bot, ana):
    poll = start_poll(tg, bot, ana)
    assert bot.get_updates() == ()
    with pytest.raises(Conflict, match="terminated by other getUpdates request"):
        outcome(bot, poll)


def test_an_abandoned_poll_is_no_conflict(tg, bot, ana):
    poll = start_poll(tg, bot, ana)
    poll.cancel()
    bot.run(asyncio.wait([poll]))
    bot.get_me()
    bot.get_updates()
    assert tg.rejected == []


def test_stopping_the_server_ends_a_poll():
    with FakeTelegram() as tg:
        bot = Client(tg)
        poll = start_poll(tg, bot, tg.user("Ana"))
    assert outcome(bot, poll) == ()
    bot.close()


def test_a_webhook_forbids_polling(tg, bot, ana):
    poll = start_poll(tg, bot, ana)
    bot.set_webhook("https://example.org/hook", secret_token="a-b_c")
    with pytest.raises(Conflict, match="terminated by setWebhook"):
        outcome(bot, poll)
    with pytest.raises(Conflict, match="while webhook is active"):
        bot.get_updates()
    ana.say(ana.private, "a")
    assert bot.get_webhook_info().pending_update_count == 1
    bot.delete_webhook(drop_pending_updates=True)
    assert bot.get_updates() == ()


@pytest.mark.parametrize(
    ("url", "secret", "reason"),
    [
        ("http://example.org", None, "https url"),
        ("https://example.org:8000", None, "only on ports"),
        ("https://example.org", "a b", "Secret token"),
    ],
)
def test_bad_webhooks_are_rejected(bot, url, secret, reason):
    with pytest.raises(BadRequest, match=reason):
        bot.set_webhook(url, secret_token=secret)


def test_many_threads_can_write_at_once(bot, group, ana):
    with ThreadPoolExecutor(8) as pool:
        sent = list(pool.map(lambda number: ana.say(group, str(number)), range(80)))
    assert [update.message.id for update in bot.drain()] == sorted({each.id for each in sent})
    assert len({each.id for each in sent}) == 80


def test_a_polling_application_answers_and_stops_without_conflict(tg, ana):
    async def greet(update, context):
        await update.message.reply_text(f"Hello {context.args[0]}")

    async def play():
        application = Application.builder().token(tg.token).base_url(f"{tg.url}/bot").build()
        application.add_handler(CommandHandler("start", greet))
        async with application:
            await application.updater.start_polling()
            await application.start()
            ana.say(ana.private, "/start wolves")
            await asyncio.to_thread(tg.wait_for, lambda: ana.private.messages[-1].from_bot)
            await application.updater.stop()
            await application.stop()

    asyncio.run(play())
    assert ana.private.messages[-1].text == "Hello wolves"
    assert (tg.pending_updates, tg.rejected) == (0, [])
