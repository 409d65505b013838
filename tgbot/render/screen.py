"""A message ready to send, and the laying out of its keyboard."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from core.table.outgoing.types import Button, Note
from locales.catalog import Html, escape, join, plain
from locales.translator import Translator
from tgbot import callbacks
from tgbot.render.splitting import split

T = TypeVar("T")
Keyboard = list[list[Button]]

LONGEST_CAPTION = 1024
_MOST_ACROSS = 3
_ROW_WIDTH = 36  # letters that fit across a phone


@dataclass
class Screen:
    html: Html
    keyboard: Keyboard = field(default_factory=list)

    def under(self, head: str, gap: str = "\n\n") -> "Screen":
        return Screen(join([Html(head), self.html], gap), self.keyboard)

    def unformatted(self) -> "Screen":
        return Screen(escape(plain(self.html)), self.keyboard)


ERASED = Screen(Html("🌫"))  # in place of a message that is too old to delete


def button(text: str, action: str, *parts: str | int, style: str | None = None) -> Button:
    label = plain(text) if isinstance(text, Html) else text
    return Button(text=label, data=callbacks.encode(action, *parts), style=style)


def link(text: Html, bot: str, *parts: str, style: str | None = None) -> Button:
    """It opens the private chat with the bot."""
    return Button(text=plain(text), url=callbacks.link(bot, *parts), style=style)


def dialog(text: Html, *below: Button, among: Sequence[Button] = ()) -> Screen:
    """A question, the options to choose `among`, then a row for each other answer."""
    return Screen(text, [*grid(among), *([each] for each in below)])


def about_game(texts: Translator, title: str, answer: Screen | Html) -> Screen:
    """`title` is empty for a reader who needs no reminder of which game it is."""
    return as_screen(answer).under(texts("which-game", title=title) if title else "", "\n")


def as_screen(answer: Screen | Html) -> Screen:
    return answer if isinstance(answer, Screen) else Screen(answer)


def note(answer: Screen | Html, thread: int | None = None, reply_to: int | None = None) -> Note:
    screen = as_screen(answer)
    return Note(html=screen.html, keyboard=screen.keyboard, thread=thread, reply_to=reply_to)


def without_dates(news: str) -> str:
    return "\n\n".join(part for part in news.split("\n\n") if "<tg-time" not in part)


def titled(text: Html) -> Html:
    return Html(text[:1].upper() + text[1:])


def grid(buttons: Sequence[Button]) -> Keyboard:
    """A row's buttons share its width equally, so a long label takes room in its own row only."""
    rows: Keyboard = [[]]
    for each in buttons:
        row = [*rows[-1], each]
        if len(row) > _MOST_ACROSS or len(row) * max(len(b.text) + 2 for b in row) > _ROW_WIDTH:
            rows.append([])
        rows[-1].append(each)
    return list(filter(None, rows))


def paged(
    items: Sequence[T], page: int, size: int, *action: str
) -> tuple[Sequence[T], list[Button]]:
    """A keyboard holds a hundred buttons and ten kilobytes. `action` takes a page's number."""
    count = -(-len(items) // size)
    page = page % count if count else 0
    tabs = [
        button(f"· {each + 1} ·" if each == page else str(each + 1), *action, each)
        for each in range(count)
    ]
    return items[page * size : (page + 1) * size], tabs if count > 1 else []


def pages(screen: Screen) -> list[Screen]:
    """The messages that a screen takes. The last one has the buttons."""
    screens = [Screen(Html(text)) for text in split(screen.html)]
    if screens:
        screens[-1].keyboard = screen.keyboard
    return screens


def note_by_page(long: Note) -> list[Note]:
    """One that is edited or cleared away later stays whole."""
    parts = [] if long.replaces or long.slot else pages(Screen(Html(long.html), long.keyboard))
    if len(parts) < 2 or any(len(split(part.html)) > 1 for part in parts):
        return [long]
    return [long.model_copy(update={"html": p.html, "keyboard": p.keyboard}) for p in parts]


def fits_a_caption(html: Html) -> bool:
    return len(plain(html).encode("utf-16-le")) <= 2 * LONGEST_CAPTION and len(split(html)) < 2
