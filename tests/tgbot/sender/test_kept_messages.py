"""A message leaves the outbox only when Telegram takes it, or refuses it for good."""

import pytest

from core.store import keys, outbox, stalled_chats
from core.table.outgoing.types import Note
from tests.support.party import paris, texts
from tgbot.fake_telegram.calls import PlannedFault
from tgbot.fake_telegram.errors import (
    ApiError,
    ProxyPage,
    bad_request,
    forbidden,
    too_many_requests,
)
from tgbot.render import prompts
from tgbot.updates import lookups

PLAIN = "cavalier citoyen citoyen citoyen citoyen"
DAY = 24 * 3600


def files(game):
    return [message for message in game.group.messages if message.attachment]


def stop(game, **where):
    game.say(game.host, "/arreter", **where)
    for user in game.users[1:3]:
        game.tap(user, "Je suis pour", game.group)


def wait(game, minutes=1):
    game.harness.advance_to(game.harness.now + 60 * minutes)


@pytest.mark.parametrize(
    "error", [bad_request("CHAT_SEND_PLAIN_FORBIDDEN"), forbidden("SOMETHING_NEW")]
)
def test_a_refusal_that_is_not_known_to_be_final_loses_nothing(party, harness, error):
    game = party(PLAIN)
    game.expected_errors.append(error.description)
    wolf = game["cavalier"]
    harness.advance_to(paris(5, "20:59"))
    for chat in (game.group, wolf.private):
        game.telegram.plan("sendMessage", PlannedFault(error), 4, chat=chat)
    harness.advance_to(paris(5, "21:00"))
    assert "La nuit 1 tombe" not in game.heard()
    wait(game)
    wait(game)
    assert game.heard().count("La nuit 1 tombe") == game.heard().count("vous avez manqué") == 1
    game.hunt(wolf, game["citoyen"])
    assert stalled_chats.count(harness.redis) == 0


def test_the_end_of_a_game_reaches_a_muted_group_by_itself_after_a_restart(party, harness):
    game = party(PLAIN, admin=False)
    game.expected_errors.append("not enough rights")
    game.say(game.host, "/arreter")
    game.group.mute_bot()
    for user in game.users[1:3]:
        game.tap(user, "Je suis pour", game.group)
    wait(game, 20 * 24 * 60)
    harness.stop_bot()
    assert (game.table.stage, "Bas les masques" in game.heard()) == ("over", False)
    game.group.mute_bot(False)
    harness.now += 3600  # not `set_clock`: nothing at all reaches the bot
    harness.start_bot()
    game.telegram.wait_for(lambda: files(game), 30)
    assert game.heard().count("Bas les masques") == 1


def test_files_go_to_general_when_the_topic_is_closed_and_wait_where_they_are_forbidden(party):
    game = party(forum=True)
    game.expected_errors += ["TOPIC_CLOSED", "send documents"]
    topic = game.group.open_topic("Loup-garou")
    game.say(game.host, "/nouvelle ankh-morpork", thread=topic)
    game.sign_up()
    game.say(game.host, "/lancer", thread=topic)
    game.group.close_topic(topic)
    no_files = bad_request("not enough rights to send documents to the chat")
    game.telegram.plan("sendDocument", PlannedFault(no_files), 3)
    stop(game)
    assert "Je n’arrive pas à envoyer chronique" in game.last()
    wait(game)
    wait(game)
    assert [message.thread for message in files(game)] == [None]
    assert game.heard().count("Je n’arrive pas") == 1


def test_a_message_refused_for_good_leaves_a_gap_that_is_named(party):
    game = party(PLAIN)
    game.expected_errors.append("too long")
    game.telegram.plan("sendMessage", PlannedFault(bad_request("message is too long")))
    game.say(game.host, "/aide")
    assert "Il manque ici un de mes messages" in game.last()
    wait(game)
    assert len(game.telegram.rejected) == 1 and "Il manque" in game.last()


def test_a_prompt_that_cannot_be_written_holds_the_hunt_but_no_other_message(
    party, harness, errors, monkeypatch
):
    game = party(PLAIN)
    wolf, prey = game["cavalier"], game["citoyen"]
    harness.advance_to(paris(5, "20:59"))
    with monkeypatch.context() as patched:
        patched.setattr(prompts, "draw", lambda *_: 1 / 0)
        harness.advance_to(paris(5, "21:00"))
        assert "ne passe pas" in game.last(wolf) and "could not be written" in errors()
        game.whisper(wolf, "/aide")
        assert "/testament" in game.last(wolf)
        harness.advance_to(paris(6, "18:00"))
        assert game.state.step == "hunt"
    wait(game, 60)
    game.hunt(wolf, prey)
    game.next_phase()
    assert not game.is_alive(prey)


def test_a_group_that_was_shut_for_months_is_told_how_much_it_lost(party, harness):
    game = party(admin=False)
    game.expected_errors.append("not enough rights")
    game.group.mute_bot()
    for _ in range(2):
        game.say(game.host, "/aide")
    harness.advance_to(harness.now + 91 * DAY)
    assert not harness.redis.exists(keys.outbox(game.group.id))
    game.group.mute_bot(False)
    game.say(game.host, "/aide")
    assert "Il manque ici 2 de mes messages" in texts(game.group)[-2]


def test_what_format_1_kept_for_a_muted_group_comes_first(party, redis):
    game = party()
    kept = outbox.SentMessage(messages=[], letters=[Note(html="Un"), Note(html="Deux")])
    redis.hset(keys.slots(game.group.id), "missed", outbox.SLOTS.dump(kept))
    game.say(game.host, "/aide")
    assert texts(game.group)[-3:-1] == ["Un", "Deux"]


def test_an_admin_whom_telegram_does_not_vouch_for_is_not_told_that_they_are_none(
    party, monkeypatch
):
    game = party(PLAIN)
    game.expected_errors += ["retry after", "403", "Internal"]
    admin = game.newcomer("Zoé")
    game.group.promote(admin)
    for error in (too_many_requests(1), ProxyPage(403)):
        game.telegram.plan("getChatMember", PlannedFault(error))
    game.say(admin, "/pause")
    assert game.state.schedule.paused_at

    monkeypatch.setattr(lookups, "LOOKUP_SECONDS", 0.1)
    game.telegram.plan("getChatMember", PlannedFault(ApiError(500, "Internal Server Error")), 100)
    for command in ("/reprendre", "/reglages", "/langue en"):
        game.say(admin, command)
        assert "ne m’a pas dit si tu administres" in game.last()
    game.say(game.users[1], "/reprendre")
    assert "Faut-il reprendre" in game.last()
