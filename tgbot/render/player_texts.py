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


def candidacy(texts: Translator, table: Table, seat: Seat) -> Screen:
    act = "candidacy"
    own = next((each for each in table.candidacies if each.who == seat.label), None)
    write = texts("button-stand-with-words", again=int(bool(own and own.words)))
    if own is None:
        state, other = (
            texts("candidacy-none"),
            _step(texts("button-stand-bare"), table, act, "bare"),
        )
    else:
        state = texts("candidacy-says", text=own.words) if own.words else texts("candidacy-bare")
        other = _step(texts("button-withdraw-candidacy"), table, act, "clear")
    text = join([texts("candidacy-page", title=table.title), state], "\n\n")
    return dialog(text, _step(write, table, act, "write"), other)


def seat_name(texts: Translator, table: Table, seat: Seat) -> Screen:
    act, chosen = "seat-name", table.chosen_names.get(seat.member.id)
    lines = [
        texts("seat-name-page", title=table.title, who=seat.label),
        texts("seat-name-given-way", name=chosen) if chosen and not seat.is_named else "",
    ]
    write = _step(texts("button-write-seat-name"), table, act, "write")
    drop = [_step(texts("button-drop-seat-name"), table, act, "clear")] if chosen else []
    return dialog(join(lines, "\n\n"), write, *drop)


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
