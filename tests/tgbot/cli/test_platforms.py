"""What Heroku and Railway start, and the Redis that they attach."""

import subprocess
from contextlib import suppress

import pytest
from redis import RedisError

from core.store import health
from tests.support import ROOT
from tests.support.conseil_process import conseil, environment, started
from tests.support.fleet import call, eventually, free_port
from tests.support.party import texts
from tests.support.stock_redis import DURABLE, StockRedis
from tgbot.cli.config import Config
from tgbot.fake_telegram.control import FakeTelegram

PROCESSES = dict(line.split(": ") for line in (ROOT / "Procfile").read_text().splitlines())
WEB = PROCESSES["web"].split()[1:]  # Railway starts this one alone


@pytest.fixture(scope="module")
def attached(tmp_path_factory):
    """Over TLS, with a certificate that it signed itself."""
    folder, port = tmp_path_factory.mktemp("attached"), free_port()
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    command = [*request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = f"tls-port {port}", f"tls-key-file {key}", f"tls-cert-file {certificate}"
    with StockRedis(folder, *DURABLE, *tls, "tls-auth-clients no") as redis:
        yield f"rediss://localhost:{port}", certificate, redis.client


def test_deployments_that_run_a_bot_and_a_worker_keep_them():
    assert (PROCESSES["bot"], PROCESSES["worker"]) == ("conseil bot", "conseil worker")


def test_the_web_process_keeps_no_game_on_a_disk_that_is_wiped(tmp_path):
    result = conseil(tmp_path, *WEB)
    assert (result.returncode, "set REDIS_URL" in result.stderr) == (78, True)
    assert not (tmp_path / "data").exists()


def test_a_certificate_that_is_not_trusted_says_what_to_add(attached, tmp_path):
    url, certificate, _ = attached
    result = conseil(tmp_path, "worker", env=environment(tmp_path, REDIS_URL=url))
    assert result.returncode == 78
    assert "?ssl_ca_certs=" in result.stderr
    assert "CONSEIL_CHECK_REDIS_CERTIFICATE=no" in result.stderr
    with pytest.raises(RedisError):
        Config(redis_url=url).connect().ping()
    assert Config(redis_url=f"{url}?ssl_ca_certs={certificate}").connect().ping()


@pytest.mark.parametrize("has_webhook", [False, True])
def test_the_web_process_alone_does_everything(attached, tmp_path, has_webhook):
    def is_ready():
        with suppress(ConnectionError):
            return call(port, "/ready")[0] == 200

    (url, _, redis), port = attached, free_port()
    redis.flushall()
    with FakeTelegram() as telegram:
        settings = {
            "REDIS_URL": url,
            "CONSEIL_CHECK_REDIS_CERTIFICATE": "no",
            "PORT": str(port),
            "CONSEIL_WEBHOOK_LISTEN": str(port),  # a test listens on loopback only
            "CONSEIL_WEBHOOK_URL": f"http://127.0.0.1:{port}/" if has_webhook else "",
        }
        with started(tmp_path, *WEB, env=environment(tmp_path, telegram, **settings)) as web:
            eventually(is_ready)
            ana = telegram.user("Ana")
            ana.say(ana.private, "/start")
            eventually(lambda: texts(ana.private) and health.count_workers(redis))
        methods = {each.method for each in telegram.calls}
    assert ("setWebhook" in methods, "getUpdates" in methods) == (has_webhook, not has_webhook)
    assert (web.returncode, "Traceback" in web.log.read_text()) == (0, False)
