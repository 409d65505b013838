"""`/regles`: a book in brief, and each of its cards."""

from collections.abc import Sequence

from core.books import BOOKS
from core.engine.book import Book
from core.engine.state import NewCard
from core.table.outgoing.types import Button
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot import callbacks
from tgbot.render.screen import Screen, button, grid, titled


def _address(texts: Translator, book: Book) -> str:
    """A game's own rules go by its id: it may have new cards and numbers."""
    return texts.heading.game if texts.heading else book.name


def overview(texts: Translator, book: Book, bot: str, in_private: bool) -> Screen:
    text = join([texts("rules-title", book=texts("book")), texts("book.rules")], "\n\n")
    address = _address(texts, book)
    if not in_private:
        # A card that opened in the group at a tap would hint that someone holds it.
        url = callbacks.link(bot, "rules", address)
        return Screen(text, [[Button(text=texts.plain("button-read-cards"), url=url)]])
    cards = [
        button(titled(texts.card(card.name)), callbacks.encode("rules", address, card.name))
        for card in book.cards
    ]
    topics = [
        button(texts(f"topic-{name}"), callbacks.encode("rules", address, name))
        for name in book.topics
    ]
    others = button(texts("button-other-books"), callbacks.encode("books"))
    return Screen(text, [*grid(cards), *grid(topics), [others]])


def book_list(language: str) -> Screen:
    books = [
        [button(Translator(language, book=name)("book"), callbacks.encode("rules", name, ""))]
        for name in BOOKS
    ]
    return Screen(Translator(language)("rules-shelf"), books)


def card(texts: Translator, book: Book, name: str, in_private: bool) -> Screen:
    back = button(texts("button-back"), callbacks.encode("rules", _address(texts, book), ""))
    page = _card_page(texts, book, name) if name in book.card_named else _topic_page(texts, name)
    return Screen(page, [[back]] if in_private else [])


def _topic_page(texts: Translator, name: str) -> Html:
    title = texts("rules-title", book=texts(f"topic-{name}"))
    return join([title, texts(f"topic-{name}.rule")], "\n\n")


def _card_page(texts: Translator, book: Book, name: str) -> Html:
    side = book.card_named[name].side
    if texts.heading and any(new.id == name for new in texts.heading.cards):
        return texts("rules-new-card", card=name, side=side, rule=texts(f"card-{name}.rule"))
    return texts(
        "rules-card",
        name=titled(texts.card(name)),
        side=side,
        rule=texts(f"card-{name}.rule"),
        goal=texts(f"side-{side}.goal"),
    )


def new_cards(texts: Translator, cards: Sequence[NewCard]) -> Html:
    paragraphs = (
        texts("rules-new-card", card=new.id, side=new.side, rule=texts(f"card-{new.id}.rule"))
        for new in cards
    )
    return join([texts("rules-new-cards", count=len(cards)), *paragraphs], "\n\n")
