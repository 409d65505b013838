"""A private message that is not sent yet: where it could go, and an MJ's draft."""

from collections.abc import Sequence

from core.engine.views.choices import Prompt
from core.table.lines import MJ_ROOM, Written
from core.table.loaded_game import LoadedGame
from core.table.model import Table
from core.table.outgoing.types import Button
from core.table.people import Dictation, Held
from core.table.reviewing import SCENE
from locales.catalog import Html, escape, join
from locales.translator import Translator
from tgbot.render import console, customs, review
from tgbot.render.private import sign_of
from tgbot.render.prompts import title_of
from tgbot.render.screen import Screen, button, dialog

# In a button, in place of a room or of a reader
AS_AN_ORDER = "+"  # before a verb
GROUP, CHOOSE = "group", ""


def as_an_order(texts: Translator, message: int, game: str, verb: str, prompt: Prompt) -> Button:
    label = texts("button-answer-with", title=title_of(texts, prompt))
    return button(label, "relay", message, game, AS_AN_ORDER + verb)


def to_room(texts: Translator, message: int, game: str, room: str, title: str) -> Button:
    label = join([texts("button-send-to", room=room), title], " · ")
    return button(label, "relay", message, game, room)


def as_mj(texts: Translator, written: Written, games: Sequence[LoadedGame]) -> list[Button]:
    message, tables = written.message, (loaded.table for loaded in games)
    return [
        button(texts("button-as-mj", title=table.title), "address", message, table.id, CHOOSE)
        for table in (tables if written.is_text_or_picture else [])
    ]


def _discard(texts: Translator, held: Held) -> Button:
    return button(texts("button-discard"), "discard", held.written.message)


def where_to(
    texts: Translator, why: Html, ways: Sequence[Button], kept: Held | None, dropped: Html
) -> Screen:
    if kept is None:
        return dialog(why, *ways)
    return dialog(join([why, texts("held-not-sent"), dropped]), *ways, _discard(texts, kept))


def relayed(texts: Translator, room: str, is_remembered: bool, is_plain: bool) -> Html:
    key = "relayed-and-remembered" if is_remembered else "relayed"
    sent, bare = texts(key, room=room, sign=sign_of(room)), texts("sent-bare") if is_plain else ""
    return join([sent, bare, "" if room == MJ_ROOM else customs.rooms_notice(texts)])


def which_mj(texts: Translator, tables: Sequence[Table]) -> Screen:
    return dialog(texts("which-mj"), *(button(table.title, "ask", table.id) for table in tables))


def _quoting(texts: Translator, heading: Html, draft: Held, dropped: str = "") -> Html:
    content = draft.written.content
    picture = texts("picture-with-draft") if draft.written.picture else ""
    return join([heading, Html(content.html) or escape(content.text), picture, dropped], "\n\n")


def preview(texts: Translator, draft: Held, to: Dictation, dropped: str) -> Screen:
    message, who = draft.written.message, "".join(to.picks[:1])
    label, version = texts(f"act-{to.act}.send", who=who), f"{message}.{draft.version}"
    other = button(texts("button-other-reader"), "address", message, "", CHOOSE)
    keyboard = [
        [button(label, "dictated", version, style="success")],
        [other, _discard(texts, draft)],
    ]
    return Screen(_quoting(texts, texts(f"act-{to.act}.sure", who=who), draft, dropped), keyboard)


def choose_reader(
    texts: Translator, draft: Held, games: Sequence[LoadedGame], dropped: str = ""
) -> Screen:
    """Among several games, the game comes first."""
    text = _quoting(texts, texts("draft-for-whom"), draft, dropped)
    if len(games) != 1:
        return dialog(text, *as_mj(texts, draft.written, games), _discard(texts, draft))
    where = ("address", str(draft.written.message), games[0].table.id)
    seats = [button(label, *where, n) for n, label in enumerate(games[0].heading.roster)]
    to_all = button(texts("button-the-group"), *where, GROUP)
    return dialog(text, to_all, _discard(texts, draft), among=seats)


def sent(texts: Translator, draft: Held, to: Dictation) -> Screen:
    text = _quoting(texts, texts(f"act-{to.act}.sent", who="".join(to.picks[:1])), draft)
    if to.act == SCENE:
        return dialog(text, review.open_button(texts, to.game))
    return dialog(text, console.open_button(texts, to.game))
