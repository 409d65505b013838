"""A private message as Conseil keeps it: its words, their formatting, and what comes with them."""

from html import escape

from telegram import Message, MessageEntity

from core.table.lines import Content, Written
from core.table.model import Picture

# Telegram finds links, mentions and hashtags again by itself, and keeps custom emoji from bots.
_FORMATTING = {
    *("bold", "italic", "underline", "strikethrough", "spoiler", "code", "pre", "date_time"),
    *("text_link", "text_mention", "blockquote", "expandable_blockquote"),
}
_WITH_A_CAPTION = ("photo", "video", "animation", "audio", "voice", "document")


def written_in(message: Message) -> Written:
    text = message.text or message.caption or ""
    return Written(
        message=message.id,
        content=Content(text=text, html=_html(message, text), media=_media(message)),
        album=message.media_group_id or "",
        takes_caption=any(getattr(message, kind) for kind in _WITH_A_CAPTION),
        picture=picture_in(message),
    )


def picture_in(message: Message) -> Picture | None:
    if (file := message.photo[-1] if message.photo else message.animation) is None:
        return None
    return Picture(
        file=file.file_id,
        is_animation=not message.photo,
        has_spoiler=bool(message.has_media_spoiler),
        source=source_of(message),
        album=message.media_group_id or "",
    )


def source_of(message: Message) -> str:
    """Each chat numbers its own messages, and a private chat's id would name a person."""
    return f"{message.id}@{message.date.timestamp():.0f}"


def _html(message: Message, text: str) -> str:
    entities = message.entities or message.caption_entities
    if not (kept := [_escaped(each) for each in entities if each.type in _FORMATTING]):
        return ""
    return Message(message.id, message.date, message.chat, text=text, entities=kept).text_html


def _escaped(entity: MessageEntity) -> MessageEntity:
    """The library puts these two into their tags as they are."""
    language = entity.language and f"language-{entity.language}"
    given = {"url": entity.url, "language": language}
    return MessageEntity.de_json(entity.to_dict() | {k: escape(v) for k, v in given.items() if v})


def _media(message: Message) -> str:
    if message.text is not None:
        return ""
    attachment = message.photo[-1] if message.photo else message.effective_attachment
    return str(getattr(attachment, "file_unique_id", type(attachment).__name__))
