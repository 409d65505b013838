"""From a file's text to its tables, forgiving what has only one meaning."""

import re
import tomllib
import unicodedata
from itertools import islice
from typing import Any

from core.engine.events import Refused
from core.files import syntax
from core.files.mistakes import MOST_MISTAKES, InvalidFile, together
from core.files.outline import STRING_OR_COMMENT, mask
from core.files.sections import Section

# Beyond these, the parser would be slow, or want far more memory than the file's size.
DEEPEST, MOST_KEYS, MOST_VALUES, LONGEST_WORD = 10, 20_000, 150_000, 100

_FORGIVEN = re.compile(
    r"^(?P<fence>```\w*)[ \t]*$"
    r"|^[ \t]*+\[\[?(?P<header>[^\W\d_][\w .-]{0,60}+)\]\]?(?=[ \t]*(?:#|$))"
    r"|(?:^|(?<=[{,.]))[ \t]*+(?![A-Za-z0-9_-]++[ \t]*+=)"
    r"(?P<key>[^\s\"'#=,.:;/\\\[\]{}][^\n\"#=,.:\\\[\]{}]{0,80}+)(?==)"
    r"|(?P<space>[\u2000-\u200b\u202f\u3000\ufeff])"
    rf"|{STRING_OR_COMMENT}",
    re.MULTILINE,
)
# Normalised piece by piece, as a long run of accents takes quadratic time.
_ACCENTED = re.compile(r"[\0-\x7f]?[^\0-\x7f]{1,200}")
_LONG_WORD = re.compile(rf"(?<!\w)\w{{{LONGEST_WORD + 1}}}")
_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*+[\w\0-]++[ \t]*+){{{DEEPEST}}}")


def tidy(text: str, model: type[Section]) -> str:
    """Line for line: keys get the quotes that they need, and headers their right brackets."""

    def rewrite(found: re.Match[str]) -> str:
        if found["header"]:
            keys = model.keys_of_header(found["header"].split("."))
            name = ".".join(key if key.isascii() else f'"{key}"' for key in keys)
            return f"[[{name}]]" if model.is_repeated(keys) else f"[{name}]"
        if found["key"]:
            return f'"{found["key"].strip().strip(syntax.CURLY).strip()}" '
        return " " if found["fence"] or found["space"] else found[0]

    text = _ACCENTED.sub(lambda found: unicodedata.normalize("NFC", found[0]), text)
    return _FORGIVEN.sub(rewrite, text.replace("\N{NO-BREAK SPACE}", " "))


def parse(text: str) -> dict[str, Any]:
    masked = mask(text)
    _check_limits(text, masked)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        found = list(islice(syntax.mistakes(text, masked), MOST_MISTAKES))
    cause = Refused("file-not-toml", cause="line", fix="", has_fix=0)
    raise together(found or [InvalidFile("file", cause)])


def _check_limits(text: str, masked: str) -> None:
    def refuse(at: int, cause: Refused) -> InvalidFile:
        return InvalidFile("file", cause, text.count("\n", 0, at) + 1)

    too_deep = Refused("file-too-deep", most=DEEPEST)
    if sum(map(masked.count, "=.[{")) - masked.count("[[") > MOST_KEYS:
        raise InvalidFile("file", Refused("file-too-many-keys", most=MOST_KEYS))
    if masked.count(",") > MOST_VALUES:
        raise InvalidFile("file", Refused("file-too-many-values", most=MOST_VALUES))
    if found := _LONG_WORD.search(masked):
        raise refuse(found.start(), Refused("file-long-word", most=LONGEST_WORD))
    if found := _DOTTED_KEY.search(masked):
        raise refuse(found.start(), too_deep)
    depth = 0
    for bracket in re.finditer(r"[][{}]|^[\w\0-]++ *+=", masked, re.MULTILINE):
        # A list that was left open ends at the next key, and has its own message.
        depth = depth + 1 if bracket[0] in "[{" else max(depth - 1, 0) if bracket[0] in "]}" else 0
        if depth > DEEPEST:
            raise refuse(bracket.start(), too_deep)
