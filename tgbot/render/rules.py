"""`/regles`: a book in brief, and each of its cards."""

from collections.abc import Sequence
from typing import Protocol

from core.engine.book import Book
from core.files import shelf
from core.table.outgoing.types import Button
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render import formatting
from tgbot.render.screen import Screen, button, dialog, grid, link, paged, pages, titled
from tgbot.render.settings import book_title

_CARDS_A_PAGE = 40
MOST_PRESENTED = 12
_PRESENTED_IN = 3  # messages, of the twenty that a group may get in a minute


class AddedCard(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def side(self) -> str: ...


def _address(texts: Translator, book: Book) -> str:
    """A game's own rules go by its id: it may have new cards and numbers."""
    return texts.heading.game if texts.heading else book.name


def _read_the_cards(texts: Translator, book: Book, bot: str) -> Button:
    """A card that opened in the group at a tap would hint that someone holds it."""
    return link(texts("button-read-cards"), bot, "rules", _address(texts, book))


def overview(texts: Translator, book: Book, bot: str, in_private: bool, page: int = 0) -> Screen:
    text = formatting.page(texts("rules-title", book=texts("book")), texts("book.rules"))
    if not in_private:
        return dialog(text, _read_the_cards(texts, book, bot))
    address = _address(texts, book)
    names, tabs = paged(list(book.card_named), page, _CARDS_A_PAGE, "cards", address)
    cards = [button(titled(texts.card(name)), "rules", address, name) for name in names]
    topics = [button(texts(f"topic-{name}"), "rules", address, name) for name in book.topics]
    others = button(texts("button-other-books"), "books")
    return Screen(text, [*grid(cards), *filter(None, [tabs]), *grid(topics), [others]])


def book_list(language: str) -> Screen:
    books = (button(book_title(language, name), "rules", name, "") for name in shelf.books())
    return dialog(Translator(language)("rules-shelf"), *books)


def card(texts: Translator, book: Book, name: str, in_private: bool) -> Screen:
    place = list(book.card_named).index(name) if name in book.card_named else 0
    back = button(texts("button-back"), "cards", _address(texts, book), place // _CARDS_A_PAGE)
    page = _card_page(texts, book, name) if name in book.card_named else _topic_page(texts, name)
    return Screen(page, [[back]] if in_private else [])


def _topic_page(texts: Translator, name: str) -> Html:
    title = texts("rules-title", book=texts(f"topic-{name}"))
    return formatting.page(title, texts(f"topic-{name}.rule"))


def _new_card(texts: Translator, name: str, side: str) -> Html:
    return texts("rules-new-card", card=name, side=side, rule=texts(f"card-{name}.rule"))


def _card_page(texts: Translator, book: Book, name: str) -> Html:
    side = book.card_named[name].side
    if not book.written and any(card.id == name for card in added_cards(texts)):
        return _new_card(texts, name, side)
    title, goal = titled(texts.card(name)), texts(f"side-{side}.goal")
    return texts("rules-card", name=title, side=side, rule=texts(f"card-{name}.rule"), goal=goal)


def added_cards(texts: Translator) -> Sequence[AddedCard]:
    """Those that a game's host has written or changed."""
    if texts.written:
        return [card for card in texts.written.describer.data.cards if not card.shipped]
    return texts.heading.cards if texts.heading else []


def new_cards(texts: Translator, cards: Sequence[AddedCard], sides: str = "") -> Html:
    title = texts("rules-new-cards", count=len(cards)) if cards else texts("rules-new-sides")
    entries = [sides, *(_new_card(texts, card.id, card.side) for card in cards)]
    return formatting.page(title, join(entries, "\n\n"))


def additions(texts: Translator, book: Book, bot: str) -> Screen | None:
    """What a special game adds to its book, for those who may join it."""
    cards, sides = added_cards(texts), Html()
    if texts.written and (describer := texts.written.describer):
        sides = describer.entries(side for side in describer.data.sides if not side.shipped)
    if not (cards or sides):
        return None
    if len(cards) <= MOST_PRESENTED:
        whole = Screen(new_cards(texts, cards, sides))
        if len(pages(whole)) <= _PRESENTED_IN:
            return whole
    return dialog(texts("rules-too-many-new"), _read_the_cards(texts, book, bot))
