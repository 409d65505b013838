"""`/regles`: a book in brief, and each of its cards."""

from collections.abc import Sequence

from core.books import BOOKS
from core.engine.book import Book
from core.engine.state import NewCard
from core.table.outgoing.types import Button
from locales.catalog import Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.render.screen import Screen, button, grid, titled


def _address(voice: Voice, book: Book) -> str:
    """A game's own rules go by its id: it may have new cards and numbers."""
    return voice.heading.game if voice.heading else book.name


def overview(voice: Voice, book: Book, bot: str, in_private: bool) -> Screen:
    text = join([voice("rules-title", book=voice("book")), voice("book.rules")], "\n\n")
    address = _address(voice, book)
    if not in_private:
        # A card that opened in the group at a tap would hint that someone holds it.
        url = callbacks.link(bot, "rules", address)
        return Screen(text, [[Button(text=voice.plain("button-read-cards"), url=url)]])
    cards = [
        button(titled(voice.card(card.name)), callbacks.pack("rules", address, card.name))
        for card in book.cards
    ]
    topics = [
        button(voice(f"topic-{name}"), callbacks.pack("rules", address, name))
        for name in book.topics
    ]
    others = button(voice("button-other-books"), callbacks.pack("books"))
    return Screen(text, [*grid(cards), *grid(topics), [others]])


def shelf(language: str) -> Screen:
    books = [
        [button(Voice(language, book=name)("book"), callbacks.pack("rules", name, ""))]
        for name in BOOKS
    ]
    return Screen(Voice(language)("rules-shelf"), books)


def card(voice: Voice, book: Book, name: str, in_private: bool) -> Screen:
    back = button(voice("button-back"), callbacks.pack("rules", _address(voice, book), ""))
    page = _card_page(voice, book, name) if name in book.card_named else _topic_page(voice, name)
    return Screen(page, [[back]] if in_private else [])


def _topic_page(voice: Voice, name: str) -> Html:
    title = voice("rules-title", book=voice(f"topic-{name}"))
    return join([title, voice(f"topic-{name}.rule")], "\n\n")


def _card_page(voice: Voice, book: Book, name: str) -> Html:
    side = book.card_named[name].side
    if voice.heading and any(new.id == name for new in voice.heading.cards):
        return voice("rules-new-card", card=name, side=side, rule=voice(f"card-{name}.rule"))
    return voice(
        "rules-card",
        name=titled(voice.card(name)),
        side=side,
        rule=voice(f"card-{name}.rule"),
        goal=voice(f"side-{side}.goal"),
    )


def new_cards(voice: Voice, cards: Sequence[NewCard]) -> Html:
    paragraphs = (
        voice("rules-new-card", card=new.id, side=new.side, rule=voice(f"card-{new.id}.rule"))
        for new in cards
    )
    return join([voice("rules-new-cards", count=len(cards)), *paragraphs], "\n\n")
