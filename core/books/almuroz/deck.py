"""The classes that this book proposes, and how many of their holders are enrolled."""

from collections.abc import Sequence

from core.books.almuroz import aventurier
from core.books.almuroz.terms import BONS, ENROLES
from core.engine.book import Book
from core.engine.cards import Card, own_side, written_sides
from core.engine.dice import Dice
from core.engine.events import Value
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.state import Player, Settings

ENROLLED = HouseRule("enroles", 0, choices=(0, 1, 2, 3, 4, 5, 6), least=0)  # 0: by table size
_PACK_GROWS_AT = (5, 7, 12, 14, 17, 20, 24, 28)  # table sizes


def propose(cards: Sequence[Card], size: int, dice: Dice) -> list[str]:
    classes = dice.shuffled("deck", [card.name for card in cards if not card.plain])
    return classes[:size] + [aventurier.CARD.name] * (size - len(classes))


def deal_sides(book: Book, cards: Sequence[str], settings: Settings, dice: Dice) -> list[str]:
    """Class and side are dealt apart."""
    by_size = sum(len(cards) >= least for least in _PACK_GROWS_AT)
    count = int(settings.options.get(ENROLLED.name) or by_size)
    sides = written_sides(book, cards, settings, dice)
    written = {card.id for card in settings.cards}  # a new card keeps its side, and counts
    drawn = [s for s in dice.shuffled("sides", range(len(cards))) if cards[s] not in written]
    enrolled = drawn[: max(0, count - sides.count(ENROLES))]
    return [ENROLES if seat in enrolled else side for seat, side in enumerate(sides)]


def side_of(book: Book, card: str, given: str | None) -> str | None:
    return given if given == ENROLES else own_side(book, card, None if given == BONS else given)


def class_and_side(game: Game, player: Player) -> dict[str, Value]:
    return {"card": player.card, "side": ENROLES if player.side == ENROLES else BONS}
