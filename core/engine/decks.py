"""Checking a deck and dealing it (C23)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from core.engine.book import Book
from core.engine.dice import Dice
from core.engine.events import Refused
from core.engine.spelling import fold
from core.engine.state import DiceState, Settings

FEWEST_PLAYERS, MOST_PLAYERS = 5, 30


@dataclass(frozen=True)
class Hand:
    player: str
    card: str
    side: str


def read_card(book: Book, given: str) -> str:
    name = fold(given).replace(" ", "-").replace("_", "-")
    if name not in book.card_named:
        raise Refused("unknown-card", value=given, allowed=", ".join(book.card_named))
    return name


def check_cards(book: Book, cards: Sequence[str]) -> None:
    for name, copies in Counter(cards).items():
        if copies > 1 and not book.card_named[name].plain:
            raise Refused("deck-twice", card=name)
    book.check_deck(cards)


def check_hands(book: Book, hands: Sequence[Hand]) -> None:
    check_cards(book, [hand.card for hand in hands])
    in_pack = sum(hand.side == book.pack for hand in hands)
    if in_pack == 0:
        raise Refused("deck-no-pack")
    if in_pack == len(hands):
        raise Refused("deck-only-pack")


def deal(
    book: Book, settings: Settings, names: Sequence[str], deck: Sequence[str] | None, seed: str
) -> list[Hand]:
    """Shuffle the host's deck, or one that the book proposes, among the players."""
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise Refused("table-size", count=len(names), least=FEWEST_PLAYERS, most=MOST_PLAYERS)
    if deck is not None and len(deck) != len(names):
        raise Refused("deck-size", cards=len(deck), count=len(names))
    dice = Dice(DiceState(seed=f"{seed}/deal"))
    cards = dice.shuffled("deal", deck or book.propose_deck(len(names), dice))
    sides = book.deal_sides(cards, settings, dice)
    hands = [Hand(*hand) for hand in zip(names, cards, sides, strict=True)]
    check_hands(book, hands)
    return hands
