"""`/regles`: a book in brief, and each of its cards."""

from core.books import BOOKS
from core.engine.book import Book
from core.table.letters import Button
from locales.texts import join
from locales.voice import Voice
from tgbot import callbacks
from tgbot.render.screen import Screen, button, grid, titled


def overview(language: str, book: Book, bot: str, in_private: bool) -> Screen:
    voice = Voice(language, book=book.name)
    text = join([voice("rules-title", book=voice("book")), voice("book.rules")], "\n\n")
    if not in_private:
        # A card that opened in the group at a tap would hint that someone holds it.
        url = callbacks.link(bot, "rules", book.name)
        return Screen(text, [[Button(text=voice.plain("button-read-cards"), url=url)]])
    cards = [
        button(titled(voice.card(card.name)), callbacks.pack("rules", book.name, card.name))
        for card in book.cards
    ]
    others = [button(voice("button-other-books"), callbacks.pack("books"))]
    return Screen(text, [*grid(cards), *([others] if len(BOOKS) > 1 else [])])


def shelf(language: str) -> Screen:
    books = [
        [button(Voice(language, book=name)("book"), callbacks.pack("rules", name, ""))]
        for name in BOOKS
    ]
    return Screen(Voice(language)("rules-shelf"), books)


def card(language: str, book: Book, name: str, in_private: bool) -> Screen:
    voice = Voice(language, book=book.name)
    side = book.card_named[name].side
    text = voice(
        "rules-card",
        name=titled(voice.card(name)),
        side=side,
        rule=voice(f"card-{name}.rule"),
        goal=voice(f"side-{side}.goal"),
    )
    back = button(voice("button-back"), callbacks.pack("rules", book.name, ""))
    return Screen(text, [[back]] if in_private else [])
