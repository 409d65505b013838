"""Chats that refuse the bot: what is lost, what is kept, and that nobody else waits."""

import pytest

from core.store import outbox
from locales import scenes
from tests.support.party import Party, paris, texts

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


def test_a_deleted_account_holds_nobody_up(party):
    game = party(PLAIN)
    game.expected_errors.append("user is deactivated")
    game["citoyen"].deactivate()
    game.next_phase()
    game.hunt(game["cavalier"], game["citoyen"])
    game.next_phase()
    assert not game.is_alive(game["citoyen"])
    assert game.telegram.rejected


def test_the_group_cannot_tell_that_a_hunter_has_blocked_the_bot(party, harness, monkeypatch):
    # Each game draws its scenes in an order of its own.
    monkeypatch.setattr(scenes, "_shuffled", lambda _, keys: list(keys))
    blocked = party(PLAIN)
    blocked.expected_errors.append("blocked by the user")
    reachable = Party(harness, PLAIN)
    blocked["cavalier"].block()
    blocked.go_to("day 1")
    told, usual = (
        [(m.date, m.text) for m in game.group.messages if m.from_bot]
        for game in (blocked, reachable)
    )
    assert told == usual


def test_someone_who_never_pressed_start_is_sent_a_link_and_no_private_message(party):
    game = party(PLAIN)
    game.say(game.newcomer("Zoé"), "/moi")
    assert game.group.messages[-1].buttons[0].url.startswith("https://t.me/conseil_bot")


@pytest.mark.parametrize(
    ("status", "error"),
    [
        (400, "Bad Request: chat not found"),
        (403, "Forbidden: bot is not a member of the supergroup chat"),
    ],
)
def test_a_group_that_is_out_of_reach_without_notice_catches_up(party, harness, status, error):
    game = party(PLAIN)
    game.expected_errors.append(error)
    game.vote([game.host], "Ben")
    harness.advance_to(paris(5, "20:59"))
    game.telegram.fail("sendMessage", status, error, chat=game.group)
    game.go_to("day 1")
    assert game.heard().count("Ben devient Patricien") == len(game.telegram.rejected) == 1


def test_a_verdict_given_while_the_bot_is_muted_arrives_once_it_can_write(party, harness):
    game = party(PLAIN, admin=False)
    game.expected_errors.append("not enough rights")
    game.vote([game.host], "Ben")
    game.group.mute_bot()
    game.go_to("day 1")
    assert "Ben devient Patricien" in game.heard(game.users[3])
    assert "Ben devient Patricien" not in game.heard()
    told = len(game.group.messages)
    game.group.mute_bot(False)
    game.say(game.host, "/votes")
    caught_up = "\n".join(texts(game.group, told))
    order = [
        "vous avez manqué",
        "jour 0 est clos",
        "Ben devient",
        "🌅",
        "📋 Jour 1",
        "Aucun vote",
    ]
    assert sorted(order, key=caught_up.index) == order
    game.vote([game.host], "Dan")
    assert "Dan (1) ← Ana" in game.heard()
    assert game.heard().count("Ben devient Patricien") == 1


def test_what_a_muted_group_missed_follows_it_to_its_supergroup(party, harness):
    game = party(PLAIN, admin=False, supergroup=False)
    game.expected_errors += ["not enough rights", "upgraded"]
    game.vote([game.host], "Ben")
    game.group.mute_bot()
    game.next_phase()
    game.group.upgrade()
    game.group.add_bot(by=game.host)
    harness.wait_idle()
    assert game.heard().count("Ben devient Patricien") == 1


def test_a_bot_stripped_of_its_rights_says_so_and_plays_on(party):
    game = party(PLAIN)
    game.expected_errors.append("manage pinned messages")
    game.group.add_bot(by=game.host, admin=False)
    game.harness.wait_idle()
    assert "Sans le droit d’épingler" in game.heard()
    game.go_to("day 1")
    assert "Vote enregistré" in game.tap(game.host, "Dan", message=game.board)


def test_a_deleted_board_or_prompt_comes_back(party):
    game = party(PLAIN)
    game.expected_errors += ["message to edit not found", "message to unpin not found"]
    board, wolf = game.board, game["cavalier"]
    button = board.buttons[1]
    game.host.delete(board)
    assert "Vote enregistré" in game.forge(game.host, board, button.data)
    assert game.group.pinned == [game.board] != [board]
    assert "Ben (1) ← Ana" in game.heard()
    game.next_phase()
    game.with_button(wolf.private, game["citoyen"].first_name).deleted = True
    game.whisper(wolf, "/moi")
    game.tap(wolf, "👉")
    game.hunt(wolf, game["citoyen"])


def test_a_prompt_sent_again_leaves_one_question_on_screen(party):
    game = party(PLAIN)
    wolf, prey = game["cavalier"], game["citoyen"].first_name
    game.next_phase()
    first = game.with_button(wolf.private, prey)
    news = first.text.splitlines()[0]
    game.whisper(wolf, "/moi")
    game.tap(wolf, "👉")
    assert first.text.startswith(news) and first.text.endswith("Question reposée plus bas.")
    assert (first.buttons, game.with_button(wolf.private, prey) is first) == ([], False)


def test_a_game_whose_topic_is_closed_goes_on_in_general(party):
    game = party(forum=True)
    game.expected_errors.append("TOPIC_CLOSED")
    topic = game.group.open_topic("Loup-garou")
    game.say(game.host, "/nouvelle ankh-morpork", thread=topic)
    game.sign_up()
    game.say(game.host, "/lancer", thread=topic)
    game.group.close_topic(topic)
    game.next_phase()
    (nightfall,) = (m for m in game.group.messages if "La nuit 1 tombe" in m.text)
    assert nightfall.thread is None


def test_a_message_that_can_no_longer_be_deleted_holds_nothing_up(party, harness):
    game = party(PLAIN)
    game.expected_errors.append("message to delete not found")
    victim = game["citoyen"]
    game.next_phase()
    game.hunt(game["cavalier"], victim)
    game.next_phase()
    game.telegram.fail("deleteMessages", 400, "Bad Request: message to delete not found")
    game.say(victim, "Vengez-moi.")
    game.vote([game["cavalier"]], "Blanc")
    assert len(game.telegram.rejected) == 1
    assert f"← {game.label(game['cavalier'])}" in game.heard()


def test_a_game_whose_topic_is_deleted_goes_on_in_general(party):
    game = party(forum=True)
    game.expected_errors.append("message thread not found")
    topic = game.group.open_topic("Loup-garou")
    game.say(game.host, "/nouvelle ankh-morpork", thread=topic)
    game.group.topics.remove(topic)
    game.sign_up()
    game.say(game.host, "/lancer")
    assert (game.board.thread, bool(game.telegram.rejected)) == (None, True)


def test_a_chat_that_never_answers_holds_up_no_other(party, harness, redis):
    stuck, other = party(PLAIN), party(PLAIN)
    stuck.expected_errors += ["retry after", "Internal"]
    harness.advance_to(paris(5, "20:44"))
    harness.telegram.fail("sendMessage", 500, "Internal Server Error", 10**6, chat=stuck.group)
    waits = "Too Many Requests: retry after 3600"
    harness.telegram.fail("sendMessage", 429, waits, retry_after=3600, chat=other.host.private)
    harness.set_clock(paris(5, "21:20"))
    harness.telegram.wait_for(lambda: stuck.state.step == "eve" == other.state.step, 30)
    harness.set_clock(paris(5, "21:40"))
    harness.telegram.wait_for(lambda: "La nuit 1 tombe" in other.heard(), 30)
    owed = {stuck.group.id, other.host.id}
    harness.telegram.wait_for(lambda: set(outbox.waiting_chats(redis)) == owed, 30)
    assert all("nuit 1" in stuck.heard(user).lower() for user in stuck.users)
