"""The deck that this book proposes. It is drawn anew for each game, so that it stays secret."""

from core.engine.cards import Card
from core.engine.dice import Dice

# The table size from which each card is dealt.
_APOCALYPSE = {"mort": 5, "cavalier": 8, "famine": 12, "mort-aux-rats": 15}
_MORE_CAVALIERS = (19, 23, 27)
_LONERS = (10, 16)


def propose(cards: tuple[Card, ...], town: str, size: int, dice: Dice) -> list[str]:
    deck = [name for name, least in _APOCALYPSE.items() if size >= least]
    deck += ["cavalier" for least in _MORE_CAVALIERS if size >= least]
    loners = dice.shuffled("deck", ["vampire", "dragon"])
    deck += [name for name, least in zip(loners, _LONERS, strict=True) if size >= least]
    specials = [card.name for card in cards if card.side == town and not card.plain]
    if size < _APOCALYPSE["cavalier"]:
        specials.remove("hrun")  # his recruitment would double a pack of one
    citizens = size - len(deck)
    deck += dice.shuffled("deck", specials)[: round(citizens * 2 / 3)]
    return deck + ["citoyen"] * (size - len(deck))
