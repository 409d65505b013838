import time

import pytest

from benchmarks import games
from core.store import deadlines, inbox, unit_of_work, update_gaps
from core.store.posts import SeatPosts
from tests.core.store.test_erasure import on_disk
from tests.support.balancer import balancer
from tests.support.fleet import call, eventually, free_port
from tests.support.party import texts
from tgbot.fake_telegram import hooks
from tgbot.updates.webhook import SECRET_HEADER
from tgbot.updates.webhook_watermark import WebhookWatermark

SECRET = "a-secret-of-the-operator"


def typed_by(user, text, number):
    chat = {"id": user.id, "type": "private"}
    message = {"message_id": 1, "date": int(time.time()), "chat": chat, "from": user.as_json()}
    return {"update_id": number, "message": {**message, "text": text}}


def test_only_the_secret_token_gets_an_update_in(fleet):
    port, ana = free_port(), fleet.telegram.user("Ana")
    fleet.start_hooked(port, CONSEIL_WEBHOOK_SECRET=SECRET)
    ana.say(ana.private, "/start")
    eventually(lambda: texts(ana.private))
    update = typed_by(ana, "/parties", 1)

    for given in ("", SECRET[:-1], SECRET + "x", "é"):
        assert call(port, "/telegram", update, {SECRET_HEADER: given} if given else {})[0] == 403
    for body in ("", "[]", "{}", '{"update_id": "x"}', '{"update_id": 2, "message": 3}'):
        assert call(port, "/telegram", body, {SECRET_HEADER: SECRET})[0] == 400
    assert inbox.read(fleet.redis, 1) is None
    assert len(texts(ana.private)) == 1

    for _ in range(2):  # Telegram repeats an update whose answer it has missed
        assert call(port, "/telegram", update, {SECRET_HEADER: SECRET})[0] == 200
    ana.say(ana.private, "/start")
    eventually(lambda: texts(ana.private).count(texts(ana.private)[0]) == 2)
    assert len(texts(ana.private)) == 3
    assert SECRET not in fleet.logs()


def test_the_secret_has_a_default_and_polling_takes_over_from_a_webhook(fleet):
    port, ana = free_port(), fleet.telegram.user("Ana")
    hooked = fleet.start_hooked(port)
    fleet.await_watermark()
    assert call(port, "/telegram", typed_by(ana, "/start", 1))[0] == 403
    hooked.terminate()
    assert hooked.wait(30) == 0

    ana.say(ana.private, "/start")
    fleet.start("bot")
    eventually(lambda: texts(ana.private))


def test_of_talk_in_a_group_only_the_posts_that_a_game_keeps_reach_the_disk(fleet):
    playing, idle, keeping = games.villages(fleet.telegram, 3)
    games.store(fleet.redis, keeping, model := games.in_council(1, time.time()))
    model.table.settings.options["posts"] = False
    games.store(fleet.redis, playing, model)
    stranger = fleet.telegram.user("Xiomara")
    for village in (playing, idle, keeping):
        village.group.add(stranger)
    fleet.start_hooked(free_port())
    keeping.users[0].say(keeping.group, "Bonsoir", reply_to=stranger.say(keeping.group, "Un potin"))
    kept = eventually(
        lambda: SeatPosts(unit_of_work.UnitOfWork(fleet.redis, 0), keeping.game, 0).get(0)
    )
    assert kept.versions[0].content.text == "Bonsoir"
    for village in (playing, idle):
        for user in (stranger, village.users[1]):
            user.edit(first := user.say(village.group, "Un potin"), "Un potin corrigé")
            user.say(village.group, "/autrebot potin", reply_to=first)
            user.send_media(village.group, "photo", "potin")
    playing.users[1].say(playing.group, "Je vote blanc")
    eventually(
        lambda: unit_of_work.UnitOfWork(fleet.redis, 0).table(playing.game).table.state.orders
    )
    written = on_disk(fleet.redis)
    assert "je vote blanc" in written
    assert "potin" not in written and "xiomara" not in written


def test_a_bot_that_comes_back_gets_at_once_what_telegram_held(fleet, monkeypatch):
    def ask(request):
        telegram_port = int(fleet.telegram.url.rpartition(":")[2])
        return call(telegram_port, f"/bot{fleet.telegram.token}/{request}")[1]

    rest = hooks.Hooks._rest
    monkeypatch.setattr(hooks.Hooks, "_rest", lambda self, hook, _: rest(self, hook, 3600))
    port, ana = free_port(), fleet.telegram.user("Ana")
    ask(f"setWebhook?url=http://127.0.0.1:{port}/telegram&secret_token={SECRET}")
    ana.say(ana.private, "/start")
    eventually(lambda: "Connection refused" in ask("getWebhookInfo"))
    fleet.start_hooked(port, CONSEIL_WEBHOOK_SECRET=SECRET)
    eventually(lambda: texts(ana.private))


def test_no_step_closes_while_telegram_cannot_deliver(fleet):
    (village,), dawn = games.villages(fleet.telegram, 1), int(time.time())
    games.store(fleet.redis, village, next(games.before_dawn(dawn, 1)))
    village.users[0].say(village.group, "Bonne nuit")
    fleet.start("worker")
    port = free_port()
    fleet.start_hooked(port, public_port=(proxy := free_port()))

    eventually(lambda: [c.method for c in fleet.telegram.calls].count("getWebhookInfo") > 4)
    assert deadlines.watermark(fleet.redis) is None
    assert "could not deliver to the webhook" in fleet.logs()

    fleet.enter_context(balancer([port], proxy))
    eventually(
        lambda: any(e.kind == "dawn" for e in unit_of_work.journal(fleet.redis, village.game))
    )
    assert fleet.telegram.pending_updates == 0


def test_a_webhook_that_another_program_removes_counts_as_an_outage(fleet):
    fleet.start_hooked(free_port())
    fleet.await_watermark()
    telegram_port = int(fleet.telegram.url.rpartition(":")[2])
    assert call(telegram_port, f"/bot{fleet.telegram.token}/deleteWebhook")[0] == 200
    assert "changed the webhook" in eventually(lambda: update_gaps.cause(fleet.redis))
    assert deadlines.watermark(fleet.redis).diverted


@pytest.fixture
def watermark():
    watermark = WebhookWatermark()
    watermark.note(10)
    assert watermark.heard(asked=100, latest=10, pending=0) == 100
    return watermark


def test_a_bot_that_always_has_updates_pending_still_moves_on(watermark):
    assert watermark.heard(101, 10, pending=2) is None
    watermark.note(12)
    assert watermark.heard(102, 12, pending=2) is None
    watermark.note(11)
    assert watermark.heard(103, 12, pending=3) == 101


def test_ids_that_go_back_prove_nothing(watermark):
    assert watermark.heard(101, 10, pending=1) is None
    watermark.note(3)
    assert watermark.heard(102, 3, pending=1) is None
    assert watermark.heard(103, 3, pending=0) == 103
