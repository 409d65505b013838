import pytest
from telegram.error import BadRequest, ChatMigrated, Forbidden

from tests.tgbot.fake_telegram.client import Client
from tgbot.fake_telegram.control import FakeTelegram


def heard(bot):
    return [update.message.text for update in bot.drain() if update.message]


def test_the_bot_writes_only_to_those_who_started_it(tg, bot, group, ben):
    with pytest.raises(BadRequest, match="Chat not found"):
        bot.send_message(ben.id, "a")
    ben.say(group, "Hello")
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        bot.send_message(ben.id, "a")
    ben.open_link(f"https://t.me/{tg.bot_username}?start=join_1")
    assert bot.send_message(ben.id, "a").chat.first_name == "Ben"
    assert heard(bot) == ["Hello", "/start join_1"]


def test_blocking_is_reported_and_deactivation_is_not(bot, ana):
    ana.say(ana.private, "/start")
    bot.drain()
    ana.block()
    with pytest.raises(Forbidden, match="blocked by the user"):
        bot.send_message(ana.id, "a")
    ana.unblock()
    bot.send_message(ana.id, "a")
    ana.deactivate()
    with pytest.raises(Forbidden, match="user is deactivated"):
        bot.send_message(ana.id, "a")
    statuses = [update.my_chat_member.new_chat_member.status for update in bot.drain()]
    assert statuses == ["kicked", "member"]


@pytest.mark.parametrize("kind", ["group", "supergroup"])
def test_a_bot_outside_a_group_neither_writes_nor_hears(tg, bot, ana, kind):
    group = tg.group("Village", owner=ana, supergroup=kind == "supergroup")
    with pytest.raises(BadRequest, match="Chat not found"):
        bot.send_message(group.id, "a")
    group.add_bot(by=ana)
    group.kick_bot(by=ana)
    with pytest.raises(Forbidden, match=f"kicked from the {kind} chat"):
        bot.send_message(group.id, "a")
    group.add_bot(by=ana)
    bot.leave_chat(group.id)
    with pytest.raises(Forbidden, match=f"not a member of the {kind} chat"):
        bot.send_message(group.id, "a")
    bot.drain()
    ana.say(group, f"/help@{tg.bot_username}")
    assert bot.drain() == []


def test_changing_rights_sends_no_second_welcome(bot, group, ana):
    group.add_bot(by=ana, can_pin=False)
    [update] = bot.drain()
    old, new = update.my_chat_member.old_chat_member, update.my_chat_member.new_chat_member
    assert (old.can_pin_messages, new.can_pin_messages) == (True, False)


def test_a_muted_bot_cannot_write(bot, group, ana):
    group.add_bot(by=ana, admin=False)
    group.mute_bot()
    with pytest.raises(BadRequest, match="rights to send text messages"):
        bot.send_message(group.id, "a")


def test_privacy_mode_lets_through_only_what_is_meant_for_the_bot(tg, bot, group, ana):
    group.add_bot(by=ana, admin=False)
    addressed = f"/help@{tg.bot_username}"
    for text in ("/early", addressed):
        ana.say(group, text)
    bot.send_message(group.id, "Board")
    ana.say(group, "A reply", reply_to=group.messages[-1])
    for text in ("Chatter", "see /help", "/help@other_bot", "/vote"):
        ana.say(group, text)
    group.yield_to_other_bot()
    ana.say(group, "/late")
    assert heard(bot) == [addressed, "A reply", "/vote"]
    assert not bot.get_me().can_read_all_group_messages


def test_without_privacy_mode_a_plain_member_hears_everything():
    with FakeTelegram(privacy=False) as tg:
        bot, ana = Client(tg), tg.user("Ana")
        group = tg.group("Village", owner=ana)
        group.add_bot(by=ana, admin=False)
        ana.say(group, "Chatter")
        assert heard(bot)[-1] == "Chatter"
        assert bot.get_me().can_read_all_group_messages
        bot.close()


@pytest.mark.parametrize("notify", [True, False])
def test_an_upgrade_changes_the_id_and_loses_the_messages(tg, bot, ana, notify):
    group = tg.group("Village", owner=ana, supergroup=False)
    group.add_bot(by=ana)
    old_id, board = group.id, bot.send_message(group.id, "Board")
    bot.drain()
    group.upgrade(notify=notify)
    notices = [
        (notice.chat.id, notice.migrate_to_chat_id, notice.migrate_from_chat_id)
        for notice in (update.message for update in bot.drain() if update.message)
    ]
    assert notices == ([(old_id, group.id, None), (group.id, None, old_id)] if notify else [])
    with pytest.raises(ChatMigrated) as refusal:
        bot.send_message(old_id, "a")
    assert refusal.value.new_chat_id == group.id
    with pytest.raises(BadRequest, match="to edit not found"):
        bot.edit_message_text("b", group.id, board.id)
    assert tg.chats == [ana.private, group]


@pytest.mark.parametrize(("arrival_first", "place"), [(True, 0), (False, 2)])
def test_an_upgrade_also_reports_the_bots_entry_into_the_new_chat(
    tg, bot, ana, arrival_first, place
):
    group = tg.group("Village", owner=ana, supergroup=False)
    group.add_bot(by=ana, admin=False)
    bot.drain()
    group.upgrade(arrival_first=arrival_first)
    entry = bot.drain()[place].my_chat_member
    statuses = entry.old_chat_member.status, entry.new_chat_member.status
    assert (entry.chat.id, statuses) == (group.id, ("left", "member"))


def test_a_ban_may_come_with_no_service_message(bot, group, ben):
    group.remove(ben, notify=False, banned=True)
    assert bot.drain() == []
    assert bot.get_chat_member(group.id, ben.id).status == "kicked"


def test_topics_must_exist_and_be_open(tg, bot, ana):
    forum = tg.group("Forum", owner=ana, forum=True)
    forum.add_bot(by=ana)
    topic = forum.open_topic("Game")
    ana.say(forum, "Here", thread=topic)
    received = bot.drain()[-1].message
    assert (received.message_thread_id, received.is_topic_message) == (topic, True)
    assert received.reply_to_message.forum_topic_created.name == "Game"
    bot.send_message(forum.id, "a", message_thread_id=topic)
    assert forum.messages[-1].thread == topic
    forum.close_topic(topic)
    for thread, reason in [(1, "not found"), (99, "not found"), (topic, "Topic_closed")]:
        with pytest.raises(BadRequest, match=reason):
            bot.send_message(forum.id, "a", message_thread_id=thread)
    ana.say(forum, "An older topic", thread=99)
    assert bot.send_message(forum.id, "a", message_thread_id=99).is_topic_message


def test_a_chain_of_replies_has_a_thread_id_but_is_no_topic(bot, group, ana):
    root = ana.say(group, "a")
    ana.say(group, "c", reply_to=ana.say(group, "b", reply_to=root))
    received = bot.drain()[-1].message
    assert (received.message_thread_id, received.is_topic_message) == (root.id, None)
    with pytest.raises(BadRequest, match="thread not found"):
        bot.send_message(group.id, "a", message_thread_id=root.id)


def test_members_and_administrators(tg, bot, group, ana, ben):
    assert bot.get_chat_member(group.id, ben.id).status == "member"
    group.promote(ben)
    administrators = {each.user.id: each.status for each in bot.get_chat_administrators(group.id)}
    assert administrators == {ana.id: "creator"} | dict.fromkeys(
        (ben.id, tg.bot_id), "administrator"
    )
    group.remove(ben)
    assert bot.get_chat_member(group.id, ben.id).status == "left"


def test_a_plain_member_bot_cannot_look_up_a_silent_member(bot, group, ana, ben):
    group.add_bot(by=ana, admin=False)
    with pytest.raises(BadRequest, match="User not found"):
        bot.get_chat_member(group.id, ben.id)
