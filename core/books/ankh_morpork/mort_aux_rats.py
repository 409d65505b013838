"""AM15: of the Apocalypse, but no Cavalier. It hunts only once no Cavalier lives."""

from core.books.ankh_morpork.terms import APOCALYPSE
from core.engine.cards import Card

CARD = Card("mort-aux-rats", APOCALYPSE)
