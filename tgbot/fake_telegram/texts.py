"""The text or caption of a message, formatted and held to Telegram's sizes."""

from dataclasses import dataclass, field
from html import escape

from tgbot.fake_telegram.entities import check_entities, finish_text
from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.html_mode import FindUser, parse_html
from tgbot.fake_telegram.wire import Json

LONGEST_TEXT = 4096
LONGEST_CAPTION = 1024
LONGEST_SOURCE_BYTES = 32_768
# The weight of entities is unpublished: these two approximate what has been reported.
MOST_ENTITY_BYTES = 9_500
BYTES_PER_ENTITY = 12


@dataclass(frozen=True)
class Text:
    plain: str = ""
    entities: list[Json] = field(default_factory=list)
    # Two spellings of the same formatting are one text to Telegram.
    html: str = field(default="", compare=False)


def plain_text(source: str, entities: list[Json], *, caption: bool = False) -> Text:
    check_entities(source, entities)
    plain, entities = finish_text(source, entities)
    return _sized(Text(plain, entities, escape(plain, quote=False)), caption)


def bot_text(parameters: Json, find_user: FindUser, *, caption: bool = False) -> Text:
    source = parameters.get("caption" if caption else "text", "")
    if len(source.encode()) > LONGEST_SOURCE_BYTES:
        raise bad_request("text is too long")
    mode = parameters.get("parse_mode", "").lower()
    if not mode:
        entities = parameters.get("caption_entities" if caption else "entities", [])
        return plain_text(source, entities, caption=caption)
    if mode != "html":
        raise bad_request("unsupported parse_mode")
    plain, entities = finish_text(*parse_html(source, find_user))
    return _sized(Text(plain, entities, source), caption)


def _sized(text: Text, caption: bool) -> Text:
    if caption and len(text.plain) > LONGEST_CAPTION:
        raise bad_request("message caption is too long")
    if not caption and not text.plain:
        raise bad_request("message text is empty")
    if len(text.plain) > LONGEST_TEXT:
        raise bad_request("message is too long")
    links = [entity["url"] for entity in text.entities if "url" in entity]
    if sum(BYTES_PER_ENTITY + len(link.encode()) for link in links) > MOST_ENTITY_BYTES:
        raise bad_request("ENTITIES_TOO_LONG")
    return text
