"""A message ready to send, and the laying out of its keyboard."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from core.table.letters import Button
from locales.texts import Html, plain

Keyboard = list[list[Button]]

LONGEST_MESSAGE = 4000
_MOST_TAGS = 90  # Telegram ignores formatting after the hundredth entity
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
    widest = max((len(each.text) for each in buttons), default=1)
    across = max(1, min(3, _ROW_WIDTH // (widest + 2)))
    if len(buttons) > 12:
        across = max(across, 2)
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]


def pages(screen: Screen) -> list[Screen]:
    """The messages that a screen takes. The last one has the buttons."""
    screens = [Screen(Html(text)) for text in split(screen.html)]
    if screens:
        screens[-1].keyboard = screen.keyboard
    return screens


def split(html: str) -> list[str]:
    """Cut a long text between lines. No tag of ours spans two lines."""
    parts: list[list[str]] = [[]]
    length = tags = 0
    for line in (piece for whole in html.split("\n") for piece in _pieces(whole)):
        size, count = len(plain(Html(line))) + 1, line.count("</")
        if parts[-1] and (length + size > LONGEST_MESSAGE or tags + count > _MOST_TAGS):
            parts.append([])
            length = tags = 0
        parts[-1].append(line)
        length, tags = length + size, tags + count
    return [text for part in parts if (text := "\n".join(part).strip())]


def _pieces(line: str) -> Iterator[str]:
    if len(line) < LONGEST_MESSAGE:
        yield line
        return
    atoms = [found[0] for found in re.finditer(r"<([a-z-]+)[^>]*>.*?</\1>|&\w+;|.", line)]
    half = LONGEST_MESSAGE // 2
    for start in range(0, len(atoms), half):
        yield "".join(atoms[start : start + half])
