"""The `[[card]]` tables of a special game's file, or of a case."""

from collections.abc import Sequence

from core.cases.files import Section, Source
from core.engine import inventions
from core.engine.book import Book
from core.engine.decks import card_id
from core.engine.events import Refused
from core.engine.house_rules import read_number, wrong_value
from core.engine.spelling import slug
from core.engine.state import LOVERS, NewCard

MOST_CARDS = 10
LONGEST_NAME, LONGEST_TEXT, LONGEST_QUESTION = 30, 800, 300
MOST_USES = 30
ORDER = "order"
_FRENCH_MOMENTS = {"nuit": "night", "jour": "day"}


class CardSection(Section):
    name: str
    side: str
    text: str
    powers: list[str] | str = []
    order: str = ""
    ask: str = ""
    uses: int | dict[str, int] | None = None


def read_text(key: str, text: str, longest: int) -> str:
    text = text.strip()
    if len(text) > longest:
        raise Refused("file-too-long", key=key, most=longest)
    return text


def read_cards(source: Source, book: Book, sections: Sequence[CardSection]) -> list[NewCard]:
    if len(sections) > MOST_CARDS:
        raise source.error(["card", MOST_CARDS], Refused("too-many-cards", most=MOST_CARDS))
    cards: list[NewCard] = []
    for index, section in enumerate(sections):
        with source.checking("card", index, "name"):
            name = " ".join(read_text("name", section.name, LONGEST_NAME).split())
            taken = {"", *book.words, *(card.id for card in cards)}
            if taken & {card_id(name), slug(name)}:
                raise Refused("card-name-taken", value=name)
        with source.checking("card", index, "side"):
            side = _read_side(book, section.side)
        with source.checking("card", index, "text"):
            text = read_text("text", section.text, LONGEST_TEXT)
        with source.checking("card", index, "ask"):
            ask = read_text("ask", section.ask, LONGEST_QUESTION)
        powers = _read_powers(source, index, book, section)
        cards.append(
            NewCard(id=card_id(name), name=name, side=side, text=text, powers=powers, ask=ask)
        )
    return cards


def _read_side(book: Book, given: str) -> str:
    sides = [side for side in book.sides if side != LOVERS]
    if (side := card_id(given)) in sides or (side := f"{side}s") in sides:
        return side
    raise wrong_value("side", given, ", ".join(sides))


def _read_powers(
    source: Source, index: int, book: Book, section: CardSection
) -> dict[str, int | None]:
    known = inventions.reusable(book)
    names: list[str] = []
    for given in [section.powers] if isinstance(section.powers, str) else section.powers:
        with source.checking("card", index, "powers", value=given):
            names += _powers_called(book, given)
    if section.order:
        moment = _FRENCH_MOMENTS.get(slug(section.order), slug(section.order))
        with source.checking("card", index, ORDER):
            if moment not in inventions.FREE_ORDERS:
                raise wrong_value(ORDER, section.order, ", ".join(inventions.FREE_ORDERS))
        known[ORDER] = inventions.FREE_ORDERS[moment]
        names.append(ORDER)
    limited = [name for name in names if inventions.takes_a_limit(known[name])]
    given_uses = {} if section.uses is None else section.uses
    if isinstance(given_uses, int):
        given_uses = dict.fromkeys(limited or ["uses"], given_uses)
    uses: dict[str, int] = {}
    for given, count in given_uses.items():
        with source.checking("card", index, "uses", given):
            if slug(given) not in limited:
                raise Refused("no-such-limit", value=given[:40], names=limited)
            uses[slug(given)] = int(read_number("uses", count, 1, MOST_USES))
    return {known[name].name: uses.get(name) for name in names}


def _powers_called(book: Book, given: str) -> list[str]:
    """A card's name stands for all of its powers."""
    known = inventions.reusable(book)
    if slug(given) in known:
        return [slug(given)]
    card = book.card_named.get(card_id(given))
    if names := [power.name for power in card.powers if power.name in known] if card else []:
        return names
    raise wrong_value("powers", given, ", ".join(known))


def as_section(card: NewCard) -> CardSection:
    moments = {power.name: moment for moment, power in inventions.FREE_ORDERS.items()}
    uses = {ORDER if name in moments else name: n for name, n in card.powers.items() if n}
    return CardSection(
        name=card.name,
        side=card.side,
        text=card.text,
        powers=[name for name in card.powers if name not in moments],
        order=next((moments[name] for name in card.powers if name in moments), ""),
        ask=card.ask,
        uses=uses or None,
    )
