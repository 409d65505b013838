"""CW2: on day 0 Cupidon names the lovers, himself allowed."""

from core.books.city_wars.terms import HABITANTS
from core.engine.cards import Card
from core.engine.couple import COUPLE

CARD = Card("cupidon", HABITANTS, powers=(COUPLE,))
