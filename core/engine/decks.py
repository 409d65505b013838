"""Checking a deck and dealing it (C23)."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from core.engine.book import Book
from core.engine.couple import COUPLE
from core.engine.dice import Dice
from core.engine.events import Refused
from core.engine.spelling import slug
from core.engine.state import DiceState, Settings

FEWEST_PLAYERS, MOST_PLAYERS = 5, 30
LONGEST_ID = 24
ARTICLES = ("le", "la", "les", "l", "the")


@dataclass(frozen=True)
class Hand:
    player: str
    card: str
    side: str


def card_id(name: str) -> str:
    """A card's name without its article, short enough for a button to carry."""
    bare = re.sub(rf"^(?:{'|'.join(ARTICLES)})-", "", slug(name))
    return bare.encode()[:LONGEST_ID].decode(errors="ignore").rstrip("-")


def check_cards(book: Book, cards: Sequence[str]) -> None:
    for name, copies in Counter(cards).items():
        if copies > 1 and not book.card_named[name].plain:
            raise Refused("deck-twice", card=name)
    if sum(COUPLE in book.card_named[name].powers for name in cards) > 1:
        raise Refused("deck-two-couples")
    book.card_rules.check_deck(cards)


def check_hands(book: Book, hands: Sequence[Hand]) -> None:
    check_cards(book, [hand.card for hand in hands])
    in_pack = sum(hand.side == book.pack or book.card_named[hand.card].with_pack for hand in hands)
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
    cards = dice.shuffled("deal", deck or _propose(book, settings, len(names), dice))
    sides = book.card_rules.deal_sides(book, cards, settings, dice)
    hands = [Hand(*hand) for hand in zip(names, cards, sides, strict=True)]
    check_hands(book, hands)
    if book.is_won_at_the_deal(cards, seed):
        raise Refused("deck-won")
    return hands


def check_deck(book: Book, settings: Settings, deck: Sequence[str]) -> None:
    """Refuse a deck that no table could be dealt."""
    if not FEWEST_PLAYERS <= len(deck) <= MOST_PLAYERS:
        raise Refused("deck-length", count=len(deck), least=FEWEST_PLAYERS, most=MOST_PLAYERS)
    deal(book, settings, list(map(str, range(len(deck)))), deck, "")


def _propose(book: Book, settings: Settings, size: int, dice: Dice) -> list[str]:
    """Each new card takes the place of one of its side, or else of the town; a plain one first."""
    deck = (type(book)() if settings.cards else book).propose_deck(size, dice)
    for new in settings.cards:
        old = [book.card_named[n] for n in deck if all(n != card.id for card in settings.cards)]
        rivals = [card for card in reversed(old) if card.side in (new.side, book.town)]
        for rival in sorted(rivals, key=lambda card: (card.side != new.side, not card.plain)):
            tried = [*deck, new.id]
            tried.remove(rival.name)
            with suppress(Refused):
                check_cards(book, tried)
                deck = tried
                break
        else:
            raise Refused("deck-no-room", count=size)
    return deck
