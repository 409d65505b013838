import logging
import socket

import pytest
import typer
from typer.testing import CliRunner

from tests.support.conseil_process import conseil, environment, started
from tgbot.cli.app import app
from tgbot.cli.config import Config
from tgbot.cli.logs import start_logging
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.runtime.errors import OperatorError

WRONG = "123456:AAwrong-token_that_must_never_be_printed"


@pytest.mark.parametrize(
    ("command", "settings", "named"),
    [
        ("run", {"TELEGRAM_BOT_TOKEN": ""}, "TELEGRAM_BOT_TOKEN is not set"),
        ("bot", {"TELEGRAM_BOT_TOKEN": "hunter2 hunter2"}, "not a bot token"),
        ("run", {"TELEGRAM_BOT_TOKEN": WRONG}, "Telegram refused TELEGRAM_BOT_TOKEN"),
        ("run", {"TELEGRAM_API_URL": "localhost"}, "TELEGRAM_API_URL must be"),
        ("run", {"REDIS_URL": "redis://:hunter2@127.0.0.1:1/bot1"}, "must be one number"),
        ("worker", {"CONSEIL_ACCEPT_DATA_LOSS": "perhaps"}, "must be yes or no"),
        ("worker", {"REDIS_URL": "127.0.0.1"}, "REDIS_URL must look like"),
        ("games", {}, "start `conseil run`, or set REDIS_URL"),
    ],
)
def test_a_wrong_setting_gets_one_line(tmp_path, command, settings, named):
    with FakeTelegram() as telegram:
        result = conseil(tmp_path, command, env=environment(tmp_path, telegram, **settings))
    assert result.returncode == 78
    assert named in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not any(secret in result.stderr for secret in ("hunter2", WRONG, telegram.token))


@pytest.mark.parametrize(
    "ending", ["/bot1", "/1/2", "/-1", "/1?db=2", "?db=", "#1", "/0?colour=red"]
)
def test_a_database_that_is_no_number_is_not_taken_for_another(ending):
    with pytest.raises(OperatorError, match="REDIS_URL must"):
        Config(_env_file=None, redis_url=f"redis://127.0.0.1:1{ending}").connect()


@pytest.mark.parametrize(("ending", "number"), [("", 0), ("/", 0), ("/3/", 3), ("?db=4", 4)])
def test_a_database_is_a_number_or_left_out(ending, number):
    redis = Config(_env_file=None, redis_url=f"redis://127.0.0.1:1{ending}").connect()
    assert redis.connection_pool.connection_kwargs.get("db", 0) == number


def test_a_command_that_finds_redis_away_may_be_run_again(tmp_path):
    env = environment(tmp_path, REDIS_URL="redis://:hunter2@127.0.0.1:1/0")
    result = conseil(tmp_path, "games", env=env)
    assert (result.returncode, len(result.stderr.splitlines())) == (75, 1)
    assert "127.0.0.1:1" in result.stderr and "hunter2" not in result.stderr


def without_proxies(env):
    return {name: value for name, value in env.items() if not name.upper().endswith("_PROXY")}


@pytest.mark.parametrize("line", ['HTTPS_PROXY="http://{}"', "all_proxy={} # at the office"])
def test_a_proxy_in_dot_env_is_used(tmp_path, line):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        (tmp_path / ".env").write_text(line.format(f"127.0.0.1:{proxy.getsockname()[1]}"))
        env = environment(
            tmp_path, TELEGRAM_BOT_TOKEN=WRONG, TELEGRAM_API_URL="https://127.0.0.1:1"
        )
        proxy.settimeout(60)
        with started(tmp_path, "doctor", env=without_proxies(env)), proxy.accept()[0] as call:
            assert call.recv(100).startswith(b"CONNECT 127.0.0.1:1 ")


def test_no_proxy_in_dot_env_is_obeyed(tmp_path):
    (tmp_path / ".env").write_text("HTTP_PROXY=http://127.0.0.1:1\nNO_PROXY=127.0.0.1\n")
    with FakeTelegram() as telegram:
        result = conseil(tmp_path, "doctor", env=without_proxies(environment(tmp_path, telegram)))
    assert "Telegram knows it as" in result.stdout


def test_the_bot_reads_a_dot_env_file_and_names_a_wrong_token(tmp_path, redis_url):
    (tmp_path / ".env").write_bytes(f'\ufeffTELEGRAM_BOT_TOKEN="{WRONG}"\r\nOTHER=1\r\n'.encode())
    with FakeTelegram() as telegram:
        env = environment(tmp_path, TELEGRAM_API_URL=telegram.url, REDIS_URL=redis_url)
        result = conseil(tmp_path, "bot", env=env)
    assert (result.returncode, len(result.stderr.splitlines())) == (78, 1)
    assert "Telegram refused" in result.stderr


def test_the_token_is_struck_from_logs_and_traces(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    start_logging([WRONG])
    try:
        raise OSError(f"POST /bot{WRONG}/getMe")
    except OSError:
        logging.getLogger("tgbot").exception("calling %s", WRONG)
    logged = capsys.readouterr().err
    assert (WRONG in logged, logged.count("[secret]")) == (False, 2)


def test_each_command_has_its_help():
    for name in ("", *typer.main.get_command(app).commands):
        result = CliRunner().invoke(app, [*name.split(), "--help"])
        assert (result.exit_code, "Usage" in result.output) == (0, True), name
