"""`conseil check`."""

import pytest
from typer.testing import CliRunner

from core.files.special_game import examples
from tgbot.cli.app import app

CARD = """book = "mafia"
[[card]]
name = "<Ana> & Co"
side = "town"
text = "Harmless."
power = { when = "night", pick = 1, do = "kill" }
"""


@pytest.fixture
def check(tmp_path):
    def run(content, *options):
        (path := tmp_path / "game.toml").write_bytes(content)
        return CliRunner().invoke(app, ["check", str(path), *options])

    return run


@pytest.mark.parametrize(("language", "said"), [("fr", "attaques"), ("en", "attack")])
def test_a_card_is_described_under_its_own_text(check, language, said):
    result = check(CARD.encode(), "--lang", language)
    text = result.stdout.partition("<Ana> & Co")[2].partition("Harmless.")[2]
    assert (result.exit_code, said in text, result.stderr) == (0, True, "")


def test_each_mistake_gets_a_line_and_the_status_is_2(check):
    result = check(CARD.replace("town", "twon").replace("kill", "kil").encode())
    assert (result.exit_code, result.stdout) == (2, "")
    assert [line.split()[1:3] for line in result.stderr.splitlines()] == [
        ["Ligne", "4"],
        ["Ligne", "6"],
    ]


def test_a_warning_is_no_failure(check):
    result = check(f'{CARD}[[side]]\nname = "Cult"'.encode(), "--lang", "en")
    assert result.exit_code == 0 and "Line 7" in result.stderr and "cannot win" in result.stderr


def test_a_special_game_of_another_book_shows_its_new_cards(check):
    result = check(examples()["guet-de-nuit.toml"])
    assert result.exit_code == 0 and "Angua" in result.stdout


def test_a_missing_file_is_named_as_such(tmp_path):
    result = CliRunner().invoke(app, ["check", str(tmp_path / "none.toml"), "--lang", "en"])
    assert result.exit_code == 2 and "no such file" in result.stderr


def test_a_theme_is_read_out_with_an_example(check):
    output = check(examples()["station-borealis.toml"]).output
    assert "Biologiste · Équipage" in output
    assert "Le badge d’Ana passe au rouge" in output
