"""A message ready to send, and the laying out of its keyboard."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from core.table.outgoing.types import Button
from locales.catalog import Html, plain
from tgbot.render.splitting import split

Keyboard = list[list[Button]]

LONGEST_CAPTION = 1024
_MOST_ACROSS = 3
_ROW_WIDTH = 36  # letters that fit across a phone


@dataclass
class Screen:
    html: Html
    keyboard: Keyboard = field(default_factory=list)


def button(text: str, data: str, style: str | None = None) -> Button:
    return Button(text=plain(text) if isinstance(text, Html) else text, data=data, style=style)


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


def pages(screen: Screen) -> list[Screen]:
    """The messages that a screen takes. The last one has the buttons."""
    screens = [Screen(Html(text)) for text in split(screen.html)]
    if screens:
        screens[-1].keyboard = screen.keyboard
    return screens


def fits_a_caption(html: Html) -> bool:
    return len(plain(html).encode("utf-16-le")) <= 2 * LONGEST_CAPTION and len(split(html)) < 2
