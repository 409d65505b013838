"""Settings as operators type them: the clean file's result, or one line that names the cause."""

import os
from pathlib import Path

import pytest

from tests.support.conseil_process import conseil
from tgbot.cli.config import read_config
from tgbot.runtime import dot_env
from tgbot.runtime.errors import OperatorError


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def with_settings(content=b"", **environment):
        monkeypatch.setattr(os, "environ", {"HOME": "/home/ana", **environment})
        Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_config()

    return with_settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_file_may_be_saved_in_any_usual_way(read, encoding, end):
    lines = ["HTTPS_PROXY=127.0.0.1:1", "# Été", "CONSEIL_DATA_DIR=/srv/l’été", "SSL_CERT_DIR=/é"]
    assert read(end.join(lines).encode(encoding)).data_dir == Path("/srv/l’été")
    assert (os.environ["https_proxy"], os.environ["SSL_CERT_DIR"]) == ("http://127.0.0.1:1", "/é")
    os.environ.clear()
    assert dot_env.early_values()["HTTPS_PROXY"] == "127.0.0.1:1"


@pytest.mark.parametrize(
    "line",
    [
        "export conseil_data_dir = '/home/ana/x' # here",
        'CONSEIL_DATA_DIR="${HOME}/x"',
        "CONSEIL_DATA_DIR=~/x",
        "BASE=/home\nCONSEIL_DATA_DIR=${BASE}/${WHO:-ana}/x",
        'KEY="a\n$b“"\nPASSED_ON\nTELEGRAM_API_ID=1\nDATA_DIR=/y\nCONSEIL_DATA_DIR=~/x',
    ],
)
def test_the_usual_forms_and_other_programs_lines_are_read(read, line):
    assert read(line).data_dir == Path("/home/ana/x")


def test_the_environment_wins_and_a_password_is_left_as_it_is(read):
    url = "redis://:pa$WORD'%AB%@127.0.0.1:1/0"
    config = read(f"CONSEIL_DATA_DIR=/a\nREDIS_URL={url}", CONSEIL_DATA_DIR="/b")
    assert (config.data_dir, config.redis_url.get_secret_value()) == (Path("/b"), url)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("CONSEIL_DATA_DIR=“/srv/hunter2”", "curly or unmatched quote"),
        ("CONSEIL_DATA_DIR=« /srv/hunter2 »", "curly or unmatched quote"),
        ('CONSEIL_DATA_DIR=/srv/hunter2"', "curly or unmatched quote"),
        ('CONSEIL_DATA_DIR="/srv/hunter2', "quote is not closed"),
        ('CONSEIL_DATA_DIR="/srv\nPORT=hunter2"', "not closed on its line"),
        ("OTHER='hunter2\nCONSEIL_DATA_DIR='/srv'", "quote is not closed"),
        ("CONSEIL_DATA_DIR: /srv/hunter2", "write NAME=value"),
        ("set CONSEIL_DATA_DIR=/srv/hunter2", "write NAME=value"),
        ("123456:hunter2", "write NAME=value"),
        ("CONSEIL_DATA_DIR==/srv/hunter2", "two = signs"),
        ("CONSEIL_DATA_DIR", "has no value"),
        ("CONSEIL_DATA_DIR=$HOME/x", "write ${HOME}"),
        ("CONSEIL_DATA_DIR=%APPDATA%/x", "write ${APPDATA}"),
        ("CONSEIL_DATA_DIR=${HOM}/x", "${HOM} is not set"),
        ("CONSEIL_WEBHOOK_URL=https://$DOMAIN/hunter2", "write ${DOMAIN}"),
        ("CONSEIL_DATADIR=/srv/hunter2", "The nearest is CONSEIL_DATA_DIR."),
        ("CONSIEL_DATA_DIR=/srv/hunter2", "The nearest is CONSEIL_DATA_DIR."),
        ("CONSEIL_REDIS_URL=hunter2", "The nearest is REDIS_URL."),
        ("REDIS_URI=hunter2", "The nearest is REDIS_URL."),
        ("TELEGRAM_TOKEN=hunter2", "The nearest is TELEGRAM_BOT_TOKEN."),
    ],
)
def test_a_mistyped_line_is_named_and_its_value_is_not(read, line, said):
    with pytest.raises(OperatorError, match=r"^On line 3 of \.env, ") as refused:
        read(f"# Conseil\n\n{line}\n")
    assert said in str(refused.value) and "hunter2" not in str(refused.value)


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("CONSEIL_DATADIR", "/srv", "nearest is CONSEIL_DATA_DIR"),
        ("CONSEIL_METRICS_PORT", "9090", "nearest is CONSEIL_METRICS_LISTEN"),
        ("CONSEIL_DATA_DIR", '"/srv"', "without quotes"),
        ("CONSEIL_DATA_DIR", "$HOME/x", "not replaced: write its value"),
        ("CONSEIL_DATA_DIR", "~nobody-here/x", "No home folder"),
    ],
)
def test_the_environment_is_checked_too(read, name, value, said):
    with pytest.raises(OperatorError, match=said):
        assert read(**{name: value}).data_dir


def test_what_platforms_and_our_own_tools_set_is_no_mistake(read):
    injected = {
        "CONSEIL_SERVICE_HOST": "127.0.0.1",
        "CONSEIL_SERVICE_PORT_HTTP": "80",
        "CONSEIL_PORT": "tcp://127.0.0.1:80",
        "CONSEIL_PORT_80_TCP_ADDR": "127.0.0.1",
        "CONSEIL_REDIS_PORT": "tcp://127.0.0.1:6379",
        "CONSEIL_LIFELINE": "7",
        "CONSEIL_REQUIRE_BROWSER": "1",
        "CONSOLE": "tty",
    }
    assert read(CONSEIL_DATA_DIR="/srv", **injected).data_dir == Path("/srv")


def test_games_kept_under_an_unreplaced_name_are_pointed_out(read):
    Path("$HOME/x").mkdir(parents=True)
    with pytest.raises(OperatorError, match="Games saved so far"):
        read("CONSEIL_DATA_DIR=$HOME/x")


@pytest.mark.parametrize(
    ("content", "said"), [("#" * 100_001, "100 kB"), ("\0\1", "plain text")], ids=["size", "binary"]
)
def test_a_file_that_is_no_list_of_settings_is_refused(read, content, said):
    with pytest.raises(OperatorError, match=said):
        read(content)


def test_a_command_stops_on_one_line(tmp_path):
    (tmp_path / ".env").write_text("CONSEIL_DATADIR=/srv\n")
    result = conseil(tmp_path, "games")
    assert (result.returncode, len(result.stderr.splitlines())) == (78, 1)
    assert "line 1 of .env" in result.stderr
