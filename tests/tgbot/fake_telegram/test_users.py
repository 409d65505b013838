import pytest
from telegram import InlineKeyboardButton
from telegram.error import BadRequest

from tests.tgbot.fake_telegram.client import keyboard


@pytest.fixture
def board(tg, bot, group):
    join = InlineKeyboardButton("Join", url=f"https://t.me/{tg.bot_username}?start=g-1")
    bot.send_message(group.id, "Board", reply_markup=keyboard(["Yes", join]))
    return group.messages[-1]


def test_typed_text_gets_the_entities_that_telegram_finds(bot, group, ana, ben):
    mention = {"type": "text_mention", "offset": 12, "length": 3, "user": ben.as_json()}
    ana.say(group, "/vote@bot 🐺Ben @ana_b a@b.org and/or #Nom# #tag", entities=[mention])
    found = bot.drain()[0].message.parse_entities()
    assert [(entity.type, text) for entity, text in found.items()] == [
        ("bot_command", "/vote@bot"),
        ("text_mention", "Ben"),
        ("mention", "@ana_b"),
        ("email", "a@b.org"),
        ("hashtag", "#tag"),
    ]


def test_an_update_keeps_the_text_and_name_of_its_moment(bot, group, ana):
    message = ana.say(group, "First")
    ana.rename("Anna")
    ana.edit(message, "Second")
    first, second = bot.drain()
    assert (first.message.text, first.effective_user.first_name) == ("First", "Ana")
    assert (second.edited_message.text, second.effective_user.first_name) == ("Second", "Anna")


def test_anonymous_and_forwarded_messages_are_marked(bot, group, ana, ben):
    ana.say(group, "a", anonymous=True)
    ben.say(group, "b", anonymous=True)
    ben.say(group, "c", forwarded=True)
    admin, channel, forward = (update.message for update in bot.drain())
    assert (admin.from_user.id, admin.sender_chat.id) == (1087968824, group.id)
    assert (channel.from_user.id, channel.sender_chat.type) == (136817688, "channel")
    assert forward.forward_origin.type == "user"


def test_a_tap_is_answered_once(bot, board, ben):
    tap = ben.tap(board, "Yes")
    query = bot.drain()[0].callback_query
    assert (query.data, query.from_user.id, query.message.id) == ("Yes", ben.id, board.id)
    with pytest.raises(TimeoutError):
        tap.wait(timeout=0)
    with pytest.raises(BadRequest, match="Message_too_long"):
        bot.answer_callback_query(query.id, "a" * 201)
    bot.answer_callback_query(query.id, "Noted", show_alert=True)
    assert (tap.wait().text, tap.alert) == ("Noted", True)
    with pytest.raises(BadRequest, match="too old"):
        bot.answer_callback_query(query.id)


def test_a_late_answer_is_refused(bot, board, ben, clock):
    tap = ben.tap(board, board.buttons[0])
    clock.time += 16
    with pytest.raises(BadRequest, match="too old"):
        bot.answer_callback_query(tap.id)
    assert not tap.answered


def test_a_link_button_starts_the_bot_even_after_a_block(bot, board, ben):
    ben.block()
    assert ben.tap(board, "Join").answered
    assert bot.drain()[-1].message.text == "/start g-1"
    assert not ben.blocked


def test_an_answer_may_open_the_bot_and_nothing_else(tg, bot, board, ben):
    tap = ben.tap(board, "Yes")
    with pytest.raises(BadRequest, match="Url_invalid"):
        bot.answer_callback_query(tap.id, url="https://example.org")
    bot.answer_callback_query(tap.id, url=f"https://t.me/{tg.bot_username}?start=me")
    assert ben.private.messages[-1].text == "/start me"


def test_a_forged_tap_on_a_deleted_message_carries_a_stub(bot, group, board, ben):
    bot.delete_message(group.id, board.id)
    ben.forge_tap(board, "made up")
    query = bot.drain()[0].callback_query
    assert (query.data, query.message.is_accessible) == ("made up", False)


def test_what_no_phone_allows_is_refused(tg, group, board, ana, ben):
    outsider = tg.user("Cléo")
    ben.block()
    for action, reason in [
        (lambda: ana.tap(board, "No"), "no button"),
        (lambda: outsider.tap(board, "Yes"), "is not in"),
        (lambda: outsider.say(group, "a"), "is not in"),
        (lambda: ana.say(ben.private, "a"), "is not in"),
        (lambda: ben.say(ben.private, "a"), "must unblock"),
        (lambda: ana.say(group, "a" * 4097), "too long"),
        (lambda: ana.say(group, "a", thread=5), "no topics"),
        (lambda: ana.edit(board, "a"), "cannot edit"),
        (lambda: ana.send_media(group, "pigeon"), "must be one of"),
        (lambda: ana.open_link("https://t.me/other_bot?start=a"), "does not lead"),
        (lambda: ana.open_link(f"https://t.me/{tg.bot_username}?start=a:b"), "start payload"),
    ]:
        with pytest.raises(ValueError, match=reason):
            action()


def test_a_reaction_to_an_older_message_comes_as_its_authors_edit(bot, clock, group, ana, ben):
    post = ana.say(group, "/vote@conseil_bot Ben")
    bot.drain()
    ben.react(post)
    assert bot.drain() == []
    clock.time += 1800
    ben.react(post)
    (update,) = bot.drain()
    assert (update.edited_message.from_user.id, update.edited_message.text) == (ana.id, post.text)
