"""The manual's examples and lists are those of the code."""

import re

import pytest

from core.books import BOOKS
from core.engine.book_checks import checked
from core.judge.case import read_case
from core.judge.expectations import failures
from core.judge.runner import play
from tests.support import ROOT
from tests.support.random_game import RandomGame


def blocks(language, name="cards"):
    page = (ROOT / f"docs/{name}.md").read_text()
    found = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    assert found
    return found


def test_the_card_shown_is_the_real_one():
    sources = [path.read_text() for path in (ROOT / "core/books/ankh_morpork").glob("*.py")]
    assert [code for code in blocks("python") if not any(code in each for each in sources)] == []


def test_the_case_shown_holds():
    case = read_case(blocks("toml")[0].encode())
    assert failures(case, play(case)) == []


def test_the_book_shown_plays_to_either_victory():
    names = {}
    exec(blocks("python", "books")[0], names)
    book = checked(names["Hameau"]())
    outcomes = {RandomGame(book, 7, seed).state.outcome for seed in range(12)}
    assert outcomes >= {book.town, book.pack}


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_card_and_house_rule_is_in_the_rules(book):
    pages = ("common", book.edition_of or book.name)
    text = "".join((ROOT / f"docs/rules/{page}.md").read_text() for page in pages)
    assert [name for name in (*book.card_named, *book.house_rules) if f"`{name}" not in text] == []
