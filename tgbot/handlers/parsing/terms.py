"""A text as terms: a name, an entry of the word lists, another word, or a sign."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tgbot.handlers.parsing.names import Labels, Names
from tgbot.handlers.parsing.tokens import Token, tokens_of
from tgbot.handlers.parsing.vocabulary import Tags, entry_at

CODE = "`"

_SIGNS = {
    sign: frozenset({"sign", *tags.split()})
    for signs, tags in {
        ".!;": "stop",
        "?¿❓❔": "stop question",
        "\n": "stop line",
        ",": "pause comma",
        "()–—": "pause",
        ":": "pause colon",
        "#": "hash",
        "&+": "and",
        "/|": "or",
        "🙄🙃": "pause irony",
    }.items()
    for sign in signs
}
_PAUSE = frozenset({"sign", "pause"})
_QUOTES = {'"': '"', "«": "»", "“": "”", "„": "“", "‘": "'", "'": "'", CODE: CODE}
# What a chat puts before a message that is copied from it: "Léa, [25/12/2026 18:02]".
_PASTED = re.compile(r"(?m)^[^\n\[]{0,80}\[[^\]\n]{0,24}\d:\d\d[^\]\n]{0,8}\].*(?:\n.+)*")
# A forum's quotations and tags, and the slash and the address of a command.
_MARKUP = re.compile(
    r"(?is)\[(quote|s)\b.{0,400}?\[/\1\]|\[/\w+\]|\[[biu]\]|(?<!\S)/(?=\w\w)|(?<=\w)@\w{1,32}bot\b"
)


@dataclass(slots=True)
class Term:
    tags: Tags
    start: int  # among the tokens
    end: int
    seats: Labels = ()
    quote: str = ""  # the sign that opened the quotation that it stands in

    def __call__(self, *tags: str) -> bool:
        """Whether it has any of these tags."""
        return not self.tags.isdisjoint(tags)


def own_tokens(text: str) -> list[Token]:
    return tokens_of(_MARKUP.sub("", _PASTED.sub("", text)))


def terms_of(tokens: Sequence[Token], names: Names) -> list[Term]:
    terms: list[Term] = []
    quotes = dict(_quoted(tokens))
    at = 0
    while at < len(tokens):
        end, tags = entry_at(tokens, at, names.language)
        name_end, seats = names.at(tokens, at)
        is_expected = bool(terms) and terms[-1]("verb", "link", "hash", "colon")
        if name_end > end and (
            is_expected or not _hides_an_order(tokens, at, name_end, names.language)
        ):
            end, tags = name_end, Tags()
        elif name_end != end:
            seats = ()
        if end == at:
            end, tags = at + 1, _tags_of(tokens, at)
        is_line_end = "line" in tags and not seats
        if (tags or seats) and not (is_line_end and terms and terms[-1]("comma", "colon")):
            terms.append(Term(tags, at, end, seats, quotes.get(at, "")))
        at = end
    return terms


def _hides_an_order(tokens: Sequence[Token], start: int, end: int, language: str) -> bool:
    """Nobody stops the table's votes by taking the name "Je vote"."""
    *inside, following = (entry_at(tokens, at, language)[1] for at in range(start, end + 1))
    tags = Tags().union(*inside)
    return "verb" in tags or ("speaker" in tags and "verb" in following)


def _tags_of(tokens: Sequence[Token], at: int) -> Tags:
    """None for a sign that only joins or adorns."""
    token = tokens[at]
    if token.is_word:
        return frozenset({"unknown"})
    is_emoji = unicodedata.category(token.text[0]) == "So" and token.text not in _SIGNS
    is_dash = token.text == "-" and token.follows_space
    return (
        _PAUSE if is_emoji or is_dash or token.text[:2] == ".." else _SIGNS.get(token.text, Tags())
    )


def _quoted(tokens: Sequence[Token]) -> Iterator[tuple[int, str]]:
    """A quotation that is never closed ends with its line."""
    last = {token.text: at for at, token in enumerate(tokens)}
    opening = ""
    for at, token in enumerate(tokens):
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        is_apostrophe = following and following.is_word and not following.follows_space
        if not opening:
            if token.text in _QUOTES and (
                token.text != "'" or (token.follows_space and is_apostrophe)
            ):
                opening = token.text
        elif (token.text == _QUOTES[opening] and not (token.text == "'" and is_apostrophe)) or (
            token.text == "\n" and (opening == "'" or last.get(_QUOTES[opening], 0) < at)
        ):
            opening = ""
        else:
            yield at, opening
