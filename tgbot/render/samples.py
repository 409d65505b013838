"""One of each kind of message that the bot sends, at its largest, for `conseil doctor --chat`."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

from locales.catalog import LANGUAGES, Html, join
from locales.translator import Translator
from tgbot.render import formatting, pictures
from tgbot.render.screen import LONGEST_CAPTION, Keyboard, Screen, button, link
from tgbot.render.splitting import split

_NEW, _EDITED = "🩺", "🔧"
_DAY = 24 * 3600
_STYLES = (
    "<b>bold</b> <i>italic</i> <u>underlined</u> <s>struck</s> <code>code</code> "
    '<a href="https://t.me/c/1/1">link</a> &lt;é&amp;œ&gt;\n'
    "<pre>fixed  width</pre>\n<blockquote>quoted</blockquote>"
)


@dataclass(frozen=True)
class Sample:
    name: str
    screen: Screen
    kind: Literal["text", "photo", "animation", "document"] = "text"
    file: bytes = b""  # if there is none, the last of its kind is sent again by its id
    is_hidden: bool = False  # a text is protected, and a picture blurred


def samples(bot: str, now: float) -> list[Sample]:
    styled = [button(each, "doctor", style=each) for each in ("primary", "success", "danger")]
    buttons = [styled, [link(Html("link"), bot, "doctor")]]
    lines = join(Html(f"<b>{number:03}</b> {'é🐺' * 20}") for number in range(200))
    fold = formatting.folded(join(f"line {number}" for number in range(8)))
    caption = _text("<b>caption</b> " + "é" * (LONGEST_CAPTION - 11), buttons)
    animation = files("tgbot.render").joinpath("sample.gif").read_bytes()
    return [
        Sample("styles", _text(_STYLES, buttons)),
        Sample("spoiler", _text(formatting.spoiler(Html("spoiler"))), is_hidden=True),
        Sample("fold", _text(f"fold\n{fold}")),
        Sample("times", _text(_times(now))),
        Sample("long text", Screen(Html(split(_text(lines).html)[0]))),
        Sample("keyboard", _text("keyboard", _largest_keyboard())),
        Sample("photo", caption, "photo", pictures.card_back(), is_hidden=True),
        Sample("photo by id", _text("photo"), "photo"),
        Sample("GIF", _text("<i>animation</i>"), "animation", animation),
        Sample("GIF by id", _text("animation", buttons), "animation", is_hidden=True),
        Sample("document", _text("<b>document</b>"), "document", "<p>Été</p>\n".encode()),
    ]


def edited(screen: Screen) -> Screen:
    return Screen(Html(screen.html.replace(_NEW, _EDITED)), screen.keyboard)


def _text(html: str, keyboard: Keyboard | None = None) -> Screen:
    return Screen(Html(f"{_NEW} {html}"), keyboard or [])


def _times(now: float) -> Html:
    """Telegram limits the length of what a time entity holds: the year's longest date is tried."""
    texts, soon = Translator(next(iter(LANGUAGES))), int(now) + _DAY
    dates = (
        each.time(soon + day * _DAY) for each in map(Translator, LANGUAGES) for day in range(365)
    )
    to_the_second = Html(f'<tg-time unix="{soon}" format="T">12:00:00</tg-time>')
    return join([max(dates, key=len), to_the_second, formatting.time_left(texts, soon)])


def _largest_keyboard() -> Keyboard:
    """What every keyboard is kept within: 100 buttons, 8 across, 64 bytes each and 10 kB in all."""
    buttons = [button(f"é{number:02}", "doctor", f"{number:057}") for number in range(100)]
    return [buttons[start : start + 8] for start in range(0, len(buttons), 8)]
