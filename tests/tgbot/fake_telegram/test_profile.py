import pytest
from telegram import BotCommandScopeAllGroupChats, BotCommandScopeChat
from telegram.error import BadRequest


def test_menus_are_kept_by_scope_and_language(tg, bot):
    groups = BotCommandScopeAllGroupChats()
    bot.set_my_commands([("aide", "Aide")])
    bot.set_my_commands([("new", "New game")], scope=groups, language_code="en")
    assert tg.commands == {
        ("default", ""): [("aide", "Aide")],
        ("all_group_chats", "en"): [("new", "New game")],
    }
    assert bot.get_my_commands(scope=groups) == ()
    bot.delete_my_commands(scope=groups, language_code="en")
    assert list(tg.commands) == [("default", "")]


def test_each_chat_has_its_own_menu(bot, group, ana):
    bot.set_my_commands([("vote", "Vote")], scope=BotCommandScopeChat(group.id))
    bot.set_my_commands([("moi", "Moi")], scope=BotCommandScopeChat(ana.id))
    [command] = bot.get_my_commands(scope=BotCommandScopeChat(group.id))
    assert command.command == "vote"


@pytest.mark.parametrize(
    ("commands", "language", "reason"),
    [
        ([("état", "a")], None, "command_invalid"),
        ([("a" * 33, "a")], None, "command_invalid"),
        ([("a", "")], None, "description_invalid"),
        ([("a", "a" * 257)], None, "description_invalid"),
        ([(f"c{number}", "a") for number in range(101)], None, "too_much"),
        ([("a", "a")], "fr-FR", "language code"),
    ],
)
def test_bad_menus_are_rejected(bot, commands, language, reason):
    with pytest.raises(BadRequest, match=reason):
        bot.set_my_commands(commands, language_code=language)


def test_descriptions_are_limited(tg, bot):
    bot.set_my_description("a" * 512, language_code="fr")
    bot.set_my_short_description("b" * 120)
    with pytest.raises(BadRequest):
        bot.set_my_description("a" * 513)
    with pytest.raises(BadRequest):
        bot.set_my_short_description("b" * 121)
    assert (tg.descriptions, tg.short_descriptions) == ({"fr": "a" * 512}, {"": "b" * 120})
