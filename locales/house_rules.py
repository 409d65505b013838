"""A special game's changes in words: its numbers, and its new cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from core.books import BOOKS
from core.engine import custom_cards
from core.engine.book import Book
from core.engine.state import NewCard, OptionValue
from core.table.outgoing.types import Heading
from locales.catalog import Html, escape, join

if TYPE_CHECKING:
    from locales.translator import Translator


def rule(texts: Translator, book: Book, name: str, value: OptionValue) -> Html:
    subject, _, kind = name.rpartition("_")
    if any(option.name == name for option in book.options):
        shown = texts.word("yes" if value else "no") if isinstance(value, bool) else value
        return texts(f"option-{name}", value=shown)
    if texts.has(f"rule-{name}"):
        return texts(f"rule-{name}", value=value)
    if kind == "faces":
        return texts("rule-faces", die=texts(f"die-{subject}"), value=value)
    if kind == "minutes":
        return texts("rule-minutes", step=subject, length=texts.duration(float(value) * 60))
    power = next(power for power in book.powers.values() if power.uses_rule == name)
    return texts("rule-uses", power=texts(f"power-{power.name}"), value=value)


def changes(
    texts: Translator,
    book: Book,
    options: dict[str, OptionValue],
    among: Iterable[str] | None = None,
) -> Html:
    """One line for each house rule that differs from the book."""
    return join(
        texts("house-rule", rule=rule(texts, book, name, options[name]))
        for name in (book.house_rules if among is None else among)
        if name in options and options[name] != book.house_rules[name].default
    )


def own_text(texts: Translator, heading: Heading, key: str) -> Html | None:
    """A text that only this game has."""
    for card in heading.cards:
        power = f"power-{custom_cards.free_power_of(card)}"
        if key in (f"card-{card.id}", power):
            return escape(card.name)
        if key == f"card-{card.id}.rule":
            return join([card.text, *_limits(texts, BOOKS[heading.book], card)])
        if key == f"{power}.ask":
            return texts("free-order", question=card.ask or card.text)
    return None


def _limits(texts: Translator, book: Book, card: NewCard) -> Iterable[Html]:
    for name, uses in card.powers.items():
        if uses and name in custom_cards.FREE_POWERS:
            yield texts("house-rule", rule=texts("rule-uses", power=card.name, value=uses))
        elif uses:
            yield texts("house-rule", rule=rule(texts, book, book.powers[name].uses_rule, uses))


def amendments(texts: Translator, heading: Heading, key: str) -> Html:
    """What follows a text of the book whose numbers this game has changed."""
    book = texts.book
    assert book is not None
    if key == "book.rules":
        return changes(texts, book, heading.numbers)
    card = next((card for card in book.cards if key == f"card-{card.name}.rule"), None)
    if card is None:
        return Html()
    powers = (power for power in card.powers if power.name not in dict(card.limits))
    own = [*(each.name for each in card.numbers), *(power.uses_rule for power in powers)]
    return changes(texts, book, heading.numbers, own)
