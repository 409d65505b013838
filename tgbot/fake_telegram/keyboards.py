"""Inline keyboards and their limits."""

import json
import re
from dataclasses import dataclass

from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.wire import Json, present

MOST_BUTTONS = 100
MOST_BUTTONS_PER_ROW = 8
MOST_KEYBOARD_BYTES = 10_000
MOST_DATA_BYTES = 64
LONGEST_COPIED_TEXT = 256

_STYLES = (None, "danger", "success", "primary")
_URL = re.compile(r"tg://\S+|https?://[\w-]+(\.[\w-]+)+([:/?#]\S*)?")


@dataclass(frozen=True)
class InlineButton:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    copy_text: str | None = None

    def as_json(self) -> Json:
        return present(
            text=self.text,
            callback_data=self.data,
            url=self.url,
            style=self.style,
            copy_text=self.copy_text and {"text": self.copy_text},
        )


Keyboard = tuple[tuple[InlineButton, ...], ...]


def read_keyboard(markup: Json) -> Keyboard:
    rows = [row for row in markup.get("inline_keyboard", []) if row]
    keyboard = tuple(tuple(_read_button(button) for button in row) for row in rows)
    if any(len(row) > MOST_BUTTONS_PER_ROW for row in rows):
        raise bad_request("too many buttons in a keyboard row")
    size = len(json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode())
    if sum(map(len, rows)) > MOST_BUTTONS or size > MOST_KEYBOARD_BYTES:
        raise bad_request("reply markup is too long")
    return keyboard


def _read_button(fields: Json) -> InlineButton:
    button = InlineButton(
        text=fields["text"],
        data=fields.get("callback_data"),
        url=fields.get("url"),
        style=fields.get("style"),
        copy_text=fields.get("copy_text", {}).get("text"),
    )
    actions = sum(action is not None for action in (button.data, button.url, button.copy_text))
    if actions == 0:
        raise bad_request("text buttons are unallowed in the inline keyboard")
    if actions > 1:
        raise bad_request("an inline keyboard button must have exactly one action")
    if not button.text.strip():
        raise bad_request("inline keyboard button text is empty")
    if button.style not in _STYLES:
        raise bad_request("invalid button style specified")
    if button.data is not None and not 1 <= len(button.data.encode()) <= MOST_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url is not None and not _URL.fullmatch(button.url):
        raise bad_request("BUTTON_URL_INVALID")
    if button.copy_text is not None and not 1 <= len(button.copy_text) <= LONGEST_COPIED_TEXT:
        raise bad_request("BUTTON_COPY_TEXT_INVALID")
    return button
