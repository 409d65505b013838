"""The `[[proposal]]` tables: the decks that a written book proposes."""

from collections import Counter
from collections.abc import Mapping, Sequence

from core.books.written.model import ProposedDeck, WrittenCard
from core.engine.decks import FEWEST_PLAYERS, MOST_PLAYERS
from core.engine.events import Refused
from core.engine.house_rules import read_count
from core.files.book_sections import ProposalSection
from core.files.deck_entries import deck_entries
from core.files.mistakes import shorten
from core.files.written.values import Values


def read_proposals(
    file: Values, sections: Sequence[ProposalSection], cards: Mapping[str, WrittenCard], pack: str
) -> tuple[ProposedDeck, ...]:
    found: dict[int, ProposedDeck] = {}
    for index, section in enumerate(sections):
        values = file.inside("proposal", index)
        deck = _read_proposal(values, section)
        if not file.source.is_sound(*values.path):
            continue
        dealt = [cards[card] for card, _ in deck.cards]
        if (count := sum(copies for _, copies in deck.cards)) < deck.least:
            dealt.append(cards[deck.rest])
        hunters = [card.side == pack or card.with_pack for card in dealt]
        if deck.least in found:
            values.refuse("from", Refused("book-proposal-twice", count=deck.least))
        elif count > deck.least:
            values.refuse("cards", Refused("book-proposal-too-long", count=count, least=deck.least))
        elif pack and file.source.is_sound("card") and len(set(hunters)) == 1:
            values.refuse("cards", Refused("deck-only-pack" if hunters[0] else "deck-no-pack"))
        found[deck.least] = deck
    return tuple(found[least] for least in sorted(found))


def _read_proposal(values: Values, section: ProposalSection) -> ProposedDeck:
    values.source.require(section, values.path, "cards", "rest")
    least = FEWEST_PLAYERS if section.from_ is None else section.from_
    copies: Counter[str] = Counter()
    for place, name, count in deck_entries(values.source, [*values.path, "cards"], section.cards):
        with values.source.checking(*values.path, "cards", place):
            card = values.words.dealt(name)
            copies[card] += read_count(shorten(name), count, 0, MOST_PLAYERS)
    return ProposedDeck(
        least=values.read("from", read_count, least, FEWEST_PLAYERS, MOST_PLAYERS) or 0,
        cards=tuple((+copies).items()),
        rest=values.name("rest", "CARD", section.rest),
    )
