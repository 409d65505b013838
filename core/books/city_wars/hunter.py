"""CW20: the Hunter has a last shot however he died, lightning aside, if he still had his power."""

from core.books.city_wars.terms import HABITANTS
from core.engine.cards import Card
from core.engine.deaths import LAST_SHOT

CARD = Card("hunter", HABITANTS, powers=LAST_SHOT)
