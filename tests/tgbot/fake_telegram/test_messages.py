import pytest
from telegram import ForceReply, ReplyParameters
from telegram.error import BadRequest

from tests.tgbot.fake_telegram.client import keyboard


def test_a_sent_message_shows_how_it_was_sent(bot, group, ana, clock):
    question = ana.say(group, "Who?")
    bot.send_message(
        group.id,
        "1 < 2",
        reply_to_message_id=question.id,
        disable_notification=True,
        protect_content=True,
    )
    answer = group.messages[-1]
    assert (answer.from_bot, answer.silent, answer.protected) == (True, True, True)
    assert (answer.reply_to, answer.date, answer.html) == (question, clock.time, "1 &lt; 2")


def test_a_reply_needs_its_message_unless_told_otherwise(bot, group, ana):
    gone = ana.say(group, "Oops")
    ana.delete(gone)
    with pytest.raises(BadRequest, match="to be replied not found"):
        bot.send_message(group.id, "a", reply_to_message_id=gone.id)
    lenient = ReplyParameters(gone.id, allow_sending_without_reply=True)
    assert bot.send_message(group.id, "a", reply_parameters=lenient).reply_to_message is None


def test_editing_without_markup_removes_the_buttons_at_any_age(bot, group, clock):
    sent = bot.send_message(group.id, "Open", reply_markup=keyboard(["Yes"]))
    board = group.messages[-1]
    clock.time += 30 * 24 * 3600
    bot.edit_message_text("Closed", group.id, sent.id)
    assert (board.text, board.buttons, board.edits) == ("Closed", [], 1)


def test_an_edit_must_change_what_people_see(bot, group):
    markup = keyboard(["Yes"])
    sent = bot.send_message(group.id, "<b>a</b>", parse_mode="HTML", reply_markup=markup)
    with pytest.raises(BadRequest, match="not modified"):
        bot.edit_message_text(
            "<strong>a</strong> ", group.id, sent.id, parse_mode="HTML", reply_markup=markup
        )
    with pytest.raises(BadRequest, match="not modified"):
        bot.edit_message_reply_markup(group.id, sent.id, reply_markup=markup)
    assert bot.edit_message_reply_markup(group.id, sent.id).text_html == "<b>a</b>"


def test_some_messages_cannot_be_edited(bot, group, ana):
    photo = ana.send_media(group, "photo")
    for message_id, reason in [
        (999, "to edit not found"),
        (ana.say(group, "Mine").id, "can't be edited"),
        (bot.send_message(group.id, "a", reply_markup=ForceReply()).id, "can't be edited"),
        (bot.copy_message(group.id, group.id, photo.id).message_id, "no text in the message"),
    ]:
        with pytest.raises(BadRequest, match=reason):
            bot.edit_message_text("b", group.id, message_id)


def test_deleting_works_once_and_for_48_hours(bot, group, clock):
    first, second = bot.send_message(group.id, "a"), bot.send_message(group.id, "b")
    clock.time += 48 * 3600 - 1
    bot.delete_message(group.id, first.id)
    with pytest.raises(BadRequest, match="to delete not found"):
        bot.delete_message(group.id, first.id)
    clock.time += 1
    with pytest.raises(BadRequest, match="can't be deleted"):
        bot.delete_message(group.id, second.id)
    assert [message.text for message in group.messages if message.from_bot] == ["b"]
    assert [message.text for message in group.history if message.from_bot] == ["a", "b"]


def test_deleting_what_others_wrote_needs_the_right_in_groups(bot, group, ana):
    public, private = ana.say(group, "a"), ana.say(ana.private, "b")
    group.add_bot(by=ana, can_delete=False)
    with pytest.raises(BadRequest, match="can't be deleted"):
        bot.delete_message(group.id, public.id)
    bot.delete_message(ana.id, private.id)
    group.add_bot(by=ana)
    bot.delete_messages(group.id, [public.id, 999])
    assert public.deleted and private.deleted


@pytest.mark.parametrize("count", [0, 101])
def test_a_batch_of_deletions_holds_one_to_a_hundred(bot, group, count):
    with pytest.raises(BadRequest, match="identifiers"):
        bot.delete_messages(group.id, list(range(count)))


def test_the_bot_receives_its_own_pin_notice(bot, group):
    sent = bot.send_message(group.id, "Board")
    bot.pin_chat_message(group.id, sent.id)
    [update] = bot.drain()
    assert update.message.pinned_message.id == bot.get_chat(group.id).pinned_message.id == sent.id
    assert group.messages[-1].service
    assert [message.text for message in group.pinned] == ["Board"]
    bot.unpin_chat_message(group.id, sent.id)
    assert group.pinned == []


def test_pinning_needs_the_right_except_in_private(bot, group, ana):
    group.add_bot(by=ana, can_pin=False)
    with pytest.raises(BadRequest, match="rights to manage pinned messages"):
        bot.pin_chat_message(group.id, ana.say(group, "a").id)
    note = ana.say(ana.private, "b")
    bot.pin_chat_message(ana.id, note.id)
    assert ana.private.pinned == [note]


@pytest.mark.parametrize(("kind", "caption"), [("photo", "Ana"), ("voice", "Ana"), ("sticker", "")])
def test_a_copy_takes_a_new_caption_where_one_fits(bot, group, ana, kind, caption):
    media = ana.send_media(ana.private, kind)
    bot.copy_message(group.id, ana.id, media.id, caption="<b>Ana</b>", parse_mode="HTML")
    copy = group.messages[-1]
    assert (copy.from_bot, copy.media, copy.text) == (True, kind, caption)


def test_a_copy_keeps_its_caption_and_a_new_one_is_limited(bot, group, ana):
    photo = ana.send_media(ana.private, "photo", caption="Look")
    bot.copy_message(group.id, ana.id, photo.id)
    assert group.messages[-1].text == "Look"
    with pytest.raises(BadRequest, match="caption is too long"):
        bot.copy_message(group.id, ana.id, photo.id, caption="a" * 1025)


def test_a_reaction_is_one_emoji_from_telegrams_list(bot, group, ana):
    vote = ana.say(group, "Je vote Ben")
    bot.set_message_reaction(group.id, vote.id, "👍")
    check_mark = {"reaction": [{"type": "emoji", "emoji": "✅"}]}
    with pytest.raises(BadRequest, match="Reaction_invalid"):
        bot.set_message_reaction(group.id, vote.id, api_kwargs=check_mark)
    with pytest.raises(BadRequest, match="Reactions_too_many"):
        bot.set_message_reaction(group.id, vote.id, ["👍", "🔥"])
    assert vote.reactions == ["👍"]
