"""The plain class, for tables larger than the list."""

from core.books.almuroz.terms import BONS, HIDDEN_FROM_SPIES
from core.engine.cards import Card

CARD = Card("aventurier", BONS, traits=(HIDDEN_FROM_SPIES,), plain=True)
