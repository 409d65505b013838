import logging

import pytest

from tests.cli.running import conseil, environment
from tgbot.cli.logs import start_logging
from tgbot.standin import StandIn

WRONG = "123456:AAwrong-token_that_must_never_be_printed"


@pytest.mark.parametrize(
    ("command", "settings", "named"),
    [
        ("run", {"TELEGRAM_BOT_TOKEN": ""}, "TELEGRAM_BOT_TOKEN is not set"),
        ("bot", {"TELEGRAM_BOT_TOKEN": "hunter2 hunter2"}, "not a bot token"),
        ("run", {"TELEGRAM_BOT_TOKEN": WRONG}, "Telegram refused TELEGRAM_BOT_TOKEN"),
        ("run", {"TELEGRAM_API_URL": "localhost"}, "TELEGRAM_API_URL must be"),
        ("run", {"REDIS_URL": "redis://:hunter2@127.0.0.1:1/0"}, "127.0.0.1:1"),
        ("worker", {"REDIS_URL": "127.0.0.1"}, "REDIS_URL must look like"),
        ("games", {}, "start `conseil run`, or set REDIS_URL"),
    ],
)
def test_a_wrong_setting_gets_one_line(tmp_path, command, settings, named):
    with StandIn() as telegram:
        result = conseil(tmp_path, command, env=environment(tmp_path, telegram, **settings))
    assert result.returncode == 78
    assert named in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not any(secret in result.stderr for secret in ("hunter2", WRONG, telegram.token))


def test_the_bot_reads_a_dot_env_file_and_names_a_wrong_token(tmp_path, redis_url):
    (tmp_path / ".env").write_bytes(f'\ufeffTELEGRAM_BOT_TOKEN="{WRONG}"\r\nOTHER=1\r\n'.encode())
    with StandIn() as telegram:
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
