"""Every example of "Write your own game" does what the page says."""

import re

import pytest
from typer.testing import CliRunner

from core.books import book_of
from core.simulation.games import play_game
from tests.core.files.written.reading import CARD, read, with_power
from tests.support import ROOT
from tgbot.cli.app import app

PAGE = (ROOT / "docs" / "write-your-own-game.md").read_text("utf-8")
*BOOKS, WRONG, CASE = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)


def run(tmp_path, text, command, *options):
    (path := tmp_path / "my-game.toml").write_text(text, "utf-8")
    return CliRunner().invoke(app, [command, str(path), *options])


@pytest.mark.parametrize("text", BOOKS, ids=range(len(BOOKS)))
def test_an_example_is_dealt_its_new_cards_and_plays_to_its_end(text):
    special = read(text)
    game = play_game(book_of(special.settings), 10, "seed", settings=special.settings)
    new = {card.id for card in special.written.cards if not card.shipped}
    assert (new or special.written.names) and new <= {hand.card for hand in game.hands}
    assert game.state.outcome and not special.warnings


def test_the_french_example_is_the_english_one():
    french = next(index for index, text in enumerate(BOOKS) if text.startswith("livre"))
    assert read(BOOKS[french]) == read(BOOKS[french - 1])


def test_the_words_of_its_tables_are_understood():
    for line in re.findall(r"`(do = [^`]+)`", PAGE):
        assert read(with_power(f'when = "night"; pick = 1; {line}')).written
    for line in re.findall(r"`(wins = [^`]+)`", PAGE):
        assert read(f'{CARD}[[side]]\nname = "Secte"\n{line}').written


def test_the_wrong_file_gets_the_answer_shown(tmp_path):
    result = run(tmp_path, WRONG, "check", "--lang", "en")
    assert result.exit_code == 2 and f"```text\n{result.output}```" in PAGE


def test_the_case_holds(tmp_path):
    assert run(tmp_path, CASE, "judge").exit_code == 0
