import pytest
from telegram.error import Forbidden, NetworkError, RetryAfter, TimedOut

from tgbot.fake_telegram.calls import PlannedFault
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.fake_telegram.errors import ApiError, NoReply, ProxyPage
from tgbot.fake_telegram.flood import FloodLimits

GROUP, PERSON = -1, 1


@pytest.fixture
def limits(clock):
    return FloodLimits(enabled=True, clock=clock)


def delay(limits, chat_id, edit=False):
    try:
        limits.admit(chat_id, edit=edit)
    except ApiError as error:
        return error.parameters["retry_after"]
    return 0


def test_a_chat_takes_a_burst_of_five_then_one_a_second(limits, clock):
    assert [delay(limits, PERSON) for _ in range(6)] == [0, 0, 0, 0, 0, 1]
    clock.time += 1
    assert [delay(limits, PERSON, edit=True) for _ in range(2)] == [0, 1]


def test_a_group_takes_twenty_sends_and_edits_per_sliding_minute(limits, clock):
    for number in range(20):
        assert delay(limits, GROUP, edit=number % 2 == 0) == delay(limits, PERSON) == 0
        clock.time += 2
    assert (delay(limits, GROUP), delay(limits, PERSON)) == (20, 0)
    clock.time += 20
    assert [delay(limits, GROUP) for _ in range(2)] == [0, 2]


def test_all_chats_together_take_thirty_sends_a_second(limits):
    assert [delay(limits, person) for person in range(1, 32)] == [0] * 30 + [1]
    assert delay(limits, PERSON, edit=True) == 0


@pytest.mark.parametrize("edit", [False, True])
def test_a_flood_gets_retry_after_and_has_no_effect(tg, bot, group, edit):
    assert FakeTelegram().flood_limits
    board = bot.send_message(group.id, "Board")
    tg.flood_limits = True
    with pytest.raises(RetryAfter) as refusal:
        for number in range(100):
            if edit:
                bot.edit_message_text(str(number), group.id, board.id)
            else:
                bot.send_message(group.id, str(number))
    assert refusal.value.retry_after.total_seconds() >= 1
    assert group.messages[-1].text == str(number - 1)


def test_a_planned_failure_hits_only_its_chat_and_runs_out(tg, bot, group, ana):
    ana.say(ana.private, "/start")
    tg.fail("sendMessage", 403, "Forbidden: bot was blocked by the user", times=2, chat=ana.private)
    bot.send_message(group.id, "a")
    for _ in range(2):
        with pytest.raises(Forbidden):
            bot.send_message(ana.id, "Lost")
    bot.send_message(ana.id, "Through")
    assert [message.text for message in ana.private.messages] == ["/start", "Through"]
    assert [call.params["text"] for call in tg.rejected] == ["Lost", "Lost"]


def test_a_planned_failure_can_ask_to_wait(tg, bot):
    tg.fail("getUpdates", 429, "Too Many Requests: retry after 7", retry_after=7)
    with pytest.raises(RetryAfter) as refusal:
        bot.get_updates()
    assert refusal.value.retry_after.total_seconds() == 7


def test_a_message_may_exist_although_its_call_failed(tg, bot, group):
    tg.fail("sendMessage", 502, "Bad Gateway", applied=True)
    with pytest.raises(NetworkError):
        bot.send_message(group.id, "Dawn")
    assert tg.wait_for(lambda: group.messages[-1].text) == "Dawn"


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize(
    ("error", "raised"),
    [(NoReply(), NetworkError), (NoReply(60), TimedOut), (ProxyPage(502), NetworkError)],
)
def test_a_call_can_go_unanswered_whether_or_not_it_took_effect(
    tg, bot, group, error, raised, applied
):
    tg.set_fault_picker(
        lambda method: PlannedFault(error, applied) if method == "sendMessage" else None
    )
    with pytest.raises(raised):
        bot.send_message(group.id, "Aube", read_timeout=0.2 if raised is TimedOut else 30)
    (call,) = tg.wait_for(lambda: tg.rejected)
    assert call.applied == (group.messages[-1].text == "Aube") == applied


def test_updates_can_come_late_or_twice(tg, bot, group, ana):
    with tg.delaying_updates():
        ana.say(group, "first")
    ana.say(group, "second")
    (second,) = bot.drain()
    tg.release_updates()
    tg.repeat_update(second.update_id)
    again = bot.get_updates(offset=second.update_id + 2)
    assert [update.message.text for update in again] == ["first", "second"]
    assert bot.get_updates(offset=second.update_id + 1) == ()
