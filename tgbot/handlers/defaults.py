"""`/reglages`: what a group's next games start from."""

from core.books import book_of
from core.engine.events import Refused
from core.engine.options import change_setting, for_book
from core.engine.spelling import fold, meant
from core.table.people import Group
from locales.catalog import DEFAULT_LANGUAGE, read_language
from locales.translator import Translator
from locales.words import setting_words
from tgbot.handlers import setup
from tgbot.handlers.context import Context
from tgbot.render import settings as pages


def _group(context: Context) -> Group:
    if context.is_private:
        raise Refused("group-only")
    context.require_admin(Refused("not-admin"))
    return context.work.group(context.chat.id)


def _change(group: Group, pairs: list[tuple[str, str]]) -> None:
    chosen = setup.defaults_of(group)
    for key, value in pairs:
        words = setting_words(group.language or "")
        if meant(key, ["lang"], words):
            group.language = read_language(value)
        elif fold(key) == setup.IS_MJ.name:
            group.host_is_mj = bool(setup.IS_MJ.read(value, words))
        elif fold(key) == "book":
            chosen = for_book(chosen, setup.find_book(value))
        else:
            change_setting(book_of(chosen), chosen, key, value, words)
    setup.check_hour(chosen, pairs)
    group.defaults = chosen.model_copy(update={"written": ""})


def settings(context: Context, arguments: str) -> None:
    group = _group(context)
    if arguments:
        _change(group, setup.read_arguments(arguments))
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
    _show(context, group, "" if key in (*pages.PAGES, setup.IS_MJ.name) else pages.page_of(key))


def _show(context: Context, group: Group, page: str) -> None:
    chosen = setup.defaults_of(group)
    texts = Translator(group.language or DEFAULT_LANGUAGE, book=book_of(chosen))
    context.show(pages.defaults(texts, chosen, group.host_is_mj, page))
