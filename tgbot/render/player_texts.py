"""The private pages on which a player writes something for the whole table to read."""

from collections.abc import Sequence

from core.table.model import Seat, Table
from core.table.outgoing.types import Button
from core.table.people import Dictation, Held
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.screen import Screen, button, dialog


def _step(label: Html, table: Table, act: str, step: str) -> Button:
    return button(label, "mine", table.id, act, step)


def last_words(texts: Translator, table: Table, seat: Seat) -> Screen:
    act, words = "last-words", seat.last_words
    lines = [
        texts("last-words-page", title=table.title, mj=int(table.host_is_mj)),
        texts("last-words-left", text=words) if words else texts("last-words-none"),
    ]
    write = _step(texts("button-write-last-words", again=int(bool(words))), table, act, "write")
    erase = [_step(texts("button-erase-last-words"), table, act, "clear")] if words else []
    return dialog(join(lines, "\n\n"), write, *erase)


def asking(texts: Translator, table: Table, act: str, most: int) -> Screen:
    back = _step(texts("button-back"), table, act, "back")
    return dialog(texts(f"write-{act}", title=table.title, most=most), back)


def draft(
    texts: Translator, held: Held, to: Dictation, title: str, text: str, ways: Sequence[Button]
) -> Screen:
    version = f"{held.written.message}.{held.version}"
    yes = button(texts(f"confirm-{to.act}.button"), "dictated", version, style="success")
    return _undecided(texts, held, texts(f"confirm-{to.act}", title=title, text=text), yes, *ways)


def unfit(texts: Translator, held: Held, why: Html, ways: Sequence[Button]) -> Screen:
    return _undecided(texts, held, why, *ways)


def _undecided(texts: Translator, held: Held, text: Html, *ways: Button) -> Screen:
    discard = button(texts("button-discard"), "discard", held.written.message)
    return dialog(join([text, texts("words-wait")], "\n\n"), *ways, discard)
