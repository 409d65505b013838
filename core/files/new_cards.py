"""The `[[card]]` tables that add to a book written in Python."""

from core.engine import custom_cards
from core.engine.book import Book
from core.engine.decks import card_id
from core.engine.events import Refused
from core.engine.house_rules import read_count
from core.engine.spelling import slug
from core.engine.state import LOVERS, NewCard
from core.files.book_sections import (
    LONGEST_NAME,
    LONGEST_QUESTION,
    LONGEST_TEXT,
    MOST_USES,
    ORDER,
    BookFile,
    CardSection,
)
from core.files.mistakes import shorten
from core.files.names import as_shown, card_name, card_names, find_card, find_side, nearest_card
from core.files.sections import Section, read_text
from core.files.source import Source
from core.files.twins import in_english

MOST_CARDS = 10
_KEYS = ("name", "side", "text", "powers", "order", "ask", "uses")


def read_cards(source: Source[Section], book: Book, file: BookFile) -> list[NewCard]:
    """A card with a mistake is kept if it has a name, so that the deck can still be checked."""
    sections = file.card
    _refuse_written_keys(source, file)
    if len(sections) > MOST_CARDS:
        source.note(["card", MOST_CARDS], Refused("too-many-cards", most=MOST_CARDS))
    cards: list[NewCard] = []
    for index, section in enumerate(sections[:MOST_CARDS]):
        side, text, ask = book.town, "", ""
        source.require(section, ("card", index), "name", "side")
        with source.checking("card", index, "side"):
            side = _read_side(book, section.side) if section.side else side
        with source.checking("card", index, "text"):
            text = read_text("text", section.text, LONGEST_TEXT)
        with source.checking("card", index, "ask"):
            ask = read_text("ask", section.ask, LONGEST_QUESTION)
        powers = _read_powers(source, index, book, section)
        if not section.name:
            continue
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


def _refuse_written_keys(source: Source[Section], file: BookFile) -> None:
    """Once for the file, since its `book` is what is wrong."""
    paths: list[tuple[str | int, ...]] = [
        (key,) for key in ("side", "proposal", "names") if file.gives(key)
    ]
    for index, card in enumerate(file.card):
        paths += [("card", index, k) for k in card.kinds() if k not in _KEYS and card.gives(k)]
    if paths:
        source.note(paths[0], Refused("book-not-written", key=str(paths[0][-1])))
        source.raise_mistakes()


def _read_side(book: Book, given: str) -> str:
    sides = [side for side in book.sides if side != LOVERS]
    if (side := find_side(book, given)) and side in sides:
        return side
    shown = as_shown(book, "allowed", lambda t: ", ".join(t.plain(f"side-{s}") for s in sides))
    raise Refused("wrong-value", key="side", value=shorten(given), **shown)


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
        if order := custom_cards.FREE_ORDERS.get(in_english(moment, ORDER)):
            known[ORDER], lent[ORDER] = order, [ORDER]
        else:
            source.note(["card", index, ORDER], Refused("no-such-moment", value=moment))
    uses = {}
    if source.is_sound("card", index, "powers") and source.is_sound("card", index, ORDER):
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
            meant = [ORDER] if in_english(word) == ORDER else _lent_by(book, word)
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
    cards = as_shown(book, "cards", lambda texts: card_names(texts, lenders))
    if find_card(book, given):
        raise Refused("nothing-to-lend", value=shorten(given), **cards)
    if near := nearest_card(book, given, [*lenders, *custom_cards.reusable(book)]):
        shown = as_shown(book, "near", lambda t: card_name(t, near) if near in lenders else near)
        raise Refused("misspelt-power", value=shorten(given), **shown)
    raise Refused("unknown-power", value=shorten(given), **cards)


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
