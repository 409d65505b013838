"""Cutting a long text into messages. A tag that a cut falls in is closed, and opened again."""

import re
from collections.abc import Sequence

LONGEST_MESSAGE = 4000
MOST_TAGS = 90  # Telegram ignores formatting after the hundredth entity
_MOST_TAG_BYTES = 7000  # and refuses about 9.5 kB of links

_TOKEN = re.compile(r"<[^>]*>|&#?\w+;|.", re.DOTALL)


def split(html: str) -> list[str]:
    if len(html) <= LONGEST_MESSAGE and html.count("</") <= MOST_TAGS:
        return [html.strip()] if html.strip() else []
    tokens, parts, start = _TOKEN.findall(html), [], 0
    open_tags: list[str] = []
    while start < len(tokens):
        end = _cut(tokens, start)
        opening, own = "".join(open_tags), tokens[start:end]
        for tag in (token for token in own if token.startswith("<")):
            open_tags = open_tags[:-1] if tag.startswith("</") else [*open_tags, tag]
        closing = "".join(f"</{tag[1:-1].split()[0]}>" for tag in reversed(open_tags))
        if any(token.strip() and not token.startswith("<") for token in own):
            parts.append(f"{opening}{''.join(own)}{closing}".strip())
        start = end
    return parts


def _cut(tokens: Sequence[str], start: int) -> int:
    """Between two lines if that leaves a fair message, or else between two words."""
    letters = tags = tag_bytes = 0
    for end in range(start, len(tokens)):
        if not tokens[end].startswith("<"):
            letters += 1
        elif not tokens[end].startswith("</"):
            tags, tag_bytes = tags + 1, tag_bytes + len(tokens[end].encode())
        if letters > LONGEST_MESSAGE or tags > MOST_TAGS or tag_bytes > _MOST_TAG_BYTES:
            places = range(end, (3 * start + end) // 4, -1)
            gaps = (at for gap in "\n " for at in places if tokens[at - 1] == gap)
            return next(gaps, max(end, start + 1))
    return len(tokens)
