"""The settings, as the sign-up and `/reglages` show them."""

import pytest

from core.books import BOOKS
from core.engine.options import read_settings
from locales.translator import Translator
from tests.support.tables import read
from tgbot.render.settings import summary


def shown(book="ankh-morpork", language="fr", **options):
    return read(summary(Translator(language, book=book), read_settings(BOOKS[book], options)))


@pytest.mark.parametrize(
    ("options", "lengths"),
    [
        ({"council_minutes": 1440}, "jours de 24 h, nuits de 23 h 45 min"),
        ({"speed": 48}, "jours de 1 h, nuits de 30 min"),
    ],
)
def test_the_lengths_shown_are_those_played(options, lengths):
    text = shown(**options)
    assert lengths in text
    assert "Pas d’heure fixe" in text
    assert "20h45" not in text


def test_city_wars_says_whether_its_two_options_are_on():
    assert "Tomodachi : oui" in shown("city-wars", tomodachi=True, ghost_trick=False)
    assert "Ghost Trick : non" in shown("city-wars", tomodachi=True, ghost_trick=False)
    assert all(name in shown("city-wars", "en") for name in ("Tomodachi: ", "Ghost Trick: "))
    assert "Tomodachi" not in shown("city-wars-classique")
