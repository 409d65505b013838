from telegram import Update

from tests.tgbot.fake_telegram.client import keyboard, png
from tgbot.fake_telegram import spec


def test_every_method_and_kind_of_update_fits_the_specification(tg, bot, ana, ben):
    bot.get_updates(allowed_updates=Update.ALL_TYPES)
    group = tg.group("Village", owner=ana, supergroup=False)
    group.add_bot(by=ana)
    group.add(ben)
    group.promote(ben)
    group.upgrade()
    text = f'<a href="tg://user?id={ana.id}">Ana</a> <tg-time unix="9" format="r">soon</tg-time>'
    bot.send_message(group.id, text, parse_mode="HTML", reply_markup=keyboard(["Yes"]))
    board = group.messages[-1]
    ben.tap(board, "Yes")
    ana.edit(ana.say(group, "/vote @ben_b", reply_to=board, forwarded=True), "no")
    ana.say(group, "hello", anonymous=True)
    for kind in ("photo", "voice", "sticker"):
        media = ana.send_media(ana.private, kind)
        bot.copy_message(group.id, ana.id, media.id)
    ana.send_media(ana.private, "photo", album="7")
    animation = ana.send_media(ana.private, "animation", spoiler=True).attachment
    bot.send_animation(group.id, animation.file_id, has_spoiler=True)
    photo = bot.send_photo(group.id, png(4, 3), caption="Dawn")
    bot.edit_message_caption(group.id, photo.id, caption="Dusk")
    bot.get_file(bot.send_document(group.id, b"night 1", filename="game.txt").document)
    ana.send_document(group, "deck.toml", b"deck = []")
    bot.pin_chat_message(group.id, board.id)
    bot.get_chat(group.id)
    bot.get_chat(ana.id)
    bot.unpin_chat_message(group.id)
    bot.edit_message_text("Closed", group.id, board.id)
    bot.edit_message_reply_markup(group.id, board.id, reply_markup=keyboard(["No"]))
    bot.set_message_reaction(group.id, board.id, "👍")
    bot.delete_message(group.id, board.id)
    bot.delete_messages(group.id, [board.id])
    bot.answer_callback_query(ben.forge_tap(board, "old").id)
    bot.get_chat_member(group.id, ben.id)
    bot.get_chat_administrators(group.id)
    bot.set_my_commands([("vote", "Vote")])
    bot.get_my_commands()
    bot.delete_my_commands()
    bot.set_my_description("A game master")
    bot.set_my_short_description("Wolves")
    bot.get_my_description()
    bot.get_my_short_description()
    bot.set_webhook("https://example.org/hook")
    bot.get_webhook_info()
    bot.delete_webhook()
    group.remove(ben)
    bot.leave_chat(group.id)
    ana.block()
    forum = tg.group("Forum", owner=ana, forum=True)
    forum.add_bot(by=ana, admin=False)
    forum.close_topic(forum.open_topic("Game"))
    forum.kick_bot(by=ana)

    kinds = {field for update in bot.drain() for field in update.to_dict()}
    assert kinds == set(spec.TYPES["Update"]["fields"])
    assert {method for method, _ in bot.audit.results} == set(spec.METHODS)
    assert bot.audit.mismatches() == []


def test_the_audit_notices_a_wrong_result():
    member = {"status": "kicked", "user": {"id": 1, "is_bot": False, "first_name": "Ana"}}
    reason = spec.mismatch(member, ["ChatMember"], "result")
    assert reason == 'field "result.until_date" is required'
