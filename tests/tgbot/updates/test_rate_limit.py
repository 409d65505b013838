"""One person who floods the bot takes nothing from the others."""

import pytest

from core.store import keys
from locales.catalog import Html
from tests.support.party import START, find_button, texts
from tgbot import callbacks
from tgbot.render import votes
from tgbot.sender.pacing import Limits
from tgbot.updates.rate_limit import MINUTE, PER_MINUTE, RateLimit

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


@pytest.fixture
def game(party, harness):
    game = party(PLAIN)
    harness.stop_bot()
    harness.start_bot(RateLimit())
    return game


def test_taps_past_the_limit_are_refused_without_touching_the_game(game, harness, redis):
    flooder, most = game.users[1], PER_MINUTE["taps"]
    data, revision = find_button(game.board, "Ana").data, keys.revision(game.table.id)
    taps = [flooder.forge_tap(game.board, data) for _ in range(most)]
    harness.wait_idle()
    saved = redis.get(revision)
    taps += [flooder.forge_tap(game.board, data) for _ in range(30)]
    harness.wait_idle()
    assert [tap.wait(30).alert for tap in taps] == [False] * most + [True] * 30
    assert "Trop d’appuis" in taps[-1].text
    assert redis.get(revision) == saved
    assert "Vote enregistré" in game.tap(game.host, "Dan", message=game.board)
    harness.advance_to(START + MINUTE + 1)
    assert "Vote enregistré" in game.tap(flooder, "Dan", message=game.board)


def test_messages_past_the_limit_get_one_warning_and_talk_is_never_refused(game, harness):
    flooder, most = game.users[1], PER_MINUTE["messages"]
    told, said = len(flooder.private.messages), len(game.group.messages)
    for _ in range(most + 20):
        flooder.say(flooder.private, "/parties")
        flooder.say(game.group, "Je parle beaucoup.")
    harness.wait_idle()
    answers = [message.text for message in flooder.private.messages[told:] if message.from_bot]
    assert (len(answers), "Trop de messages" in answers[-1]) == (most + 1, True)
    assert not any(message.from_bot for message in game.group.messages[said:])


@pytest.mark.parametrize("flood", ["/aide", "/etat", "/arreter", "/absent 1j", "away"])
def test_nobody_uses_up_the_messages_that_telegram_allows_a_group(game, harness, flood):
    flooder, told = game.users[1], len(game.group.messages)
    game.expected_errors.append("not modified")
    for _ in range(25):
        if flood.startswith("/"):
            flooder.say(game.group, flood)
        else:
            flooder.forge_tap(
                flooder.private.messages[-1], callbacks.encode(flood, game.table.id, 1)
            )
    harness.wait_idle()
    caused = sum(message.from_bot and not message.service for message in game.group.messages[told:])
    assert 0 < caused <= PER_MINUTE["replies"] + 1 < Limits().group_most / 2
    assert "Vote enregistré" in game.tap(flooder, "Dan", message=game.board)
    question = game.say(game.host, "/aide")
    assert game.group.messages[-1].reply_to is question


def test_a_long_answer_counts_for_each_of_its_messages(game, monkeypatch):
    monkeypatch.setattr(votes, "of_a_day", lambda *_: Html("Un vote de plus.\n" * 800))
    told = len(game.group.messages)
    for _ in range(8):
        game.say(game.users[1], "/votes")
    answers = texts(game.group, told)
    assert [("Un vote de plus" in text) for text in answers] == [True] * 8 + [False]
    assert "Trop de demandes" in answers[-1]
    monkeypatch.setattr(votes, "of_a_day", lambda *_: Html("Un vote de plus.\n" * 2000))
    game.say(game.host, "/votes")
    assert "trop longue pour le groupe" in game.last()
    game.whisper(game.host, "/votes")
    assert game.heard(game.host).count("Un vote de plus") == 2000
