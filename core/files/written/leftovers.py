"""What a renamed book still has under its first name, and the part of it that can leave."""

from collections.abc import Collection, Iterable

from core.books.written.model import WrittenBook, WrittenCard
from core.engine.events import Refused
from core.engine.state import LOVERS
from core.files.book_sections import BookFile
from core.files.source import Source
from core.files.written.book import vocabulary_of
from core.files.written.declared import words_after
from core.files.written.vocabulary import Vocabulary

_SHORTEST_WORD = 4


def without_leftovers(
    book: WrittenBook, deck: Collection[str], cited: Collection[str]
) -> WrittenBook:
    """The cards that are not renamed leave together, or those whose name recalls a renamed one.

    Either lot stays whole if one of it may be dealt: one card left alone would give a deck away.
    """
    dealt = {*deck, *_proposed(book, shipped=False)}
    if not dealt:
        return book
    words = vocabulary_of(_changed(book, names=()))
    old = {word for each in book.names for word in _words(words, each.kind, each.id)}
    left = [card.id for card in book.cards if card.shipped and not book.new_name("card", card.id)]
    alike = [card for card in left if _words(words, "card", card) & old]
    leaving = next((lot for lot in (left, alike) if dealt.isdisjoint(lot)), [])
    cards = _with_those_needed(book, {card.id for card in book.cards} - {*leaving} | {*cited})
    if len(cards) == len(book.cards):
        return book
    needed = {*cited, *(name for card in cards for name in _cited_by(card))}
    sides = [
        side
        for side in book.sides
        if side.id in needed or side.hunts or side.wins == "peace" or not side.shipped
    ]
    needed |= {side.tag for side in sides}
    kept = {
        "card": {card.id for card in cards},
        "side": {LOVERS, *(side.id for side in sides)},
        "tag": needed,
        "power": {power.name for card in cards for power in card.powers},
        "leader": {""},
    }
    changes = {
        "cards": tuple(cards),
        "sides": tuple(sides),
        "tags": tuple(tag for tag in book.tags if tag[0] in needed),
        "decks": book.decks if _proposed(book, shipped=True) <= kept["card"] else (),
        "names": tuple(each for each in book.names if each.id in kept[each.kind]),
    }
    return _changed(book, **changes)


def _changed(book: WrittenBook, **changes: object) -> WrittenBook:
    """A copy would keep the hash."""
    fields = {name: getattr(book, name) for name in WrittenBook.model_fields}
    return WrittenBook.model_validate(fields | changes)


def warn_of_leftovers(source: Source[BookFile], book: WrittenBook) -> None:
    parts = [("side", side.id, side.name) for side in book.sides if side.shipped]
    parts += [("card", card.id, card.name) for card in book.cards if card.shipped]
    given = {tag for card in book.cards if card.shipped for tag in words_after(card, "tag")}
    parts += [("tag", tag, name) for tag, name in book.tags if tag in given]
    left = list(dict.fromkeys(name for kind, old, name in parts if not book.new_name(kind, old)))
    if left:
        source.warn(["names"], Refused("theme-leftovers", names=left))


def _proposed(book: WrittenBook, shipped: bool) -> set[str]:
    found: set[str] = set()
    for deck in (deck for deck in book.decks if deck.shipped == shipped):
        found.update([deck.rest], dict(deck.cards), *(among for _, among in deck.draws))
    return found


def _words(words: Vocabulary, kind: str, part: str) -> set[str]:
    spelt = (word for name in words.spellings(kind, part) for word in name.split("-"))
    return {word.removesuffix("s") for word in spelt if len(word) >= _SHORTEST_WORD}


def _cited_by(card: WrittenCard) -> Iterable[str]:
    yield from (card.side, card.seems)
    for power in card.powers:
        yield from (power.whose, power.on_word, *power.causes, *power.not_tagged)
        yield from (effect.word for effect in power.do)


def _with_those_needed(book: WrittenBook, kept: set[str]) -> list[WrittenCard]:
    """A card needs those that it names, and one that gives each tag that it names."""
    while True:
        cards = [card for card in book.cards if card.id in kept]
        named = {power.whose for card in cards for power in card.powers}
        named.update(*(words_after(card, "become") for card in cards))
        tags = {name for card in cards for name in _cited_by(card)}
        tags.difference_update(*(words_after(card, "tag") for card in cards))
        needed = {c.id for c in book.cards if c.id in named or words_after(c, "tag") & tags}
        if needed <= kept:
            return cards
        kept |= needed
