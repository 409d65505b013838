"""Telegram's HTML mode: a few tags, strictly nested, read into plain text and entities."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tgbot.fake_telegram.entities import utf16_length
from tgbot.fake_telegram.errors import ApiError, bad_request
from tgbot.fake_telegram.wire import Json, present

FindUser = Callable[[int], Json | None]

_SIMPLE_TAGS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "span": "spoiler",
    "code": "code",
    "pre": "pre",
}
_TAGS = {*_SIMPLE_TAGS, "a", "blockquote", "tg-emoji", "tg-time"}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(
    r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})(?![0-9])|#x([0-9A-Fa-f]{1,6}));?"
)
_TAG_NAME = re.compile(r"<([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_END_TAG = re.compile(r"</([^\s>]*)\s*>")
_TIME_FORMAT = re.compile("r|w?[dD]?[tT]?")


@dataclass(frozen=True)
class _OpenTag:
    name: str
    attributes: dict[str, str]
    start: int


def parse_html(source: str, find_user: FindUser) -> tuple[str, list[Json]]:
    return _Parser(source, find_user).parse()


class _Parser:
    def __init__(self, source: str, find_user: FindUser) -> None:
        self._source = source
        self._find_user = find_user
        self._position = 0
        self._text = ""
        self._open: list[_OpenTag] = []
        self._entities: list[Json] = []
        self._language: tuple[int, int, str] | None = None

    def parse(self) -> tuple[str, list[Json]]:
        while (bracket := self._source.find("<", self._position)) >= 0:
            self._text += _unescape(self._source[self._position : bracket])
            self._position = bracket
            if self._source.startswith("</", bracket):
                self._read_end_tag()
            else:
                self._read_start_tag()
        if self._open:
            name = self._open[-1].name
            raise _unparsable(f'Can\'t find end tag corresponding to start tag "{name}"')
        return self._text + _unescape(self._source[self._position :]), self._entities

    def _where(self) -> str:
        return f"at byte offset {len(self._source[: self._position].encode())}"

    def _read_start_tag(self) -> None:
        opening = _TAG_NAME.match(self._source, self._position)
        if opening is None or opening.end() == len(self._source):
            raise _unparsable(f"Unclosed start tag {self._where()}")
        name, position = opening[1].lower(), opening.end()
        if name not in _TAGS:
            raise _unparsable(f'Unsupported start tag "{name}" {self._where()}')
        attributes = {}
        while attribute := _ATTRIBUTE.match(self._source, position):
            value = attribute[2] or attribute[3] or attribute[4] or ""
            attributes[attribute[1].lower()] = _unescape(value)
            position = attribute.end()
        end = _TAG_END.match(self._source, position)
        if end is None:
            raise _unparsable(f"Unclosed start tag {self._where()}")
        if name == "span" and attributes.get("class") != "tg-spoiler":
            raise _unparsable(f'Tag "span" must have class "tg-spoiler" {self._where()}')
        self._open.append(_OpenTag(name, attributes, len(self._text)))
        self._position = end.end()

    def _read_end_tag(self) -> None:
        if not self._open:
            raise _unparsable(f"Unexpected end tag {self._where()}")
        end = _END_TAG.match(self._source, self._position)
        if end is None:
            raise _unparsable(f"Unclosed end tag {self._where()}")
        tag, name = self._open.pop(), end[1].lower()
        if name and name != tag.name:
            raise _unparsable(
                f'Unmatched end tag {self._where()}, expected "</{tag.name}>", found "</{name}>"'
            )
        self._position = end.end()
        if (inner := self._text[tag.start :]) and (meaning := self._meaning(tag, inner)):
            offset = utf16_length(self._text[: tag.start])
            self._add(tag, {**meaning, "offset": offset, "length": utf16_length(inner)})

    def _add(self, tag: _OpenTag, entity: Json) -> None:
        span = (entity["offset"], entity["length"])
        if tag.name == "code" and (name := tag.attributes.get("class", "")).startswith("language-"):
            self._language = (*span, name.removeprefix("language-"))
        elif tag.name == "pre" and self._language and self._language[:2] == span:
            # A <code> that fills a <pre> only names the block's language.
            self._entities.pop()
            entity["language"] = self._language[2]
        self._entities.append(entity)

    def _meaning(self, tag: _OpenTag, inner: str) -> Json | None:
        match tag.name:
            case "a":
                return self._link(tag.attributes.get("href") or inner)
            case "blockquote":
                expandable = "expandable" in tag.attributes
                return {"type": "expandable_blockquote" if expandable else "blockquote"}
            case "tg-emoji":
                identifier = tag.attributes.get("emoji-id", "")
                if not re.fullmatch("[0-9]+", identifier):
                    raise _unparsable("Invalid custom emoji identifier specified")
                return {"type": "custom_emoji", "custom_emoji_id": identifier}
            case "tg-time":
                return _date_time(tag.attributes)
            case _:
                return {"type": _SIMPLE_TAGS[tag.name]}

    def _link(self, address: str) -> Json | None:
        """Telegram keeps the text of a link that leads nowhere, and says nothing."""
        if mention := re.fullmatch(r"tg://user\?id=([0-9]{1,19})", address):
            user = self._find_user(int(mention[1]))
            return {"type": "text_mention", "user": user} if user else None
        if re.fullmatch(r"tg://\S+|(https?://)?[\w-]+(\.[\w-]+)+([:/?#]\S*)?", address):
            return {"type": "text_link", "url": address}
        return None


def _date_time(attributes: dict[str, str]) -> Json:
    unix, layout = attributes.get("unix", ""), attributes.get("format", "")
    if not re.fullmatch("[0-9]{1,10}", unix) or not 0 < int(unix) < 2**31:
        raise _unparsable("Invalid date specified")
    if not _TIME_FORMAT.fullmatch(layout):
        raise _unparsable("Invalid date format used")
    return {"type": "date_time", "unix_time": int(unix), **present(date_time_format=layout)}


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text)


def _character(reference: re.Match[str]) -> str:
    if reference[1]:
        return _NAMED[reference[1]]
    code = int(reference[2]) if reference[2] else int(reference[3], 16)
    if 0xD800 <= code <= 0xDFFF:
        raise _unparsable("Text contains invalid Unicode characters after decoding HTML entities")
    return chr(code) if 0 < code < 0x10FFFF else reference[0]


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
