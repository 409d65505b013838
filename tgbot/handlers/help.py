"""`/aide`, `/regles` and `/langue`."""

from rapidfuzz import fuzz, process

from core.books import BOOKS, DEFAULT_BOOK
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.house_rules import wrong_value
from core.engine.spelling import fold, slug
from core.table import shown_prompts
from core.table.outgoing import routing
from core.table.outgoing.types import Button
from locales.catalog import LANGUAGES, join, plain
from locales.translator import Voice
from tgbot import callbacks
from tgbot.handlers.context import Visit
from tgbot.render import rules as pages
from tgbot.render.screen import Screen, button

_CLOSE_ENOUGH = 80


def language_buttons() -> list[Button]:
    return [button(Voice(code)("language"), callbacks.pack("lang", code)) for code in LANGUAGES]


def guide(visit: Visit, _: str) -> None:
    voice = visit.voice()
    if not visit.is_private:
        rights = visit.work.group(visit.chat.id).rights
        visit.reply(voice("help-group", reads=int(bool(rights and rights.reads)), bot=visit.bot))
        return
    add = Button(
        text=voice.plain("button-add-to-group"), url=f"https://t.me/{visit.bot}?startgroup=new"
    )
    visit.reply(voice("help-private"), [[add], language_buttons()])


def _off_the_shelf(visit: Visit, name: str) -> tuple[Voice, Book]:
    return Voice(visit.language(), book=name), BOOKS[name]


def _book_at_hand(visit: Visit) -> tuple[Voice, Book]:
    if visit.is_private:
        changes = visit.work.tables_of(visit.member.id)
        visit.about = changes[-1] if changes else None
    else:
        visit.about = visit.work.latest_in(visit.chat.id)
    return (visit.voice(), visit.about.book) if visit.about else _off_the_shelf(visit, DEFAULT_BOOK)


def rules(visit: Visit, wanted: str) -> None:
    at_hand = _book_at_hand(visit)
    if (name := slug(wanted)) in BOOKS or not wanted:
        opened = at_hand if name in ("", at_hand[1].name) else _off_the_shelf(visit, name)
        visit.show(pages.overview(*opened, visit.bot, visit.is_private))
        return
    for voice, book in (at_hand, *(_off_the_shelf(visit, name) for name in BOOKS)):
        if card := _card_called(wanted, voice, book):
            visit.show(pages.card(voice, book, card, visit.is_private))
            return
    raise Refused("unknown-card", value=wanted[:40], allowed=", ".join(at_hand[1].card_named))


def _card_called(wanted: str, voice: Voice, book: Book) -> str | None:
    names = {fold(voice.plain(f"topic-{topic}")): topic for topic in book.topics}
    names |= {name.replace("-", " "): name for name in (*book.topics, *book.card_named)}
    for card in book.cards:
        names |= {fold(plain(voice.card(card.name, face))): card.name for face in ("", *card.faces)}
    key = fold(wanted)
    found = process.extractOne(key, list(names), scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    containing = [name for name in names if key in name.replace("'", " ").split()]
    return names[found[0]] if found else names[containing[0]] if containing else None


def tap_rules(visit: Visit, address: str, card: str = "") -> None:
    if address in BOOKS:
        voice, book = _off_the_shelf(visit, address)
    elif change := visit.work.table(address):
        voice, book = visit.voice(change), change.book
    else:
        raise Refused("unknown-button")
    if not visit.is_private or (card and card not in (*book.card_named, *book.topics)):
        raise Refused("unknown-button")
    visit.show(
        pages.card(voice, book, card, True) if card else pages.overview(voice, book, "", True)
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
        visit.reply(visit.voice()(key), [language_buttons()])


def set_language(visit: Visit, code: str) -> None:
    if code not in LANGUAGES:
        raise wrong_value("lang", code, ", ".join(LANGUAGES))
    if visit.is_private:
        visit.person.language = code
    else:
        _set_group_language(visit, code)
    voice = Voice(code)
    screen = Screen(voice("language-set"))
    may_be_the_greeting = not (visit.is_private or visit.work.latest_in(visit.chat.id))
    if may_be_the_greeting:
        start = button(voice("button-new-game"), callbacks.pack("new"), "success")
        screen = Screen(join([screen.html, voice("welcome-group")], "\n\n"), [[start]])
    visit.show(screen)
    for change, seat in visit.my_seats() if visit.is_private else []:
        shown_prompts.reopen_all(change, seat)


def _set_group_language(visit: Visit, code: str) -> None:
    change = visit.work.open_in(visit.chat.id)
    if not (change and change.table.host.id == visit.member.id):
        visit.require_admin(Refused("not-host-or-admin"))
    visit.work.group(visit.chat.id).language = code
    if change:
        change.table.language = code
        routing.poster(change)
        if change.is_running:
            routing.board(change)
