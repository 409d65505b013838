"""The bot is removed from a group, or its table leaves."""

import pytest

from core.store import archive
from core.store.unit_of_work import UnitOfWork
from tests.support.party import paris, texts
from tgbot.fake_telegram.calls import PlannedFault
from tgbot.fake_telegram.errors import ApiError

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


def each_heard(game, words):
    return {game.heard(user).count(words) for user in game.users}


def kick(game):
    game.expected_errors.append("kicked")
    game.group.kick_bot(by=game.host)
    game.harness.wait_idle()


def test_each_player_gets_the_date_and_the_resumption_in_private(party, harness):
    game = party(PLAIN)
    game.vote([game.host], "Ben")
    kick(game)
    assert each_heard(game, "d’ici lundi 11 janvier à 20h45, j’arrête") == {1}
    harness.advance_to(paris(7, "12:00"))
    game.group.add_bot(by=game.host)
    game.say(game.host, "/reprendre")
    assert each_heard(game, "Me revoilà") == each_heard(game, "» reprend.") == {1}
    assert game.group.pinned == [game.board]
    game.next_phase()
    assert game.state.leader == "Ben"


def test_a_table_that_never_takes_the_bot_back_is_stopped_and_counts_for_nothing(party, harness):
    game = party(PLAIN)
    game.say(game.host, "/pause")
    game.say(game.users[1], "/reprendre")
    harness.advance_to(paris(11, "12:00"))
    with game.telegram.delaying_updates():
        late = game.users[2].tap(game.with_button(game.group, "Je suis pour"), "👍 Je suis pour")
    kick(game)
    game.telegram.release_updates()
    assert "m’y remettre" in late.wait(30).text
    harness.advance_to(paris(18, "11:59"))
    assert game.table.stage == "running"
    harness.advance_to(paris(18, "12:00"))
    assert (game.state.outcome, each_heard(game, "On ne m’a pas remis")) == ("stopped", {1})
    assert all(game.is_alive(user) for user in game.users)
    assert archive.results(harness.redis, game.host.id) == []
    assert not any(UnitOfWork(harness.redis, harness.now).tables_of(user.id) for user in game.users)


def test_a_second_removal_has_its_own_week_and_a_forgotten_pause_ends_aloud(party, harness):
    game = party(PLAIN)
    kick(game)
    game.group.add_bot(by=game.host)
    harness.advance_to(paris(6, "12:00"))
    kick(game)
    assert each_heard(game, "d’ici mercredi 13 janvier à 12h00") == {1}
    harness.advance_to(paris(12, "12:00"))
    game.group.add_bot(by=game.host)
    harness.wait_idle()
    assert (game.state.schedule.paused_at, each_heard(game, "» reprend.")) == (None, {1})


def test_those_who_signed_up_learn_of_the_removal_and_of_the_cancellation(party, harness):
    game = party()
    game.say(game.host, "/nouvelle ankh-morpork")
    game.sign_up()
    kick(game)
    assert each_heard(game, "lundi 11 janvier à 20h45, j’annule") == {1}
    harness.advance_to(paris(12, "12:00"))
    assert (game.table.stage, each_heard(game, "On ne m’a pas remis")) == ("over", {1})


@pytest.mark.parametrize(
    "error",
    [
        ApiError(403, "Forbidden: the group chat was deleted"),
        ApiError(400, "Bad Request: chat not found"),
    ],
)
def test_a_removal_learnt_only_from_a_refusal_pauses_the_game_for_as_long_as_it_lasts(
    party, harness, error
):
    game = party(PLAIN)
    game.expected_errors.append(error.description)
    game.telegram.plan("sendMessage", PlannedFault(error), 4, chat=game.group)
    harness.advance_to(paris(5, "17:45"))
    assert (game.state.schedule.paused_at, each_heard(game, "On m’a retiré")) == (harness.now, {1})
    for hour in ("18:00", "18:10"):
        harness.advance_to(paris(5, hour))
    assert (game.state.schedule.paused_at, each_heard(game, "» reprend.")) == (None, {1})
    assert sum("Le vote ferme" in text for text in texts(game.group)) == 1


@pytest.mark.parametrize("rules", ["lightning_night=1", "lightning=non quiet_dawns=2"])
def test_a_table_where_all_are_silent_is_stopped_before_it_has_a_result(party, harness, rules):
    game = party(PLAIN, rules)
    while game.table.stage != "over":
        game.next_phase()
    assert (game.state.outcome, "Plus personne ne donne" in game.heard()) == ("stopped", True)
    assert all(game.is_alive(user) for user in game.users)
    assert archive.results(harness.redis, game.group.id) == []
