"""What someone who is new to the bot sees: its greeting, its help and its languages."""

from core.table.model import Rights
from core.table.outgoing.types import Button
from locales.catalog import LANGUAGES, Html, join, name_of, plain
from locales.translator import Translator
from tgbot.render.screen import Screen, button, dialog, link


def _languages() -> list[Button]:
    return [button(name_of(code), "lang", code) for code in LANGUAGES]


def _new_game(texts: Translator) -> Button:
    return button(texts("button-new-game"), "new", style="success")


def _add_to_group(label: Html, bot: str, with_rights: bool = True) -> Button:
    rights = "&admin=pin_messages+delete_messages" if with_rights else ""
    return Button(text=plain(label), url=f"https://t.me/{bot}?startgroup=new{rights}")


def private_help(texts: Translator, bot: str) -> Screen:
    """Only someone who may name admins can follow the link that asks for rights."""
    add = _add_to_group(texts("button-add-to-group"), bot)
    as_a_member = _add_to_group(texts("button-add-without-rights"), bot, with_rights=False)
    return Screen(texts("help-private"), [[add], [as_a_member], _languages()])


def open_chat(texts: Translator, why: Html, bot: str, *start: str) -> Screen:
    return dialog(why, link(texts("button-open-chat"), bot, *start))


def choose_language(texts: Translator, in_private: bool) -> Screen:
    return Screen(texts("language-private" if in_private else "language-group"), [_languages()])


def own_language(texts: Translator) -> Screen:
    switch = button(name_of(texts.language), "lang", texts.language)
    return dialog(texts("welcome-own-language"), switch)


def language_set(texts: Translator, greets: bool) -> Screen:
    if not greets:
        return Screen(texts("language-set"))
    return dialog(texts("welcome-group"), _new_game(texts)).under(texts("language-set"))


def rights_report(texts: Translator, rights: Rights, greets: bool, bot: str) -> Screen:
    lacking = [
        "" if rights.reads else texts("lacks-reading"),
        "" if rights.pins else texts("lacks-pinning"),
        "" if rights.deletes else texts("lacks-deleting"),
    ]
    report = join([texts("lacks-heading"), *lacking]) if any(lacking) else texts("lacks-nothing")
    give = [[_add_to_group(texts("button-give-rights"), bot)]] if any(lacking) else []
    if not greets:
        return Screen(report, give)
    return Screen(report, [[_new_game(texts)], *give, _languages()]).under(texts("welcome-group"))
