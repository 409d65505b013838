import asyncio

import pytest

from tests.support.formatting import entities
from tests.support.party import find_button, spaced, texts
from tgbot import description
from tgbot.client import Client


def start(harness, name, code):
    user = harness.telegram.user(name, language_code=code)
    user.say(user.private, "/start")
    harness.wait_idle()
    return user, user.private.messages[-1]


def test_a_newcomer_is_greeted_in_the_language_of_their_phone_until_they_choose(harness):
    greetings = {"fr-CA": "Je suis", "en-GB": "I am", "ja": "I am", None: "Je suis"}
    for code, words in greetings.items():
        assert start(harness, "Ana", code)[1].text.startswith(words)
    user, greeting = start(harness, "Ben", "en")
    user.tap(greeting, find_button(greeting, "Français")).wait()
    user.say(user.private, "/help")
    harness.wait_idle()
    assert texts(user.private)[-1].startswith("Je suis")


def test_a_newcomer_to_a_game_in_another_language_is_offered_their_own_once(party, harness):
    ana, ben = (
        harness.telegram.user(n, language_code=c) for n, c in (("Ana", "fr"), ("Ben", "en"))
    )
    game = party(users=[ana, ben])
    game.say(ana, "/nouvelle ankh-morpork")
    game.sign_up()
    game.sign_up()
    assert "Welcome!" not in game.heard(ana) and "Bienvenue !" not in game.heard(ana)
    assert game.heard(ben).count("Welcome!") == 1
    game.tap(ben, "English")
    game.whisper(ben, "/aide")
    assert game.last(ben).startswith("I am") and game.table.language == "fr"


def test_one_link_adds_the_bot_with_its_rights_and_another_without(harness):
    (owner, greeting), (member, own) = start(harness, "Ana", "en"), start(harness, "Ben", "fr")
    group = harness.telegram.group("The Drum", owner, [member])
    owner.add_bot_by_link(find_button(greeting, "Add me").url, group)
    harness.wait_idle()
    (hello,) = texts(group)
    assert "I am Conseil" in hello and "all the rights" in hello
    owner.say(group, "/new")
    harness.wait_idle()
    assert find_button(group.messages[-1], "Cancel")

    other = harness.telegram.group("Le Tambour", owner, [member])
    with pytest.raises(ValueError, match="cannot name an admin"):
        member.add_bot_by_link(find_button(own, "M’ajouter").url, other)
    member.add_bot_by_link(find_button(own, "n’administre pas").url, other)
    harness.wait_idle()
    (hello,) = (each for each in other.messages if each.from_bot)
    assert "Sans le droit d’épingler" in hello.text
    for _ in range(2):
        owner.add_bot_by_link(find_button(hello, "ces droits").url, other)
        harness.wait_idle()
    assert texts(other)[1:] == ["J’ai tous les droits qu’il me faut."]


def test_the_bot_describes_itself_unless_its_owner_has(harness):
    telegram = harness.telegram

    async def start_again(written=None):
        async with Client(telegram.token, telegram.url) as bot:
            if written:
                await bot.set_my_description(written)
                await bot.set_my_short_description("")
            await description.fill_in(bot)

    telegram.wait_for(lambda: telegram.short_descriptions)
    assert set(telegram.descriptions) == {""}
    assert "loup-garou" in telegram.descriptions[""] and "werewolf" in telegram.descriptions[""]
    about = telegram.short_descriptions
    asyncio.run(start_again("Le bot du forum"))
    assert telegram.descriptions == {"": "Le bot du forum"}
    assert telegram.short_descriptions == about


@pytest.mark.parametrize("admin", [True, False])
def test_a_card_is_under_a_spoiler_long_pages_fold_and_a_board_counts_down(party, admin):
    game = party("cavalier cavalier citoyen citoyen citoyen citoyen citoyen", admin=admin)
    wolf, ally = game.holders("cavalier")
    dealt = next(each for each in wolf.private.messages if "ta carte" in each.text)
    hidden = "".join(text for _, text in entities(dealt, "spoiler"))
    assert "Cavalier" in hidden and game.label(ally) in hidden
    in_sight = spaced(dealt.text).replace(hidden, "")
    assert not any(word in in_sight for word in ("Cavalier", "Repaire", game.label(ally)))

    board, closes = game.board, game.state.schedule.ends["election"]
    left = [(e["unix_time"], text) for e, text in entities(board, "date_time")][-1]
    assert left == (closes, "UTC+01:00")  # where an app cannot count, nothing goes stale
    assert [e["date_time_format"] for e, _ in entities(board, "date_time")] == ["wDt", "r"]
    edits = board.edits
    game.harness.advance_to(game.harness.now + 3 * 3600)
    assert game.board is board and board.edits == edits
    game.say(game.host, "/pause")
    assert entities(game.board, "date_time") == []

    game.say(wolf, "/regles")
    assert entities(game.group.messages[-1], "expandable_blockquote")
    game.say(wolf, "/regles citoyen")
    assert not entities(game.group.messages[-1], "expandable_blockquote")
