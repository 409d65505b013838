"""A file's sides, cards and proposals, added to those of its book (W1)."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from core.books.written.model import WrittenBook, WrittenCard, WrittenSide
from core.books.written.terms import OPENING, REVEAL, VERDICT
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.nearest import key_name
from core.engine.state import OptionValue
from core.files.book_sections import LONGEST_TITLE, BookFile
from core.files.source import Source
from core.files.twins import option_in_english
from core.files.written.cards import read_card
from core.files.written.declared import check_tags, declare, declare_tags, words_after
from core.files.written.new_names import read_names
from core.files.written.proposals import read_proposals
from core.files.written.sides import find_pack, read_side
from core.files.written.values import Values
from core.files.written.vocabulary import Vocabulary
from locales import articles
from locales.catalog import LANGUAGES, Catalog, plain

LIBRE = WrittenBook(base="libre", sides=(), cards=())

Part = TypeVar("Part", WrittenSide, WrittenCard)


def read_written(source: Source[BookFile], base: WrittenBook) -> WrittenBook:
    """Mistakes are only noted: with one, the result has the right names, but cannot be played."""
    file, words = source.content, vocabulary_of(base, source.spell)
    values = Values(source, words, ())
    side_names = declare(values, "side", file.side)
    card_names = declare(values, "card", file.card)
    declare_tags(values, file)
    new_names = read_names(source, words, base)

    sides = {side.id: side for side in base.sides}
    for index, named in enumerate(side_names):
        side = read_side(values.inside("side", index), file.side[index], named)
        sides |= {side.id: _unless_untouched(side, sides.get(side.id))} if side.id else {}
    pack = find_pack(source, sides, {named[0]: index for index, named in enumerate(side_names)})

    cards = {card.id: card for card in base.cards}
    for index, named in enumerate(card_names):
        card = read_card(values.inside("card", index), file.card[index], named, cards, pack)
        cards |= {card.id: _unless_untouched(card, cards.get(card.id))} if card.id else {}
    tags = {side.tag for side in sides.values()}
    tags.update(*(words_after(card, "tag") for card in cards.values()))
    for index, (card_id, _) in enumerate(card_names if source.is_sound() else ()):
        check_tags(values.inside("card", index), cards[card_id], [*cards.values()], tags)
    if not cards and source.is_sound():
        source.note(["book"], Refused("book-no-card"))

    return WrittenBook(
        base=base.base,
        title=" ".join(file.title.split())[:LONGEST_TITLE] if new_names else base.title,
        sides=tuple(sides.values()),
        cards=tuple(cards.values()),
        tags=tuple((tag, name) for tag, name in words.names["tag"].items() if tag in tags),
        options=base.options,
        decks=read_proposals(values, file.proposal, cards, pack) or base.decks,
        names=tuple(new_names),
    )


def as_a_book_of_its_own(source: Source[BookFile], book: WrittenBook) -> WrittenBook:
    """With the file's title, and with its table's options as the book's defaults."""
    file, options = source.content, dict[str, OptionValue]()
    given = {key_name(k): v for k, v in (option_in_english(*pair) for pair in file.options.items())}
    for rule in (OPENING, VERDICT, REVEAL, Book.leader_weight):
        with suppress(Refused):  # noted with the file's other options
            options |= {rule.name: rule.read(given[rule.name])} if rule.name in given else {}
    title = " ".join(file.title.split())[:LONGEST_TITLE]
    return WrittenBook(**dict(book) | {"title": title, "options": tuple(options.items())})


def vocabulary_of(
    book: WrittenBook, spell: Callable[[str, str], str] = lambda word, _: word
) -> Vocabulary:
    words = Vocabulary(spell)
    for side in book.sides:
        words.add("side", side.name, side.id)
    for card in book.cards:
        words.add("card", card.name, card.id)
    for tag, name in book.tags:
        words.add("tag", name, tag)
    keys = [("side", s.id, f"shipped-side-{s.id}.name") for s in book.sides if s.shipped]
    keys += [("card", c.id, f"shipped-card-{c.id}") for c in book.cards if c.shipped]
    for texts in (Catalog(language, (book.base,)) for language in LANGUAGES if keys):
        for kind, meant, key in keys:
            if texts.has(key):
                words.translate(kind, plain(texts(key)), meant, texts.language)
    for each in book.names:
        if each.id in words.names.get(each.kind, ()):
            words.rename(each.kind, articles.split(each.name)[1], each.id)
    return words


def is_untouched(part: Part, original: Part) -> bool:
    return part.model_copy(update={"name": original.name, "shipped": original.shipped}) == original


def _unless_untouched(part: Part, original: Part | None) -> Part:
    """What is written again as the book has it keeps the book's texts."""
    return original if original and is_untouched(part, original) else part
