"""AM12: a plain citizen has no power."""

from core.books.ankh_morpork.terms import CITOYENS
from core.engine.cards import Card

CARD = Card("citoyen", CITOYENS, plain=True)
