import pytest

from core.engine.state import Settings
from core.files.mistakes import InvalidFile
from core.files.special_game import read_special
from locales.catalog import plain
from locales.translator import Translator

CARD = 'book = "loups-garous"\n[[card]]\nname = "Ermite"\nside = "village"\n'


def with_power(keys):
    """Its keys begin on line 6."""
    return f"{CARD}[[card.power]]\n" + keys.replace("; ", "\n")


def read(text):
    data = text.encode() if isinstance(text, str) else text
    return read_special(data, Settings(book="ankh-morpork"))


def cards(text):
    return {card.id: card for card in read(text).written.cards}


def worded(found, language="en"):
    return [(each.line, plain(Translator(language).refusal(each.cause))) for each in found]


def mistakes(text, language="en"):
    with pytest.raises(InvalidFile) as refused:
        read(text)
    return worded([refused.value, *refused.value.others], language)
