"""The `[[card]]` tables of a special game's file, or of a case."""

from collections.abc import Sequence

from core.engine import custom_cards
from core.engine.book import Book
from core.engine.decks import card_id
from core.engine.events import Refused
from core.engine.house_rules import read_count, wrong_value
from core.engine.nearest import nearest
from core.engine.spelling import slug
from core.engine.state import LOVERS, NewCard
from core.files.mistakes import shorten
from core.files.names import find_card, short_name
from core.files.sections import Names, Section, Text
from core.files.source import Source

MOST_CARDS = 10
LONGEST_NAME, LONGEST_TEXT, LONGEST_QUESTION = 30, 800, 300
MOST_USES = 30
ORDER = "order"
_FRENCH_MOMENTS = {"nuit": "night", "jour": "day"}


class CardSection(Section):
    name: Text
    side: str
    text: str
    powers: Names = []
    order: str = ""
    ask: str = ""
    uses: object = None  # a count, or a table of counts


def read_text(key: str, text: str, longest: int) -> str:
    text = text.strip()
    if len(text) > longest:
        raise Refused("file-too-long", key=key, most=longest)
    return text


def read_cards(
    source: Source[Section], book: Book, sections: Sequence[CardSection]
) -> list[NewCard]:
    """A card with a mistake is kept if it has a name, so that the deck can still be checked."""
    if len(sections) > MOST_CARDS:
        source.note(["card", MOST_CARDS], Refused("too-many-cards", most=MOST_CARDS))
    cards: list[NewCard] = []
    for index, section in enumerate(sections[:MOST_CARDS]):
        side, text, ask = book.town, "", ""
        with source.checking("card", index, "side"):
            side = _read_side(book, section.side)
        with source.checking("card", index, "text"):
            text = read_text("text", section.text, LONGEST_TEXT)
        with source.checking("card", index, "ask"):
            ask = read_text("ask", section.ask, LONGEST_QUESTION)
        powers = _read_powers(source, index, book, section)
        with source.checking("card", index, "name"):
            name = " ".join(read_text("name", section.name, LONGEST_NAME).split())
            taken = {"", *book.words, *(card.id for card in cards)}
            if taken & {card_id(name), slug(name)}:
                raise Refused("card-name-taken", value=name)
            cards.append(
                NewCard(id=card_id(name), name=name, side=side, text=text, powers=powers, ask=ask)
            )
    if len(cards) < len(sections):
        source.raise_mistakes()
    return cards


def _read_side(book: Book, given: str) -> str:
    sides = [side for side in book.sides if side != LOVERS]
    if (side := short_name(given)) in sides or (side := f"{side}s") in sides:
        return side
    raise wrong_value("side", given, ", ".join(sides))


def _read_powers(
    source: Source[Section], index: int, book: Book, section: CardSection
) -> dict[str, int | None]:
    known = custom_cards.reusable(book)
    lent: dict[str, list[str]] = {}  # by the host's own word for them
    for item, given in enumerate(section.powers):
        with source.checking("card", index, "powers", item):
            lent[given] = _powers_called(book, given)
    if section.order:
        moment = slug(shorten(section.order))
        if order := custom_cards.FREE_ORDERS.get(_FRENCH_MOMENTS.get(moment, moment)):
            known[ORDER], lent[ORDER] = order, [ORDER]
        else:
            source.note(["card", index, ORDER], Refused("no-such-moment", value=moment))
    uses = {}
    if lent.keys() >= {*section.powers, *([ORDER] if section.order else [])}:
        limited = {
            word: counted
            for word, names in lent.items()
            if (counted := [name for name in names if custom_cards.takes_a_limit(known[name])])
        }
        uses = _read_uses(source, index, book, section.uses, limited)
    return {known[name].name: uses.get(name) for names in lent.values() for name in names}


def _read_uses(
    source: Source[Section], index: int, book: Book, given: object, limited: dict[str, list[str]]
) -> dict[str, int]:
    path, uses = ("card", index, "uses"), dict[str, int]()
    every = [name for names in limited.values() for name in names]
    if isinstance(given, dict):
        for word, count in source.entries(path, given):
            meant = [ORDER] if slug(word) in (ORDER, "ordre") else _lent_by(book, word)
            with source.checking(*path, word):
                if not (names := [name for name in meant if name in every]):
                    raise Refused("no-such-limit", value=shorten(word), names=list(limited))
                uses |= dict.fromkeys(names, read_count("uses", count, 1, MOST_USES))
    elif given is not None:
        with source.checking(*path):
            if not every:
                raise Refused("no-such-limit", value="uses", names=[])
            uses = dict.fromkeys(every, read_count("uses", given, 1, MOST_USES))
    return uses


def _lent_by(book: Book, given: str) -> list[str]:
    """A card's name stands for all of its powers."""
    known = custom_cards.reusable(book)
    if (name := slug(shorten(given))) in known:
        return [name]
    powers = book.card_named[card].powers if (card := find_card(book, given)) else ()
    return [power.name for power in powers if power.name in known]


def _powers_called(book: Book, given: str) -> list[str]:
    if names := _lent_by(book, given):
        return names
    lenders = [name for name in book.card_named if _lent_by(book, name)]
    if find_card(book, given):
        raise Refused("nothing-to-lend", value=shorten(given), cards=lenders)
    if near := nearest(short_name(given), [*lenders, *custom_cards.reusable(book)]):
        raise Refused("misspelt-power", value=shorten(given), near=near)
    raise Refused("unknown-power", value=shorten(given), cards=lenders)


def as_section(card: NewCard) -> CardSection:
    moments = {power.name: moment for moment, power in custom_cards.FREE_ORDERS.items()}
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
