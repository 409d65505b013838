"""What the bot says of a special game's file."""

from core.files.mistakes import InvalidFile
from locales.catalog import Html, escape, join
from locales.translator import Translator

_MISTAKES_EXPLAINED = 5  # what one message holds


def mistakes(texts: Translator, found: list[InvalidFile]) -> Html:
    parts = []
    for mistake in found[:_MISTAKES_EXPLAINED]:
        cause = mistake.cause
        why = escape(cause) if isinstance(cause, str) else texts.refusal(cause)
        parts.append(texts("special-wrong", line=mistake.line, cause=why))
    if lines := dict.fromkeys(str(m.line) for m in found[_MISTAKES_EXPLAINED:] if m.line):
        parts.append(texts("special-also-wrong", lines=list(lines)))
    return join([*parts, texts("special-unchanged")], "\n\n")
