"""However a book is damaged, it is refused with worded causes, or described and dealt."""

import random
import re
from contextlib import suppress

import pytest

from core.books import book_of
from core.engine import decks
from core.engine.events import Refused
from core.files import shelf
from core.files.mistakes import InvalidFile
from core.files.twins import TWINS
from locales import descriptions
from locales.catalog import LANGUAGES
from locales.translator import Translator
from tests.core.files.written.reading import read, worded
from tests.core.files.written.test_books import EVERY_KEY
from tests.support.fuzzing import seeds

TEXTS = [EVERY_KEY, EVERY_KEY, *(shelf.shipped_file(name).decode() for name in shelf.SHIPPED)]
KEYS = [word for key, twins in TWINS["keys"].items() for word in (key, twins[0], f"{key}x")]
HEADERS = ["card", "side", "card.power", "pouvoir", "proposal.draw", "card.uses", "options", "a.b"]
WORDS = [word for group in TWINS.values() for form in group for word in (form, group[form][0])]
NAMES = ["town", "mafia", "loups", "cop", "béni", "libre", "<b>", "", "🐺", "l", "ﷺ" * 20, "-1"]
ODD = ["0", "2", "-1", "1.5", "nan", "inf", "true", "[]", "{}", "[[]]", "[{}]", "[0]", "2027-01-04"]


def value(rng):
    word = re.sub(r"[A-Z]+", rng.choice(NAMES), rng.choice(WORDS))
    text, odd = f'"{rng.choice([word, rng.choice(NAMES)])}"', rng.choice(ODD)
    return rng.choice([text, text, odd, f"[{text}, {odd}]", f"{{ {rng.choice(KEYS)} = {odd} }}"])


def mangle(rng, text):
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    for _ in range(rng.choice([1, 1, 2, 5])):
        line = lines[at := rng.randrange(len(lines))]
        key, cut = line.partition("=")[0], rng.randrange(len(line))
        lines[at : at + 1] = rng.choice(
            [
                [],
                [line, rng.choice(lines)],
                [line, f"{rng.choice(KEYS)} = {value(rng)}"],
                [line, f"[[{rng.choice(HEADERS)}]]"],
                [f"{key}= {value(rng)}" if "=" in line else f"[{rng.choice(HEADERS)}]"],
                [re.sub(r'"[^"]*"', lambda it: rng.choice([it[0], value(rng)]), line)],
                [line[:cut] + rng.choice('"[]{}=,.é ') + line[cut + 1 :]],
            ]
        )
    return "\n".join(lines)


@pytest.mark.parametrize("batch", seeds(3))
def test_a_mangled_book_never_crashes(batch):
    rng, refused = random.Random(batch), []
    while len(refused) < (400 if all(refused) else 40):
        text = mangle(rng, rng.choice(TEXTS))
        try:
            special = read(text)
        except InvalidFile as error:
            special, found = None, [error, *error.others]
        refused.append(special is None)
        for language in LANGUAGES:
            for line, said in worded(special.warnings if special else found, language):
                assert said and 0 <= line <= text.count("\n") + 1, text
        if special and special.written:
            book = book_of(special.settings)
            assert descriptions.whole_book(Translator(rng.choice(LANGUAGES), book=book), book.data)
            with suppress(Refused):
                assert decks.deal(book, special.settings, list("abcdefg"), None, "seed")
    assert any(refused) and not all(refused)
