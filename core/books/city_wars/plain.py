"""The plain cards: a Habitant has no power, and a Maverick hunts."""

from core.books.city_wars.terms import HABITANTS, MAVERICKS
from core.engine.cards import Card

HABITANT = Card("habitant", HABITANTS, plain=True)
MAVERICK = Card("maverick", MAVERICKS, plain=True)
