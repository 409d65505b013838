"""Calls that fail, and updates that come twice, late, renumbered or in disguise."""

import httpx
import pytest

from core.store import deadlines
from core.store.unit_of_work import journal
from tests.support.party import START
from tgbot import callbacks
from tgbot.fake_telegram.calls import PlannedFault
from tgbot.fake_telegram.errors import ApiError, NoReply, ProxyPage, bad_request, too_many_requests

PLAIN = "cavalier citoyen citoyen citoyen citoyen"
DAY = 24 * 3600


def ballots(game):
    events = journal(game.harness.redis, game.table.id)
    return [event.fact["picks"][0] for event in events if event.kind == "ordered"]


def call(telegram, method, **parameters):
    """As another program with the same token would."""
    url = f"{telegram.url}/bot{telegram.token}/{method}"
    return httpx.post(url, json=parameters, trust_env=False, verify=False, timeout=30)


def test_a_message_outlasts_every_passing_fault_and_repeats_only_if_its_reply_is_lost(party):
    game = party()
    game.expected_errors.append("")
    for fault, copies in [
        (PlannedFault(too_many_requests(1)), 1),
        (PlannedFault(ApiError(500, "Internal Server Error")), 1),
        (PlannedFault(ProxyPage(502)), 1),
        (PlannedFault(ProxyPage(200)), 1),
        (PlannedFault(NoReply()), 1),
        (PlannedFault(NoReply(), applied=True), 2),
    ]:
        game.telegram.plan("sendMessage", fault)
        question = game.say(game.host, "/aide")
        assert sum(message.reply_to is question for message in game.group.messages) == copies


def test_an_edit_whose_reply_is_lost_leaves_one_board(party):
    game = party(PLAIN)
    game.expected_errors += ["no reply", "not modified"]
    board = game.board
    game.telegram.plan("editMessageText", PlannedFault(NoReply(), applied=True), chat=game.group)
    game.vote([game.host], "Ben")
    assert (game.board, board.edits, len(game.telegram.rejected)) == (board, 1, 2)


@pytest.mark.parametrize(
    ("error", "lacks"),
    [("can't parse entities: bad tag", "entities"), ("BUTTON_DATA_INVALID", "buttons")],
)
def test_a_message_refused_for_its_form_is_sent_plainer(party, error, lacks):
    game = party(PLAIN)
    game.expected_errors.append(error)
    usual = game.board
    text, had = usual.text, len(getattr(usual, lacks))
    game.telegram.plan("sendMessage", PlannedFault(bad_request(error)))
    game.say(game.host, "/etat")
    assert (game.board is usual, game.board.text) == (False, text)
    assert len(getattr(game.board, lacks)) < had


def test_an_answer_is_sent_even_if_the_question_was_deleted(party, harness):
    game = party()
    with game.telegram.delaying_updates():
        game.host.delete(game.host.say(game.group, "/aide"))
    game.telegram.release_updates()
    harness.wait_idle()
    assert "/nouvelle" in game.last()


def test_a_tap_too_old_to_answer_still_counts(party, harness):
    game = party(PLAIN)
    game.expected_errors.append("query is too old")
    with game.telegram.delaying_updates():
        tap = game.host.tap(game.board, "Ben")
    harness.advance_to(START + 60)
    game.telegram.release_updates()
    harness.wait_idle()
    game.telegram.wait_for(lambda: game.telegram.rejected, 30)
    assert (tap.answered, ballots(game)) == (False, ["Ben"])
    assert "Ben (1) ← Ana" in game.heard()


def test_a_repeated_update_is_handled_once(party, harness):
    game = party(PLAIN)
    game.vote([game.host], "Ben")
    first = game.telegram.last_update_id
    game.say(game.host, "/aide")
    told = len(game.group.messages)
    for update in (first, first + 1):
        game.telegram.repeat_update(update)
    harness.wait_idle()
    assert (ballots(game), len(game.group.messages)) == (["Ben"], told)


def test_an_older_vote_that_arrives_last_does_not_replace_the_newer(party, harness):
    game = party(PLAIN)
    ana, ben = game.users[:2]
    with game.telegram.delaying_updates():
        older, neighbours = ana.tap(game.board, "Ben"), ben.tap(game.board, "Eve")
    game.say(ana, "Je change mon vote et vote #Dan#")
    game.telegram.release_updates()
    harness.wait_idle()
    assert "le plus récent qui compte" in older.wait(30).text
    assert "Vote enregistré" in neighbours.wait(30).text
    assert [(order.player, order.target) for order in game.state.orders] == [
        ("Ana", "Dan"),
        ("Ben", "Eve"),
    ]


def test_a_vote_counts_after_a_quiet_week_has_lowered_the_update_ids(party, harness):
    game = party(PLAIN, "election_minutes=20000 lightning=non")
    game.vote([game.host], "Ben")
    before = game.telegram.last_update_id
    harness.now += 8 * DAY  # not `set_clock`, which would make an update
    game.telegram.wait_for(lambda: deadlines.watermark(harness.redis).heard == harness.now, 30)
    game.vote([game.host], "Dan")
    assert game.telegram.last_update_id < before
    assert ballots(game) == ["Ben", "Dan"]


def test_a_forgotten_webhook_is_removed_and_its_updates_are_kept(party, harness):
    game = party(PLAIN)
    game.expected_errors.extend(["webhook", "Not Found"])
    harness.stop_bot()
    dead_end = f"{game.telegram.url}/hook"
    assert call(game.telegram, "setWebhook", url=dead_end).status_code == 200
    game.host.say(game.group, "Je vote #Ben#")
    harness.start_bot()
    harness.wait_idle()
    assert ballots(game) == ["Ben"]


def test_another_programs_choice_of_updates_does_not_outlast_it(party, harness):
    game = party(PLAIN)
    harness.stop_bot()
    assert call(game.telegram, "getUpdates", allowed_updates=["poll"]).status_code == 200
    before = deadlines.watermark(harness.redis)
    harness.start_bot()
    game.telegram.wait_for(lambda: deadlines.watermark(harness.redis) != before, 30)
    game.vote([game.host], "Ben")
    assert ballots(game) == ["Ben"]


def test_a_made_up_tap_overwrites_no_message_of_the_group(party):
    game = party(PLAIN)
    board = game.board
    game.forge(game.users[1], board, callbacks.encode("away", game.table.id, 1))
    assert board.text.startswith("📋")
    game.say(game.host, "/reglages")
    settings = game.group.messages[-1]
    game.tap(game.host, settings.buttons[0].text, message=settings)
    assert (settings.edits, game.group.messages[-1]) == (1, settings)


def test_an_edited_command_is_not_obeyed(party, harness):
    game = party(PLAIN)
    message = game.say(game.host, "/aide")
    told = len(game.group.messages)
    game.host.edit(message, "/pause")
    harness.wait_idle()
    assert (game.state.schedule.paused_at, len(game.group.messages)) == (None, told)


def test_an_anonymous_admin_cannot_host_and_a_channel_cannot_pause(party):
    game = party(deck=None)
    game.say(game.host, "/nouvelle", anonymous=True)
    assert "anonyme" in game.last()
    game.say(game.host, "/nouvelle ankh-morpork")
    game.sign_up()
    game.say(game.host, "/lancer")
    game.say(game.users[1], "/pause", anonymous=True)
    assert game.state.schedule.paused_at is None
    assert "Seuls l’hôte" in game.last()


def test_a_chain_of_replies_is_not_taken_for_a_topic(party):
    game = party(deck=None)
    game.say(game.host, "/nouvelle ankh-morpork", reply_to=game.group.messages[-1])
    assert game.table.thread is None
    assert game.with_button(game.group, "✋")
