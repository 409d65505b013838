"""`/regles`: a book in brief, and each of its cards."""

from collections.abc import Sequence

from core.books import BOOKS
from core.engine.book import Book
from core.engine.state import NewCard
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.screen import Screen, button, dialog, grid, link, titled
from tgbot.render.settings import book_title


def _address(texts: Translator, book: Book) -> str:
    """A game's own rules go by its id: it may have new cards and numbers."""
    return texts.heading.game if texts.heading else book.name


def overview(texts: Translator, book: Book, bot: str, in_private: bool) -> Screen:
    text = join([texts("rules-title", book=texts("book")), texts("book.rules")], "\n\n")
    address = _address(texts, book)
    if not in_private:
        # A card that opened in the group at a tap would hint that someone holds it.
        return dialog(text, link(texts("button-read-cards"), bot, "rules", address))
    cards = [button(titled(texts.card(name)), "rules", address, name) for name in book.card_named]
    topics = [button(texts(f"topic-{name}"), "rules", address, name) for name in book.topics]
    others = button(texts("button-other-books"), "books")
    return Screen(text, [*grid(cards), *grid(topics), [others]])


def book_list(language: str) -> Screen:
    books = (button(book_title(language, name), "rules", name, "") for name in BOOKS)
    return dialog(Translator(language)("rules-shelf"), *books)


def card(texts: Translator, book: Book, name: str, in_private: bool) -> Screen:
    back = button(texts("button-back"), "rules", _address(texts, book), "")
    page = _card_page(texts, book, name) if name in book.card_named else _topic_page(texts, name)
    return Screen(page, [[back]] if in_private else [])


def _topic_page(texts: Translator, name: str) -> Html:
    title = texts("rules-title", book=texts(f"topic-{name}"))
    return join([title, texts(f"topic-{name}.rule")], "\n\n")


def _card_page(texts: Translator, book: Book, name: str) -> Html:
    side, rule = book.card_named[name].side, texts(f"card-{name}.rule")
    if texts.heading and any(new.id == name for new in texts.heading.cards):
        return texts("rules-new-card", card=name, side=side, rule=rule)
    title, goal = titled(texts.card(name)), texts(f"side-{side}.goal")
    return texts("rules-card", name=title, side=side, rule=rule, goal=goal)


def new_cards(texts: Translator, book: Book, cards: Sequence[NewCard]) -> Html:
    pages = (_card_page(texts, book, new.id) for new in cards)
    return join([texts("rules-new-cards", count=len(cards)), *pages], "\n\n")
