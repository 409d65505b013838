"""AM13: a plain Cavalier hunts, under the name of Guerre, Pestilence or Chaos."""

from core.books.ankh_morpork.terms import APOCALYPSE, RIDES
from core.engine.cards import Card

CARD = Card(
    "cavalier", APOCALYPSE, traits=(RIDES,), plain=True, faces=("guerre", "pestilence", "chaos")
)
