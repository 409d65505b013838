"""`/reglages`: what a group's next games start from."""

from core.books import BOOKS, DEFAULT_BOOK, find_book
from core.engine.events import Refused
from core.engine.options import change_setting, for_book
from core.engine.spelling import fold, meant
from core.engine.state import Settings
from core.table.people import Group
from locales.catalog import DEFAULT_LANGUAGE, read_language
from locales.translator import Translator
from locales.words import setting_words
from tgbot.handlers.context import Context
from tgbot.handlers.setup import IS_MJ, check_hour, read_arguments
from tgbot.render import settings as pages


def _group(context: Context) -> Group:
    if context.is_private:
        raise Refused("group-only")
    context.require_admin(Refused("not-admin"))
    return context.work.group(context.chat.id)


def _change(group: Group, pairs: list[tuple[str, str]]) -> None:
    chosen = group.defaults or Settings(book=DEFAULT_BOOK)
    for key, value in pairs:
        words = setting_words(group.language or "")
        if meant(key, ["lang"], words):
            group.language = read_language(value)
        elif fold(key) == IS_MJ.name:
            group.host_is_mj = bool(IS_MJ.read(value, words))
        elif fold(key) == "book":
            chosen = for_book(chosen, find_book(value))
        else:
            change_setting(BOOKS[chosen.book], chosen, key, value, words)
    check_hour(chosen, pairs)
    group.defaults = chosen


def settings(context: Context, arguments: str) -> None:
    group = _group(context)
    if arguments:
        _change(group, read_arguments(arguments))
    _show(context, group, "")


def tap_page(context: Context, page: str) -> None:
    group = _group(context)
    if page == "reset":
        group.defaults, group.host_is_mj, page = None, False, ""
    elif page not in (*pages.PAGES, "done"):
        raise Refused("unknown-button")
    _show(context, group, page)


def tap_set(context: Context, key: str, value: str) -> None:
    group = _group(context)
    _change(group, [(key, value)])
    _show(context, group, "" if key in (*pages.PAGES, IS_MJ.name) else "options")


def _show(context: Context, group: Group, page: str) -> None:
    chosen = group.defaults or Settings(book=DEFAULT_BOOK)
    texts = Translator(group.language or DEFAULT_LANGUAGE, book=chosen.book)
    context.show(pages.defaults(texts, chosen, group.host_is_mj, page))
