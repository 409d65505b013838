"""Text entities, whose offsets and lengths count UTF-16 units."""

import re
from collections.abc import Iterator

from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.wire import Json

MOST_ENTITIES = 100

# With no scheme, Telegram takes a domain only if it knows its ending. These are a few of those.
_DOMAIN = r"(?:[\w-]+\.)+(?i:com|org|net|io|me|fr|be|ch|ca|uk|de|co|tv|gg|ai|app|dev|info)(?!\w)"
_PATH = r"[^\s<>]*[^\s<>.,;:!?)]"
_DETECTED = {
    "email": re.compile(rf"(?<![\w.+-])[A-Za-z0-9_.+-]+@{_DOMAIN}"),
    "url": re.compile(rf"\b(?:https?|tg)://{_PATH}|(?<![\w.-]){_DOMAIN}(?:/{_PATH})?"),
    "cashtag": re.compile(r"(?<![\w$])\$[A-Z]{1,8}(?![\w$])"),
    "bot_command": re.compile(
        r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])"
    ),
    "mention": re.compile(r"(?<![\w@])@[A-Za-z0-9_]{3,32}(?!\w)"),
    "hashtag": re.compile(r"(?<![\w#])#\d*[^\W\d]\w*(?![\w#])"),
}
_OPAQUE = {"code", "pre", "text_link", "text_mention", "date_time", *_DETECTED}
_STYLES = {"bold", "italic", "underline", "strikethrough", "spoiler"}
_QUOTES = {"blockquote", "expandable_blockquote"}
_KINDS = _OPAQUE | _STYLES | _QUOTES | {"custom_emoji", "phone_number"}
_NEEDED_FIELD = {
    "text_link": "url",
    "text_mention": "user",
    "custom_emoji": "custom_emoji_id",
    "date_time": "unix_time",
}


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def check_entities(text: str, entities: list[Json]) -> None:
    for entity in entities:
        kind = entity["type"]
        if kind not in _KINDS:
            raise bad_request(f'can\'t parse entities: unsupported type "{kind}"')
        if (field := _NEEDED_FIELD.get(kind)) and field not in entity:
            raise bad_request(f'can\'t parse entities: {kind} needs the field "{field}"')
        if not 0 <= entity["offset"] <= _end(entity) <= utf16_length(text):
            raise bad_request(f"can't parse entities: {kind} lies outside the text")


def finish_text(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Trim the text, keep its entities in place, and add those Telegram finds by itself."""
    removed = utf16_length(text) - utf16_length(text.lstrip())
    text = text.strip()
    size = utf16_length(text)
    kept = []
    for entity in sorted(entities, key=_outermost_first):
        start, end = max(entity["offset"] - removed, 0), min(_end(entity) - removed, size)
        if start < end:
            kept.append({**entity, "offset": start, "length": end - start})
    kept = kept[:MOST_ENTITIES]
    for found in _detect(text):
        if not any(other["type"] in _OPAQUE and _overlap(found, other) for other in kept):
            kept.append(found)
    return text, sorted(kept, key=_outermost_first)


def opening_command(text: str, entities: list[Json]) -> str | None:
    for entity in entities:
        if entity["type"] == "bot_command" and entity["offset"] == 0:
            return text[: entity["length"]]
    return None


def _detect(text: str) -> Iterator[Json]:
    for kind, pattern in _DETECTED.items():
        for match in pattern.finditer(text):
            offset = utf16_length(text[: match.start()])
            yield {"type": kind, "offset": offset, "length": utf16_length(match[0])}


def _end(entity: Json) -> int:
    return int(entity["offset"] + entity["length"])


def _overlap(first: Json, second: Json) -> bool:
    return bool(first["offset"] < _end(second) and second["offset"] < _end(first))


def _outermost_first(entity: Json) -> tuple[int, int, str]:
    return entity["offset"], -entity["length"], entity["type"]
