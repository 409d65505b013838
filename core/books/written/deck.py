"""The deck that a written book proposes (C23): its own for that table, or else a plain one."""

from collections.abc import Callable

from core.books.written.model import ProposedDeck, WrittenBook, WrittenCard
from core.engine.dice import Dice

_SEATS_FOR_A_HUNTER = 4.5
_SEATS_FOR_A_LONER = 5
_MOST_DRAWS = 20

Deck = list[WrittenCard]


def propose(
    data: WrittenBook, town: str, size: int, dice: Dice, is_playable: Callable[[Deck], bool]
) -> list[str]:
    """Unless the host has proposed the deck, their cards each take a seat while there is room."""
    named = {card.id: card for card in data.cards}
    pack = next(side.id for side in data.sides if side.hunts)
    fitting = [d for d in data.decks if d.least <= size]
    if proposed := max(fitting, key=lambda each: each.least, default=None):
        for _ in range(_MOST_DRAWS):
            if is_playable(deck := [named[name] for name in _draw(proposed, size, dice)]):
                break
        waiting = [card for card in data.cards if proposed.shipped and not card.shipped]
    else:
        deck = _plain_deck(data, town, pack, size, is_playable)
        waiting = list(data.cards)
    waiting = sorted(dice.shuffled("deck", waiting), key=lambda card: card.shipped)
    seated: Deck = []
    for card in waiting if deck else []:
        copies = [card] * ((2 if card.meets else 1) - deck.count(card))
        seated.append(card)
        tried = _seat(deck, copies, seated, town, pack)
        if tried and tried != deck and is_playable(tried):
            deck = tried
    return [card.id for card in deck]


def _draw(proposed: ProposedDeck, size: int, dice: Dice) -> list[str]:
    names = [name for name, copies in proposed.cards for _ in range(copies)]
    for count, among in proposed.draws:
        names += dice.shuffled("deck", among)[:count]
    return names + [proposed.rest] * (size - len(names))


def _is_of_pack(card: WrittenCard, pack: str) -> bool:
    return card.side == pack or card.with_pack


def _intricacy(card: WrittenCard) -> int:
    keys = card.model_dump(exclude_defaults=True, exclude={"name", "text", "shipped", "powers"})
    return len(keys) + 2 * len(card.powers)


def _plain_deck(
    data: WrittenBook, town: str, pack: str, size: int, is_playable: Callable[[Deck], bool]
) -> Deck:
    """The plainest hunter and the plainest of the others, in the usual shares."""
    cards = sorted(data.cards, key=lambda card: (card.side not in (town, pack), _intricacy(card)))
    hunters = [card for card in cards if _is_of_pack(card, pack)][:1]
    others = [card for card in cards if not _is_of_pack(card, pack)][:1]
    if not (hunters and others):
        return (hunters or others) * size
    for count in range(round(size / _SEATS_FOR_A_HUNTER), 0, -1):
        if is_playable(deck := hunters * count + others * (size - count)):
            break
    return deck


def _seat(deck: Deck, copies: Deck, seated: Deck, town: str, pack: str) -> Deck | None:
    """Each copy replaces the plainest card of its side, or of the town if it is of a third."""
    deck = list(deck)
    for card in copies:
        spare = [each for each in deck if each not in seated or deck.count(each) > 1 + each.meets]
        rivals = [each for each in spare if each.side == card.side]
        loners = sum(each.side not in (town, pack) for each in deck)
        if not rivals and card.side != pack and loners < len(deck) // _SEATS_FOR_A_LONER:
            rivals = [each for each in spare if each.side == town]
        if not rivals:
            return None
        deck[deck.index(min(rivals, key=_intricacy))] = card
    return deck
