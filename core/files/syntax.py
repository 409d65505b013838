"""Why a text is not TOML, and each wrong line as it should be written."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

from core.engine.events import Refused
from core.files.mistakes import InvalidFile, shorten
from core.files.outline import HIDDEN, Statement, mask, statements
from core.files.twins import TWINS, in_english

CURLY = "“”„«»‘’"
_LONGEST_FIX, _LONGEST_LINE = 160, 2000
# What follows one of these may be the rest of the same value, and only seem wrong.
_LEFT_OPEN = ("open-text", "open-long-text", "several-lines", "braces")


class _Stop(NamedTuple):
    """Where tomllib gives up."""

    at: int
    is_repetition: bool


class _Finding(NamedTuple):
    cause: str
    fix: str = ""
    at: int = 0  # within the statement


def mistakes(text: str, masked: str) -> Iterator[InvalidFile]:
    stop = _stop(text)
    if stop and stop.is_repetition:
        line = text.count("\n", 0, stop.at) + 1
        key = _line_at(text, stop.at).partition("=")[0].strip()
        key = "" if "{" in _line_at(masked, stop.at) else shorten(key)
        twice = Refused("file-twice", key=key) if key else Refused("file-twice-in-braces")
        scene, dot, subject = key.partition(".")
        if dot and in_english(scene, "texts") in TWINS["texts"]:
            twice = Refused("theme-dotted-key", key=key, fix=f"{scene}-{subject}")
        yield InvalidFile(f"line {line}", twice, line)
    for statement in statements(text, masked):
        if (stop := _stop(statement.text)) is None or stop.is_repetition:
            continue
        cause, fix, at = _examine(statement, stop.at)
        line = statement.line + statement.text.count("\n", 0, at)
        column = at - statement.text.rfind("\n", 0, at)
        fix = shorten(fix.strip(), _LONGEST_FIX)
        refusal = Refused("file-not-toml", cause=cause, fix=fix, has_fix=int(bool(fix)))
        yield InvalidFile(f"line {line}, column {column}", refusal, line)
        if cause in _LEFT_OPEN:
            return


def _stop(text: str) -> _Stop | None:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        at = len(text)
        if found := re.search(r"line (\d+), column (\d+)\)$", str(error)):
            at -= len(text.split("\n", int(found[1]) - 1)[-1]) - int(found[2]) + 1
        return _Stop(at, str(error).startswith(("Cannot", "Duplicate")))
    return None


def _start_of_line(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _line_at(text: str, at: int) -> str:
    return text[_start_of_line(text, at) :].partition("\n")[0]


def _examine(statement: Statement, at: int) -> _Finding:
    text, masked = statement.text, statement.masked
    if not text[at : at + 1].strip("\n\t").isprintable():
        return _Finding("invisible", at=at)
    start = _start_of_line(text, at)
    assignment = re.match(r"[^\n=:\[\]/;]+=[ \t]*", masked)
    if assignment is None or (start and _stop(text[:start]) is None):
        return _Finding(*_stray_line(_line_at(text, at).strip()), at)
    key, value = text[: assignment.end()], text[assignment.end() :]
    if _stop(f"{key}0"):
        return _Finding("line", at=at)
    if value.startswith(("[", "{")):
        return _in_brackets(statement, at)
    if value.startswith(('"""', "'''")):
        return _long_text(statement, len(key), at)
    first_line = value[: len(masked[len(key) :].partition("\n")[0].rstrip())]
    cause, right = _value(first_line, value.rstrip())
    return _Finding(cause, right and key + right, len(key))


def _stray_line(line: str) -> tuple[str, str]:
    """One that is neither a header nor an assignment."""
    if found := re.fullmatch(r"(?://|;|--)+(.*)", line):
        return "comment", f"#{found[1]}"
    if found := re.match(r"(\[\[?) *([\w.]+)", line):
        return "header", found[1] + found[2] + "]" * len(found[1])
    if found := re.fullmatch(r'"?([\w-]+)"? ?: *(.+?),?', line):
        value = _value(found[2], found[2])[1] if _stop(f"a = {found[2]}") else found[2]
        return "equals", value and f"{found[1]} = {value}"
    return "line", ""


def _quote(text: str) -> str:
    return json.dumps(text.strip(), ensure_ascii=False)


def _is_value(text: str) -> bool:
    return _stop(f"a = {text}") is None


def _value(line: str, whole: str) -> tuple[str, str]:
    """The cause, and the right value. `line` is the first of `whole`, without its comment."""
    if not line:
        return "no-value", ""
    if _is_value(bare := line.strip().rstrip(",;. ")):
        return "extra", bare
    if line.lower() in ("true", "false"):
        return "switch", line.lower()
    if re.fullmatch(r"[0-9]+,[0-9]+", line):
        return "decimal", line.replace(",", ".")
    if line[0] in CURLY or (line[0] == '"' and line[-1] in CURLY and line.count('"') == 1):
        is_closed = len(line) > 1 and line[-1] in f'{CURLY}"'
        return "curly", _quote(line[1:-1]) if is_closed else ""
    if (quote := line[0]) not in "\"'":
        return "bare", _quote(line.removesuffix('"'))
    if _is_value(doubled := line.replace("\\", "\\\\")):
        return "backslash", doubled
    if _is_value(f"[{line}]"):
        return "no-brackets", f"[{line}]"
    if mask(f"{line} ").strip(HIDDEN) == "" and (closed := _closed_later(quote, line, whole)):
        return "several-lines", f'"""{closed}"""'
    if line.count(quote) == 1:
        return "open-text", _quote(line[1:])
    if line.count(quote) == 2:
        return "after-text", ""
    return "inner-quote", _quote(line[1:].removesuffix(quote))


def _closed_later(quote: str, line: str, whole: str) -> str | None:
    closing = re.compile(rf"^(?![ \t]*#).*?({quote})[ \t]*(?:#.*)?$", re.MULTILINE)
    ends = [found.start(1) for found in closing.finditer(whole, len(line))]
    return whole[1 : ends[-1]] if ends else None


def _long_text(statement: Statement, opening: int, at: int) -> _Finding:
    text, hidden = statement.text, statement.masked[opening:]
    end = len(text) - len(hidden.lstrip(HIDDEN))
    closing = text[opening + 3 : end]
    # Left open, it ends where the next one begins.
    if not closing.endswith(text[opening] * 3) or closing[:-3].rstrip(" ").endswith("="):
        return _Finding("open-long-text", at=opening)
    if at < end and (slash := text.rfind("\\", 0, at)) >= 0:
        return _Finding("backslash", _line_at(text, slash).replace("\\", "\\\\"), slash)
    return _Finding("after-text", at=at)


def _in_brackets(statement: Statement, at: int) -> _Finding:
    text, masked = statement.text, statement.masked
    start = _start_of_line(text, at)
    line, hidden = _line_at(text, at), _line_at(masked, at)
    line, hidden = line[: len(hidden.rstrip())][:_LONGEST_LINE], hidden[:_LONGEST_LINE]
    if any(sign in hidden for sign in "“”„«»‘"):
        return _Finding("curly", re.sub(r"[“„«‘]\s*|\s*[”»]|’(?= *[,\]])", '"', line), at)
    if hidden.count("{") > hidden.count("}") and not masked[at : at + 1].strip():
        return _Finding("braces", at=at)
    if at >= len(text):
        last = len(masked.rstrip())
        fix = "" if "\n" in masked[:last] else f"{text[:last]}]"
        return _Finding("open-list", fix)
    if "\\" in text[at - 2 : at] and masked[at - 1] == HIDDEN:
        return _Finding("backslash", line.replace("\\", "\\\\"), at)
    before = len(masked[:at].rstrip())
    is_quoting = HIDDEN in (masked[at], masked[at - 1]) and masked[at] not in ",;]}"
    if is_quoting and line.replace('\\"', "").count('"') % 2:
        return _Finding("open-text", at=at)
    if masked[at - 1] == HIDDEN and text[at].isalnum():
        return _Finding("inner-quote", at=at)
    if masked[at] == ":" and "{" in hidden:
        return _Finding("equals", re.sub(r" ?: ?", " = ", line), at)
    is_closed = sum(map(masked[:at].count, "[{")) <= sum(map(masked[:at].count, "]}"))
    if masked[at] in ",}" or is_closed:
        return _Finding("extra", at=at)
    if masked[before - 1] in "[,=":
        return _Finding("bare", _with_words_quoted(line, hidden, at - start), at)
    start = _start_of_line(text, before - 1)
    rest = _line_at(text, before - 1)[before - start :].lstrip().removeprefix(";").lstrip()
    return _Finding("comma", f"{text[start:before]}, {rest}", before - 1)


def _with_words_quoted(line: str, hidden: str, start: int) -> str:
    bare = re.compile(rf"[^\W\d][^,=\[\]{{}}{HIDDEN}]*+(?=[,\]}}]|$)")
    for word in reversed(list(bare.finditer(hidden, start))):
        line = line[: word.start()] + _quote(word[0]) + line[word.end() :]
    return line
