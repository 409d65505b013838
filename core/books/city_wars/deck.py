"""The decks that this book proposes, and its one constraint (CW18)."""

from collections.abc import Sequence

from core.engine.cards import Card
from core.engine.dice import Dice
from core.engine.events import Refused

_PACK_GROWS_AT = (5, 7, 13, 16, 19, 23, 27)  # table sizes
_SPEAKERINE_FROM = 13
_SPECIAL_MAVERICK_FROM = 10
_TOWNS_BEST = ("infirmiere", "sniper")
_TURNCOATS = {"repenti", "opportuniste"}
_NOT_WITH_TURNCOATS = {"pandemoniaque", "peste"}


def propose(cards: Sequence[Card], town: str, size: int, dice: Dice) -> list[str]:
    names = {card.name for card in cards}
    deck = ["maverick" for least in _PACK_GROWS_AT if size >= least]
    left_out = set(_TURNCOATS)
    if size >= _SPECIAL_MAVERICK_FROM:
        if names >= _TURNCOATS and dice.below("deck", 2):
            deck[-1:] = sorted(_TURNCOATS)
            left_out |= _NOT_WITH_TURNCOATS
        else:
            deck[-1] = "pandemoniaque"
    if size >= _SPEAKERINE_FROM and "speakerine" in names:
        deck.append("speakerine")
    deck.append("voyante")
    if size in _PACK_GROWS_AT[1:]:
        deck += _TOWNS_BEST  # the pack is at its strongest where it has just grown
    specials = [c.name for c in cards if c.side == town and not c.plain]
    specials = [name for name in specials if name not in {*left_out, *deck}]
    deck += dice.shuffled("deck", specials)[: (size - len(deck)) * 3 // 5]
    return deck + ["habitant"] * (size - len(deck))


def check(cards: Sequence[str]) -> None:
    turncoats = _TURNCOATS.intersection(cards)
    if turncoats and (turncoats != _TURNCOATS or _NOT_WITH_TURNCOATS.intersection(cards)):
        raise Refused("deck-turncoats")
