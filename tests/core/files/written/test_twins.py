"""Every key and word has a French twin, which means the same."""

import re
from typing import get_args

import pytest

from core.books.written.effects import EFFECTS, MOMENTS
from core.books.written.model import WrittenSide
from core.engine.nearest import key_name
from core.engine.options import CALENDAR_KEYS
from core.files import shelf
from core.files.book_sections import BookFile
from core.files.twins import TWINS, in_english, in_french
from core.files.written.book import vocabulary_of
from tests.core.files.written.reading import read
from tests.support import ROOT

FILLINGS = {"SIDE": "Loup blanc", "CARD": "Sœur", "TAG": "charme", "NAME": "Voyante", "N": "2"}
PAGE = ROOT / "docs" / "french-words.md"


def keys_of(section):
    for key in section.kinds():
        yield key
        yield from keys_of(inner) if (inner := section.inner(key)) else ()


def filled(phrase):
    return re.sub(r"\b[A-Z]+\b", lambda blank: FILLINGS[blank[0]], phrase)


def test_no_key_or_word_lacks_a_twin():
    book = shelf.books()["mafia"]
    assert set(TWINS["keys"]) == {*keys_of(BookFile), "story", "deck"}
    assert set(TWINS["options"]) >= {*CALENDAR_KEYS, *book.house_rules}
    assert all(
        {*rule.choices} == {*TWINS[rule.name]} for rule in book.options if rule.name in TWINS
    )
    assert {form.split()[-1] for form in TWINS["when"]} == set(MOMENTS)
    assert {re.sub(r" from.*| [A-Z]+$", "", form) for form in TWINS["do"]} == set(EFFECTS)
    ways = get_args(WrittenSide.model_fields["wins"].annotation)
    assert {form.split()[0] for form in TWINS["wins"]} == set(ways)


@pytest.mark.parametrize("group", ["keys", "options", "opening", "verdict", "reveal", "rounds"])
def test_a_twin_stands_for_one_word(group):
    for word, twins in TWINS[group].items():
        assert {in_english(each.upper(), group) for each in (word, *twins)} == {key_name(word)}


@pytest.mark.parametrize("key", ["wins", "immune", "when", "among", "on", "if", "until", "do"])
def test_a_twin_reads_as_its_english_phrase(key):
    words = vocabulary_of(shelf.shipped("loups-garous"))
    for form, twins in TWINS[key].items():
        english = words.phrase(key, filled(form))
        assert english.form == form
        assert {words.phrase(key, filled(twin).upper()) for twin in twins} == {english}


def test_a_file_may_mix_the_languages():
    english, mixed = zip(
        ('book = "mafia"', 'LIVRE = "Mafia"'),
        ("[[card]]", "[Carte]"),
        ('name = "A"', 'nom = "A"'),
        ('side = "town"', 'side = "TOWN"'),
        ("meets = true", 'se connaissent = "oui"'),
        ("[[card.power]]", "[card.pouvoirs]"),
        ('when = "night"', 'quand = "Nuit"'),
        ('do = "see any mafia"', 'fait = "flaire la Mafia"'),
        ('until = "no"', 'jusqu’à = "non"'),
        ('rounds = "odd"', 'tours = "impairs"'),
        ("[options]", "[Reglages]"),
        ('opening = "talk"', 'ouverture = "discussion"'),
        strict=True,
    )
    assert read("\n".join(mixed)) == read("\n".join(english))


def test_the_manual_lists_each_twin_beside_its_word():
    rows = [set(re.findall(r"`([^`]+)`", line)) for line in PAGE.read_text("utf-8").splitlines()]
    for group in TWINS.keys() - {"blanks"}:
        for word in TWINS[group]:
            assert any({word, in_french(word, group)} <= row for row in rows), word
