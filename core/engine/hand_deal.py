"""A deal in which the MJ has chosen some of the cards, or all of them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from core.engine import decks
from core.engine.book import Book
from core.engine.decks import Hand
from core.engine.dice import Dice
from core.engine.events import Refused
from core.engine.state import DiceState, Settings

_PROPOSALS = 30  # a proposed deck is drawn, and some draws do not go with the chosen cards


def deal(
    book: Book,
    settings: Settings,
    names: Sequence[str],
    deck: Sequence[str] | None,
    chosen: Mapping[str, str],
    seed: str,
) -> list[Hand]:
    """`chosen`: a card by player. The rest of the deck is shuffled among the others."""
    if not chosen:
        return decks.deal(book, settings, names, deck, seed)
    wanted = Counter(chosen.values())
    if deck:
        left = decks.deal(book, settings, names, deck, seed)
        if missing := wanted - Counter(deck):
            raise Refused("hand-not-in-deck", card=next(iter(missing)))
    else:
        left = _around(book, settings, names, wanted, seed)
    given = {}
    for name, card in chosen.items():
        given[name] = left.pop([hand.card for hand in left].index(card))
    left = Dice(DiceState(seed=f"{seed}/rest")).shuffled("deal", left)
    return [replace(given.get(name) or left.pop(), player=name) for name in names]


def _around(
    book: Book, settings: Settings, names: Sequence[str], wanted: Counter[str], seed: str
) -> list[Hand]:
    """The book's own deck, changed as little as will make room for the chosen cards."""
    wanted = wanted | Counter(card.id for card in settings.cards)

    def attempt(seed: str) -> list[Hand]:
        proposed = [hand.card for hand in decks.deal(book, settings, names, None, seed)]
        return decks.deal(book, settings, names, _make_room(book, proposed, wanted), seed)

    for number in range(_PROPOSALS):
        with suppress(Refused):
            return attempt(f"{seed}/{number}")
    return attempt(seed)


def _make_room(book: Book, deck: list[str], wanted: Counter[str]) -> list[str]:
    """A card takes the place of one of its side, or else of the town; a plain one first."""
    spare = [book.card_named[name] for name in (Counter(deck) - wanted).elements()]
    missing = [book.card_named[name] for name in (wanted - Counter(deck)).elements()]
    if len(missing) > len(spare):
        raise Refused("deck-no-room", count=len(deck))
    for new in missing:
        ranks = [(old.side != new.side, old.side != book.town, not old.plain) for old in spare]
        spare.pop(ranks.index(min(ranks)))
    return [*wanted.elements(), *(card.name for card in spare)]
