"""`/aide`, `/regles` and `/langue`."""

import re

from rapidfuzz import fuzz, process

from core.books import DEFAULT_BOOK
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.spelling import fold, slug
from core.files import names, shelf
from core.table import shown_prompts
from core.table.model import Rights
from core.table.outgoing import routing
from locales.catalog import plain, read_language
from locales.folder import BUILT_IN
from locales.translator import Translator
from tgbot import callbacks
from tgbot.handlers.context import Context
from tgbot.render import rules as pages
from tgbot.render import welcome

_CLOSE_ENOUGH = 80


def guide(context: Context, _: str) -> None:
    texts = context.texts()
    if context.is_private:
        context.reply(welcome.private_help(texts, context.bot))
    else:
        reads = (context.work.group(context.chat.id).rights or Rights()).reads
        context.reply(texts("help-group", reads=int(reads), bot=context.bot))


def offer_own_language(context: Context) -> None:
    """A link has brought a newcomer to a game, which may be played in another language."""
    if context.is_newcomer and context.phone_language != context.language():
        context.reply(welcome.own_language(Translator(context.phone_language)))


def _book_named(context: Context, name: str) -> tuple[Translator, Book]:
    book = shelf.books()[name]
    return Translator(context.language(), book=book), book


def _current_book(context: Context) -> tuple[Translator, Book]:
    if context.is_private:
        games = context.work.tables_of(context.member.id)
        context.about = games[-1] if games else None
    else:
        context.about = context.work.latest_in(context.chat.id)
    if context.about:
        return context.texts(), context.about.book
    return _book_named(context, DEFAULT_BOOK)


def rules(context: Context, wanted: str) -> None:
    current = _current_book(context)
    titled = names.find_book(wanted)
    if (name := titled.name if titled else slug(wanted)) in ("", current[1].name, *shelf.books()):
        opened = current if name in ("", current[1].name) else _book_named(context, name)
        context.show(pages.overview(*opened, context.bot, context.is_private))
        return
    for texts, book in (current, *(_book_named(context, name) for name in shelf.books())):
        if card := _card_called(wanted, texts, book):
            context.show(pages.card(texts, book, card, context.is_private))
            return
    allowed = ", ".join(names.card_names(current[0], current[1].card_named))
    raise Refused("unknown-card", value=wanted[:40], allowed=allowed)


def _card_called(wanted: str, reader: Translator, book: Book) -> str | None:
    """In any language that the reader's games understand."""
    called = {name.replace("-", " "): name for name in (*book.topics, *book.card_named)}
    for language in dict.fromkeys((*BUILT_IN, reader.language)):
        texts = Translator(language, reader.heading, book)
        called |= {fold(texts.plain(f"topic-{topic}")): topic for topic in book.topics}
        faces = ((card.name, face) for card in book.cards for face in ("", *card.faces))
        called |= {fold(plain(texts.card(card, face))): card for card, face in faces}
    key = fold(wanted)
    found = process.extractOne(key, list(called), scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    containing = [name for name in called if key in re.findall(r"\w+", name)]
    return called[found[0]] if found else called[containing[0]] if containing else None


def _book_at(context: Context, address: str) -> tuple[Translator, Book]:
    context.require_private()
    if address in shelf.books():
        return _book_named(context, address)
    if (loaded := context.work.table(address)) is None:
        raise Refused("unknown-button")
    return context.texts(loaded), loaded.book


def tap_rules(context: Context, address: str, card: str = "") -> None:
    texts, book = _book_at(context, address)
    if card and card not in (*book.card_named, *book.topics):
        raise Refused("unknown-button")
    context.show(
        pages.card(texts, book, card, True) if card else pages.overview(texts, book, "", True)
    )


def tap_cards(context: Context, address: str, page: str) -> None:
    context.show(pages.overview(*_book_at(context, address), "", True, callbacks.number(page)))


def tap_books(context: Context) -> None:
    context.require_private()
    context.show(pages.book_list(context.language()))


def language(context: Context, code: str) -> None:
    if code:
        set_language(context, code)
    else:
        context.reply(welcome.choose_language(context.texts(), context.is_private))


def set_language(context: Context, code: str) -> None:
    code = read_language(code)
    if context.is_private:
        context.person.language = code
    else:
        _set_group_language(context, code)
    may_be_the_greeting = not (context.is_private or context.work.latest_in(context.chat.id))
    context.show(welcome.language_set(Translator(code), may_be_the_greeting))
    for loaded, seat in context.my_seats() if context.is_private else []:
        shown_prompts.reopen_all(loaded, seat)


def _set_group_language(context: Context, code: str) -> None:
    loaded = context.work.open_in(context.chat.id)
    if not (loaded and loaded.table.is_run_by(context.member.id)):
        context.require_admin(Refused("not-host-or-admin"))
    context.work.group(context.chat.id).language = code
    if loaded:
        loaded.table.language = code
        routing.lobby(loaded)
        if loaded.is_running:
            routing.board(loaded)
