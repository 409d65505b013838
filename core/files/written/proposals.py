"""The `[[proposal]]` tables: the decks that a written book proposes."""

from collections import Counter
from collections.abc import Mapping, Sequence

from core.books.written.book import Written
from core.books.written.model import ProposedDeck, WrittenCard
from core.engine.decks import FEWEST_PLAYERS, MOST_PLAYERS, deal
from core.engine.events import Refused
from core.engine.house_rules import read_count
from core.engine.state import Settings
from core.files.book_sections import BookFile, DrawSection, ProposalSection
from core.files.deck_entries import deck_entries
from core.files.mistakes import MOST_MISTAKES, shorten
from core.files.outline import Path
from core.files.source import Source
from core.files.written.declared import words_after
from core.files.written.values import LONGEST_LIST, Values

_MOST_PROPOSALS = MOST_PLAYERS - FEWEST_PLAYERS + 1  # one more would begin where another does
# A card that was renamed or removed is one mistake, wherever the proposals still name it.
Absent = dict[str, list[Path]]


def read_proposals(
    file: Values, sections: Sequence[ProposalSection], cards: Mapping[str, WrittenCard], pack: str
) -> tuple[ProposedDeck, ...]:
    found: dict[int, ProposedDeck] = {}
    hunters = {card.id for card in cards.values() if card.side == pack or card.with_pack}
    absent: Absent = {}
    for index, section in enumerate(sections[: _MOST_PROPOSALS + 1]):
        values = file.inside("proposal", index)
        deck = _read_proposal(values, section, absent)
        if absent or not file.source.is_sound(*values.path):
            continue
        # So many seats, each for one of these cards.
        seats = [*((copies, (card,)) for card, copies in deck.cards), *deck.draws]
        count = sum(number for number, _ in seats)
        seats.append((deck.least - count, (deck.rest,)))
        dealt = {card for number, among in seats for card in among if number}
        if deck.least in found:
            values.refuse("from", Refused("book-proposal-twice", count=deck.least))
        elif count > deck.least:
            values.refuse("from", Refused("book-proposal-too-long", count=count, least=deck.least))
        elif pack and file.source.is_sound("card"):
            if not any(number and hunters.issuperset(among) for number, among in seats):
                values.refuse("cards", Refused("deck-no-pack"))
            elif dealt <= hunters:
                values.refuse("cards", Refused("deck-only-pack"))
        found[deck.least] = deck
    for name, paths in absent.items():
        lines = list(
            dict.fromkeys(str(file.source.line_of(path)) for path in paths[:_MOST_PROPOSALS])
        )
        file.source.note(paths[0], Refused("book-proposed-no-more", value=name, lines=lines))
    return tuple(found[least] for least in sorted(found))


def _read_proposal(values: Values, section: ProposalSection, absent: Absent) -> ProposedDeck:
    values.source.require(section, values.path, "rest")
    if len(section.draw) > LONGEST_LIST:
        values.refuse_length("draw")
    rest = ""
    with values.source.checking(*values.path, "rest"):
        rest = section.rest and _read_card(values, (*values.path, "rest"), section.rest, absent)
    draws = enumerate(section.draw[:LONGEST_LIST])
    return ProposedDeck(
        least=values.read("from", _read_least, section.from_) or 0,
        cards=tuple(_read_cards(values, "cards", section.cards, absent).items()),
        draws=tuple(
            _read_draw(values.inside("draw", index), draw, absent) for index, draw in draws
        ),
        rest=rest,
    )


def _read_draw(values: Values, section: DrawSection, absent: Absent) -> tuple[int, tuple[str, ...]]:
    values.source.require(section, values.path, "among")
    among = tuple(_read_cards(values, "among", section.among, absent).elements())
    most = len(among) if values.are_sound("among") else MOST_PLAYERS
    return values.read("pick", read_count, section.pick, 1, most) or 0, among


def _read_cards(values: Values, key: str, given: object, absent: Absent) -> Counter[str]:
    copies: Counter[str] = Counter()
    for place, name, count in deck_entries(values.source, [*values.path, key], given):
        with values.source.checking(*values.path, key, place):
            card = _read_card(values, (*values.path, key, place), name, absent)
            copies[card] += read_count(shorten(name), count, 0, MOST_PLAYERS)
    return +copies


def _read_card(values: Values, path: Path, name: str, absent: Absent) -> str:
    if (given := shorten(name)) not in absent:
        try:
            return values.words.dealt(given)
        except Refused as refusal:
            if refusal.reason != "book-unknown-name" or len(absent) >= MOST_MISTAKES:
                raise
    absent.setdefault(given, []).append(path)
    return given


def warn_of_proposals(source: Source[BookFile], book: Written) -> None:
    """Of a file with no mistake, whose own proposals are what will be dealt."""
    data, settings = book.data, Settings(book=book.name, written=book.written)
    if all(deck.shipped for deck in data.decks):
        return
    for index, section in enumerate(source.content.proposal):
        size = _read_least("from", section.from_)
        try:
            deal(book, settings, [str(seat) for seat in range(size)], None, "")
        except Refused as refusal:
            source.warn(["proposal", index], refusal)
    met = {card for each in data.cards for card in words_after(each, "become")}
    for deck in data.decks:
        met.update([deck.rest], dict(deck.cards), *(among for _, among in deck.draws))
    if names := [card.name for card in data.cards if not (card.shipped or card.id in met)]:
        source.warn(["proposal", 0], Refused("book-never-proposed", names=names))


def _read_least(key: str, given: object) -> int:
    return FEWEST_PLAYERS if given is None else read_count(key, given, FEWEST_PLAYERS, MOST_PLAYERS)
