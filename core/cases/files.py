"""Reading a TOML file as people really save it."""

import codecs
import re
import tomllib
import unicodedata
from typing import Any

from core.engine.events import Refused

LARGEST_FILE = 1_000_000


class InvalidFile(Exception):
    """Where a file is wrong, and why: in English, or as a refusal that has a text."""

    def __init__(self, place: str, cause: str | Refused, book: str = "") -> None:
        super().__init__(f"{place}: {cause}")
        self.place = place
        self.cause = cause
        self.book = book  # whose texts word the refusal


def read_toml(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise InvalidFile("file", f"larger than {LARGEST_FILE:,} bytes")
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", _decode(data)))
    try:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        raise InvalidFile(place.rstrip(")"), f"not valid TOML: {cause}") from None
    except (RecursionError, ValueError):
        raise InvalidFile("file", "a value is nested too deeply, or too long") from None


def _decode(data: bytes) -> str:
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_utf16 else ["utf-8-sig", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InvalidFile("file", "not text in UTF-8, UTF-16 or Windows-1252")
