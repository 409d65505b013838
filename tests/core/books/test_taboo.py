"""AM30: what the spirits may not write."""

import pytest

from core.books import BOOKS
from core.books.ankh_morpork.taboo import forbidden_word
from core.engine import step
from core.engine.decks import Hand
from core.engine.game import Game
from core.engine.state import DiceState, NewCard, Settings


@pytest.fixture(scope="module")
def game():
    book = BOOKS["ankh-morpork"]
    angua = NewCard(id="angua", name="Angua", side="citoyens", text="")
    hands = [
        Hand(name, "citoyen", "citoyens") for name in ("Léa", "Romy", "Emma", "Marie D.", "🐺")
    ]
    state, _ = step.start(
        book, Settings(book=book.name, cards=[angua]), hands, DiceState(seed=""), 0
    )
    return Game(book, state, 0)


@pytest.mark.parametrize(
    "word",
    [
        *("LEA", "l é a", "Romyyy", "Rrroomy", "R0my", "Ema", "E m m a", "Marie", "🐺", "Dupont"),
        *("vampire", "mémé", "Mort-aux-rats", "MORT", "Angua", "horseman"),
        *("jour 0", "Nuit deux", "day 3", "J2", "jour n°2", "jour II", "night one"),
        *("1er jour", "première nuit", "2e nuit", "2ème journée", "second day", "1st night"),
        *("13 janvier", "1er mai", "treize février", "January 13", "13th of May", "13/01", "mardi"),
    ],
)
def test_a_name_or_a_date_is_named_as_written(game, word):
    assert forbidden_word(game, f"Pense à {word} surtout", ["Dupont"]) == word


@pytest.mark.parametrize(
    "text", ["le jour un", "le jour un quelqu’un a menti", "Nuit une, il a tué"]
)
def test_the_first_day_in_words_is_a_date(game, text):
    assert forbidden_word(game, text, [])


@pytest.mark.parametrize(
    "text",
    [
        "il est mort le même jour que l’élection",
        "le fléau des drames",
        "un jour un menteur tombera",
        "la nuit une ombre passe",
        "ils sont deux, et one may lie",
        "e " * 2000 + "!",
    ],
    ids=lambda text: text[:30],
)
def test_everyday_words_pass(game, text):
    assert forbidden_word(game, text, []) is None
