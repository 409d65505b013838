"""A file's sides, cards and proposals, added to those of its book (W1)."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from core.books.written.model import WrittenBook, WrittenCard, WrittenSide
from core.books.written.terms import OPENING, REVEAL, VERDICT
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.nearest import key_name
from core.engine.state import OptionValue
from core.files.book_sections import LONGEST_TITLE, BookFile, CardSection, SideSection
from core.files.outline import Path
from core.files.source import Source
from core.files.twins import option_in_english
from core.files.written.cards import read_card
from core.files.written.powers import MOST_POWERS
from core.files.written.proposals import read_proposals
from core.files.written.sides import find_pack, read_side
from core.files.written.values import LONGEST_LIST, Values
from core.files.written.vocabulary import Vocabulary, fillings_of, read_name
from locales.catalog import LANGUAGES, Catalog, plain

MOST = {"side": 12, "card": 60}
LIBRE = WrittenBook(base="libre", sides=(), cards=())

Part = TypeVar("Part", WrittenSide, WrittenCard)


def read_written(source: Source[BookFile], base: WrittenBook) -> WrittenBook:
    """Mistakes are only noted: with one, the result has the right names, but cannot be played."""
    file, words = source.content, vocabulary_of(base, source.spell)
    values = Values(source, words, ())
    side_names = _read_names(values, "side", file.side)
    card_names = _read_names(values, "card", file.card)
    _read_tags(values, file, {"side": side_names, "card": card_names})

    sides = {side.id: side for side in base.sides}
    for index, named in enumerate(side_names):
        side = read_side(values.inside("side", index), file.side[index], named)
        sides |= {side.id: _unless_untouched(side, sides.get(side.id))} if side.id else {}
    pack = find_pack(source, sides, {named[0]: index for index, named in enumerate(side_names)})

    cards = {card.id: card for card in base.cards}
    for index, named in enumerate(card_names):
        card = read_card(values.inside("card", index), file.card[index], named, cards, pack)
        cards |= {card.id: _unless_untouched(card, cards.get(card.id))} if card.id else {}
    tags = {side.tag for side in sides.values()}.union(*map(_tags_put_by, cards.values()))
    for index, (card_id, _) in enumerate(card_names):
        # The book's card that gave the tag has been replaced.
        for tag in (
            _tags_used_by(cards[card_id], words) - tags if card_id and source.is_sound() else ()
        ):
            source.note(["card", index], Refused("book-tag-never-given", value=tag))
    if not cards and source.is_sound():
        source.note(["book"], Refused("book-no-card"))

    return WrittenBook(
        base=base.base,
        title=base.title,
        sides=tuple(sides.values()),
        cards=tuple(cards.values()),
        tags=tuple((tag, name) for tag, name in words.names["tag"].items() if tag in tags),
        options=base.options,
        decks=read_proposals(values, file.proposal, cards, pack) or base.decks,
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
                words.translate(kind, plain(texts(key)), meant)
    return words


def is_untouched(part: Part, original: Part) -> bool:
    return part.model_copy(update={"name": original.name, "shipped": original.shipped}) == original


def _unless_untouched(part: Part, original: Part | None) -> Part:
    """What is written again as the book has it keeps the book's texts."""
    return original if original and is_untouched(part, original) else part


def _read_names(
    file: Values, kind: str, sections: Sequence[SideSection | CardSection]
) -> list[tuple[str, str]]:
    """The id and the name of each, empty after a mistake. They come first, as any may be cited."""
    found: list[tuple[str, str]] = []
    for index, section in enumerate(sections):
        values, named = file.inside(kind, index), ("", "")
        file.source.require(section, values.path, "name")
        if section.name and (
            name := values.read("name", lambda _, n: read_name(kind, n), section.name)
        ):
            named = (file.words.add(kind, name), name)
            if other := dict(found).get(named[0]):
                values.refuse(
                    "name", Refused("book-name-twice", value=name, other=other, kind=kind)
                )
                named = ("", "")
        found.append(named)
        if max(len(file.words.names[kind]), len(found)) > MOST[kind]:
            file.source.note(values.path, Refused("book-too-many", kind=kind, most=MOST[kind]))
            file.source.raise_mistakes()
    return found


def _read_tags(values: Values, file: BookFile, own: dict[str, list[tuple[str, str]]]) -> None:
    words = values.words
    for kind, names in own.items():
        for index, (_, name) in enumerate(names):
            if name and words.find("tag", name):
                values.inside(kind, index).refuse("name", Refused("book-name-of-a-tag", value=name))
    for path, given in _tags_given(file):
        with values.source.checking(*path):
            words.add("tag", given)
            read_name("tag", given)
            if words.find("card", given) or words.find("side", given):
                raise Refused("book-tag-is-a-name", value=given)


def _tags_put_by(card: WrittenCard) -> set[str]:
    return {effect.word for power in card.powers for effect in power.do if effect.verb == "tag"}


def _tags_used_by(card: WrittenCard, words: Vocabulary) -> set[str]:
    used = [
        (p.whose, p.on_word, *p.not_tagged, *(e.word for e in p.do if e.verb == "introduce"))
        for p in card.powers
    ]
    return {word for each in used for word in each if word in words.names["tag"]}


def _tags_given(file: BookFile) -> Iterator[tuple[Path, str]]:
    for index, card in enumerate(file.card):
        for place, power in enumerate(card.power[:MOST_POWERS]):
            for item, effect in enumerate(power.do[:LONGEST_LIST]):
                for tag in fillings_of("do", "tag TAG", effect):
                    yield ("card", index, "power", place, "do", item), tag
    for index, side in enumerate(file.side):
        for tag in fillings_of("wins", "all TAG", side.wins):
            yield ("side", index, "wins"), tag
