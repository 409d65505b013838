"""How a message that Telegram gives back differs from what was sent."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from locales.catalog import Html, plain
from tgbot.render.screen import Screen

_ELEMENT = re.compile(r"<([\w-]+)([^>]*)>([^<]*)</\1>")  # no sample has one inside another
_ENTITIES = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "blockquote expandable": "expandable_blockquote",
    "code": "code",
    "i": "italic",
    "pre": "pre",
    "s": "strikethrough",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
_FIELDS = {"href": "url", "unix": "unix_time", "format": "date_time_format"}

_Entity = tuple[str, ...]  # its type, its text, then its `_FIELDS`


def differences(sent: Screen, message: dict[str, Any]) -> Iterator[str]:
    text = message.get("text") or message.get("caption") or ""
    if text != plain(sent.html):
        yield f"its text came back changed ({len(text)} characters for {len(plain(sent.html))})"
    else:
        entities = message.get("entities") or message.get("caption_entities") or []
        lost = Counter(_written(sent.html)) - Counter(_read(text, each) for each in entities)
        if lost:
            yield f"formatting was lost or changed: {', '.join(sorted({each[0] for each in lost}))}"
    asked = [[(b.text, b.data, b.url, b.style) for b in row] for row in sent.keyboard]
    shown = [
        [tuple(map(each.get, ("text", "callback_data", "url", "style"))) for each in row]
        for row in message.get("reply_markup", {}).get("inline_keyboard", [])
    ]
    if shown != asked:
        counts = f"{sum(map(len, shown))} for {sum(map(len, asked))}"
        yield f"its buttons came back changed ({counts})"


def _written(html: Html) -> Iterator[_Entity]:
    for tag, attributes, inner in _ELEMENT.findall(html):
        given = dict(re.findall(r'(\w+)="([^"]*)"', attributes))
        kind = _ENTITIES.get(tag + attributes) or _ENTITIES[tag]
        yield kind, plain(Html(inner)), *(given.get(name, "") for name in _FIELDS)


def _read(text: str, entity: dict[str, Any]) -> _Entity:
    units = text.encode("utf-16-le")[2 * entity["offset"] :][: 2 * entity["length"]]
    covered = units.decode("utf-16-le", "replace").strip()
    return entity["type"], covered, *(str(entity.get(name, "")) for name in _FIELDS.values())
