"""`/reglages`: what a group's next games start from."""

from functools import partial

from core.books import BOOKS, DEFAULT_BOOK, find_book
from core.engine.events import Refused
from core.engine.options import change_setting, for_book
from core.engine.spelling import fold
from core.engine.state import Settings
from core.table.people import Group
from locales.catalog import DEFAULT_LANGUAGE, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.handlers.context import Visit
from tgbot.handlers.setup import IS_MJ, check_hour, read_arguments, read_language
from tgbot.render import settings as pages
from tgbot.render.screen import Screen, button


def _group(visit: Visit) -> Group:
    if visit.is_private:
        raise Refused("group-only")
    visit.require_admin(Refused("not-admin"))
    return visit.work.group(visit.chat.id)


def _change(group: Group, pairs: list[tuple[str, str]]) -> None:
    """All of them, or none."""
    settings = (group.defaults or Settings(book=DEFAULT_BOOK)).model_copy(deep=True)
    language, is_mj = group.language, group.host_is_mj
    for key, value in pairs:
        if chosen := read_language(key, value):
            language = chosen
        elif fold(key) == IS_MJ.name:
            is_mj = bool(IS_MJ.read(value))
        elif fold(key) == "book":
            settings = for_book(settings, find_book(value))
        else:
            change_setting(BOOKS[settings.book], settings, key, value)
    check_hour(settings, pairs)
    group.defaults, group.language, group.host_is_mj = settings, language, is_mj


def settings(visit: Visit, arguments: str) -> None:
    group = _group(visit)
    if arguments:
        _change(group, read_arguments(arguments))
    _show(visit, group, "")


def tap_page(visit: Visit, page: str) -> None:
    group = _group(visit)
    if page == "reset":
        group.defaults, group.host_is_mj, page = None, False, ""
    elif page not in (*pages.PAGES, "done"):
        raise Refused("unknown-button")
    _show(visit, group, page)


def tap_set(visit: Visit, key: str, value: str) -> None:
    group = _group(visit)
    _change(group, [(key, value)])
    _show(visit, group, "" if key in (*pages.PAGES, IS_MJ.name) else "options")


def _show(visit: Visit, group: Group, page: str) -> None:
    chosen = group.defaults or Settings(book=DEFAULT_BOOK)
    voice = Voice(group.language or DEFAULT_LANGUAGE, book=chosen.book)
    to_page, to_set = partial(callbacks.pack, "defaults"), partial(callbacks.pack, "default")
    role = voice("defaults-host", mj=int(group.host_is_mj))
    text = join([voice("defaults-title", book=voice("book")), pages.summary(voice, chosen), role])
    keyboard = []
    if not page:
        keyboard = [
            *pages.menu(voice, chosen, to_page),
            [button(role, to_set(IS_MJ.name, int(not group.host_is_mj)))],
            [
                button(voice("button-reset"), to_page("reset")),
                button(voice("button-finished"), to_page("done"), "success"),
            ],
        ]
    elif page != "done":
        back = button(voice("button-back"), to_page(""))
        keyboard = [*pages.choices(voice, chosen, page, to_set), [back]]
    visit.show(Screen(text, keyboard))
