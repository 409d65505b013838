"""`/aide`, `/regles` and `/langue`."""

from rapidfuzz import fuzz, process

from core.books import BOOKS, DEFAULT_BOOK, find_book
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.house_rules import wrong_value
from core.engine.spelling import fold
from core.table import panels, post
from core.table.letters import Button
from locales.texts import LANGUAGES, plain
from locales.voice import Voice
from tgbot import callbacks
from tgbot.handlers.visit import Visit
from tgbot.render import rules as pages
from tgbot.render.screen import Screen, button

_CLOSE_ENOUGH = 80


def _language_buttons() -> list[Button]:
    return [button(Voice(code)("language"), callbacks.pack("lang", code)) for code in LANGUAGES]


def guide(visit: Visit, _: str) -> None:
    voice = visit.voice()
    if not visit.is_private:
        visit.reply(voice("help-group"))
        return
    add = Button(
        text=voice.plain("button-add-to-group"), url=f"https://t.me/{visit.bot}?startgroup=new"
    )
    visit.reply(voice("help-private"), [[add], _language_buttons()])


def _book_at_hand(visit: Visit) -> Book:
    if visit.is_private:
        changes = visit.work.tables_of(visit.member.id)
        visit.about = changes[-1] if changes else None
    else:
        visit.about = visit.work.latest_in(visit.chat.id)
    return visit.about.book if visit.about else BOOKS[DEFAULT_BOOK]


def rules(visit: Visit, wanted: str) -> None:
    book = _book_at_hand(visit)
    language = visit.language()
    if (name := fold(wanted).replace(" ", "-")) in BOOKS or not name:
        visit.show(pages.overview(language, BOOKS.get(name, book), visit.bot, visit.is_private))
        return
    for shelf in (book, *BOOKS.values()):
        if card := _card_called(wanted, shelf, language):
            visit.show(pages.card(language, shelf, card, visit.is_private))
            return
    raise Refused("unknown-card", value=wanted[:40], allowed=", ".join(book.card_named))


def _card_called(wanted: str, book: Book, language: str) -> str | None:
    voice = Voice(language, book=book.name)
    names = {card.name.replace("-", " "): card.name for card in book.cards}
    for card in book.cards:
        names |= {fold(plain(voice.card(card.name, face))): card.name for face in ("", *card.faces)}
    key = fold(wanted)
    found = process.extractOne(key, list(names), scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    containing = [name for name in names if key in name.replace("'", " ").split()]
    return names[found[0]] if found else names[containing[0]] if containing else None


def tap_rules(visit: Visit, name: str, card: str = "") -> None:
    book, language = find_book(name), visit.language()
    if not visit.is_private or (card and card not in book.card_named):
        raise Refused("unknown-button")
    visit.show(
        pages.card(language, book, card, True) if card else pages.overview(language, book, "", True)
    )


def tap_books(visit: Visit) -> None:
    if not visit.is_private:
        raise Refused("unknown-button")
    visit.show(pages.shelf(visit.language()))


def language(visit: Visit, code: str) -> None:
    if code:
        set_language(visit, fold(code)[:2])
    else:
        key = "language-private" if visit.is_private else "language-group"
        visit.reply(visit.voice()(key), [_language_buttons()])


def set_language(visit: Visit, code: str) -> None:
    if code not in LANGUAGES:
        raise wrong_value("lang", code, ", ".join(LANGUAGES))
    if visit.is_private:
        visit.person.language = code
    else:
        _set_group_language(visit, code)
    visit.show(Screen(Voice(code)("language-set")))
    for change, seat in visit.my_seats() if visit.is_private else []:
        panels.reopen_all(change, seat)


def _set_group_language(visit: Visit, code: str) -> None:
    change = visit.work.latest_in(visit.chat.id)
    change = change if change and change.table.stage != "over" else None
    if not ((change and change.table.host.id == visit.member.id) or visit.is_admin()):
        raise Refused("not-host-or-admin")
    visit.work.group(visit.chat.id).language = code
    if change:
        change.table.language = code
        post.poster(change)
        if change.is_running:
            post.board(change)
