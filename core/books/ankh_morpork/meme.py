"""AM26: Mémé Ciredutemps reads the Ruches de la Mort, and cannot write there."""

from core.books.ankh_morpork.ruches import HEARS_SPIRITS
from core.books.ankh_morpork.terms import CITOYENS
from core.engine.cards import Card

CARD = Card("meme", CITOYENS, powers=(HEARS_SPIRITS,))
