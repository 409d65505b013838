import os
import signal
import time

import pytest
from prometheus_client.parser import text_string_to_metric_families

from benchmarks import games
from core.store import deadlines, keys
from tests.support.fleet import call, eventually, free_port
from tests.support.party import texts
from tgbot.cli.config import Config
from tgbot.runtime.errors import OperatorError


def metrics(port):
    families = text_string_to_metric_families(call(port, "/metrics")[1])
    return {sample.name: sample.value for family in families for sample in family.samples}


def test_health_and_metrics_follow_what_goes_wrong(fleet, own_redis):
    port = free_port()
    fleet.start("bot", CONSEIL_METRICS_LISTEN=str(port))
    fleet.await_watermark()
    assert call(port, "/healthz") == (200, "ok\n")
    assert metrics(port)["conseil_games"] == metrics(port)["conseil_telegram_429_total"] == 0

    (village,) = games.villages(fleet.telegram, 1)
    games.store(fleet.redis, village, next(games.before_dawn(int(time.time()) - 100, 1)))
    assert call(port, "/healthz") == (503, "A deadline is overdue: check the workers.\n")
    assert metrics(port)["conseil_games"] == 1
    assert metrics(port)["conseil_deadline_lateness_seconds"] >= 100

    fleet.telegram.fail("sendMessage", 429, "Too Many Requests", retry_after=3, chat=village.group)
    fleet.start("worker")
    eventually(lambda: metrics(port)["conseil_outbox_age_seconds"] > 0)
    eventually(lambda: texts(village.group))
    assert metrics(port)["conseil_telegram_429_total"] >= 1
    assert metrics(port)["conseil_deadline_lateness_seconds"] == 0
    assert call(port, "/healthz")[0] == 200

    os.kill(fleet.redis.info("server")["process_id"], signal.SIGKILL)
    assert call(port, "/healthz") == call(port, "/metrics") == (503, "Redis cannot be reached.\n")
    own_redis.ensure_running()
    eventually(lambda: call(port, "/healthz")[0] == 200)


def test_a_bot_cut_off_from_telegram_is_unwell_and_a_taken_port_is_named(fleet):
    deadlines.advance(fleet.redis, time.time() - 100)
    fleet.redis.hset(keys.WATERMARK, "real", time.time() - 100)
    fleet.telegram.fail("getUpdates", 502, "Bad Gateway", times=1000)
    port = free_port()
    fleet.start("bot", CONSEIL_METRICS_LISTEN=str(port))
    cause = "Telegram cannot be reached, or is failing: check the network."
    unwell = (503, f"No bot is getting updates from Telegram. {cause}\n")
    eventually(lambda: call(port, "/healthz") == unwell)
    assert metrics(port)["conseil_pulse_age_seconds"] >= 100

    second = fleet.start("bot", CONSEIL_METRICS_LISTEN=str(port))
    assert second.wait(30) == 78
    assert f"Cannot listen on 127.0.0.1:{port} for metrics" in second.log.read_text()


def test_nothing_listens_beyond_loopback_unless_asked():
    def config(**settings):
        return Config.model_construct(**settings)

    assert config().metrics_address() is None
    assert config(conseil_metrics_listen="9464", port="80").metrics_address() == ("127.0.0.1", 9464)
    assert config().webhook_address() == ("127.0.0.1", 8080)
    assert config(port="5000").webhook_address() == ("0.0.0.0", 5000)
    with pytest.raises(OperatorError, match="CONSEIL_METRICS_LISTEN must be a port"):
        config(conseil_metrics_listen="yes").metrics_address()
    with pytest.raises(OperatorError, match="CONSEIL_WEBHOOK_URL must be"):
        config(conseil_webhook_url="http://bot.example.org").webhook_url()
