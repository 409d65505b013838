"""The classes that this book proposes, and how many of their holders are enrolled."""

from collections.abc import Sequence

from core.books.almuroz import aventurier
from core.engine.cards import Card
from core.engine.dice import Dice

_PACK_GROWS_AT = (5, 7, 12, 14, 17, 20, 24, 28)  # table sizes


def propose(cards: Sequence[Card], size: int, dice: Dice) -> list[str]:
    classes = dice.shuffled("deck", [card.name for card in cards if not card.plain])
    return classes[:size] + [aventurier.CARD.name] * (size - len(classes))


def pack_size(size: int) -> int:
    return sum(size >= least for least in _PACK_GROWS_AT)
