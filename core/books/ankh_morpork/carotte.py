"""AM19: on day 0 Carotte names the lovers, himself allowed. They meet that evening."""

from core.books.ankh_morpork.terms import CITOYENS
from core.engine.cards import Card
from core.engine.couple import COUPLE

CARD = Card("carotte", CITOYENS, powers=(COUPLE,))
