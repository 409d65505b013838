"""The rules that a special game or a case is played by: its book, its options and its cards."""

from functools import partial

from core.books import BOOKS
from core.books.written import library
from core.books.written.model import WrittenBook
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.options import change_setting, for_book
from core.engine.state import NewCard, Settings
from core.files import names, shelf
from core.files.book_sections import BookFile
from core.files.new_cards import read_cards
from core.files.scene_texts import Cast, read_texts
from core.files.source import Source
from core.files.twins import option_in_english
from core.files.written.book import LIBRE, as_a_book_of_its_own, read_written, vocabulary_of
from core.table import themes
from locales.catalog import DEFAULT_LANGUAGE
from locales.translator import Translator
from locales.words import setting_words


def read_rules(source: Source[BookFile], current: Settings) -> tuple[Settings, WrittenBook | None]:
    """What the file does not say stays as it is in `current`.

    Mistakes are only noted, and a written book is registered only if there is none so far.
    """
    file = source.content
    is_libre = names.short_name(file.book or current.book) == LIBRE.base
    try:
        # Written books all have the same options.
        book = names.read_book(shelf.SHIPPED[0] if is_libre else file.book or current.book)
    except Refused as refusal:
        source.note(["book"], refusal)
        source.raise_mistakes()
    settings = _read_options(source, book, current)
    if book.name in BOOKS:
        settings.written, settings.cards = "", read_cards(source, book, file)
        settings.theme = _read_theme(source, _cast_of(book, settings.cards))
        return settings, None
    if is_libre:
        written = as_a_book_of_its_own(source, read_written(source, LIBRE))
        written = shelf.with_shipped_texts(written)
    else:
        written = read_written(source, shelf.shipped(book.name))
    settings.book, settings.cards = written.base, []
    words = vocabulary_of(written)
    cast = Cast(words.find_dealt, partial(words.meant, "SIDE"), words.shown())
    settings.theme = _read_theme(source, cast)
    if source.is_sound():
        settings.written = library.register(written).written
    return settings, written


def _read_theme(source: Source[BookFile], cast: Cast) -> str:
    theme = read_texts(source, cast)
    return themes.register(theme) if source.is_sound() else ""


def _cast_of(book: Book, cards: list[NewCard]) -> Cast:
    own = {card.id: card.name for card in cards}

    def find_card(given: str) -> str | None:
        return name if (name := names.short_name(given)) in own else names.find_card(book, given)

    texts = Translator(DEFAULT_LANGUAGE, book=book)
    sides = (texts.plain(f"side-{side}") for side in book.sides)
    shown = [*names.card_names(texts, book.card_named), *own.values(), *sides]
    return Cast(find_card, partial(names.find_side, book), shown)


def _read_options(source: Source[BookFile], book: Book, current: Settings) -> Settings:
    settings = for_book(current, book)
    for key, value in source.entries(["options"], source.content.options):
        with source.checking("options", key, place="options"):
            change_setting(book, settings, *option_in_english(key, value), setting_words())
    return settings
