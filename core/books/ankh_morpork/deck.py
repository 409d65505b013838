"""The deck that this book proposes. It is drawn anew for each game, so that it stays secret."""

from core.engine.cards import Card
from core.engine.dice import Dice

# The table size from which each card is dealt.
_APOCALYPSE = {"mort": 5, "cavalier": 9, "famine": 13, "mort-aux-rats": 16}
_MORE_CAVALIERS = (19, 23, 27)
_HRUN_FROM = 8  # at a smaller table, his recruitment hands the game to the pack
# At each of these sizes one more card is drawn from the pile, where half are plain: a Vampire
# dealt at every large table would win as often as the pack.
_DRAWS = (10, 14)
_LONERS = ("vampire", "dragon", "citoyen", "citoyen")


def propose(cards: tuple[Card, ...], town: str, size: int, dice: Dice) -> list[str]:
    deck = [name for name, least in _APOCALYPSE.items() if size >= least]
    deck += ["cavalier" for least in _MORE_CAVALIERS if size >= least]
    drawn = dice.shuffled("deck", _LONERS)[: sum(size >= least for least in _DRAWS)]
    deck += [name for name in drawn if name != "citoyen"]
    specials = [card.name for card in cards if card.side == town and not card.plain]
    if size < _HRUN_FROM:
        specials.remove("hrun")
    citizens = size - len(deck)
    deck += dice.shuffled("deck", specials)[: round(citizens * 2 / 3)]
    return deck + ["citoyen"] * (size - len(deck))
