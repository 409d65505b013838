"""New cards: they reuse powers of their book, or have a free-form order that the MJ settles."""

from collections.abc import Sequence
from dataclasses import replace

from core.engine.book import Book
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import Pick
from core.engine.powers import ALWAYS, COUNCIL, NIGHT, Power
from core.engine.state import NewCard, Order, Player

LONGEST_ORDER = 1000


def _too_long(game: Game, author: Player, text: str) -> Reason:
    return "order-too-long" if len(text) > LONGEST_ORDER else None


_OWN_WORDS = Pick(typed=True, unless=_too_long)
FREE_ORDERS = {
    "night": Power("night-order", NIGHT, [_OWN_WORDS], verb="order"),
    "day": Power("day-order", COUNCIL, [_OWN_WORDS], verb="order"),
}
FREE_POWERS = {power.name: power for power in FREE_ORDERS.values()}


def free_power_of(card: NewCard) -> str:
    """Each card's free-form order is a power of its own, with its own title and question."""
    return f"order-{card.id}"


def free_orders(book: Book) -> dict[str, str]:
    """The card of each power that is a free-form order."""
    return {p.name: card.name for card in book.cards for p in card.powers if p.choice == "order"}


def waiting(game: Game) -> list[Order]:
    """The free-form orders that stand."""
    free = free_orders(game.book)
    return [order for order in game.state.orders if order.power in free and not order.passed]


def reusable(book: Book) -> dict[str, Power]:
    """The powers of the book's cards. Their testaments, and what they lead to, come with them."""
    powers = [power for card in book.cards for power in card.powers]
    brought = {name for power in powers for name in power.brings}
    return {p.name: p for p in powers if not p.testament_of and p.name not in brought}


def takes_a_limit(power: Power) -> bool:
    return power.uses is not None or (bool(power.when.steps) and power.when is not ALWAYS)


def with_new_cards(book: Book, cards: Sequence[NewCard]) -> Book:
    special = type(book)()
    special.cards = (*book.cards, *(_card(book, card) for card in cards))
    return special


def _card(book: Book, card: NewCard) -> Card:
    own = free_power_of(card)
    free = {name: replace(power, name=own, choice="order") for name, power in FREE_POWERS.items()}
    known = book.powers | free
    names = [name for power in card.powers for name in (power, *known[power].brings)]
    wills = [book.testament_for[name] for name in names if name in book.testament_for]
    return Card(
        card.id,
        card.side,
        powers=(*(known[name] for name in names), *wills),
        traits=book.pack_traits if card.side == book.pack else (),
        plain=not card.powers,
        limits=tuple((known[name].name, uses) for name, uses in card.powers.items() if uses),
    )
