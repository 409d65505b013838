"""AM27: the Économe burns on a tie that the Patricien does not break, unless he was scorched."""

from core.books.ankh_morpork.pyre import SCAPEGOAT
from core.books.ankh_morpork.terms import CITOYENS
from core.engine.cards import Card

CARD = Card("econome", CITOYENS, powers=(SCAPEGOAT,))
