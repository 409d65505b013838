"""Deep links to the bot."""

import re
from urllib.parse import parse_qs, urlsplit

from tgbot.fake_telegram.world import BOT_USERNAME

_PAYLOAD = re.compile("[A-Za-z0-9_-]{0,64}")


def leads_to_bot(url: str) -> bool:
    parts = urlsplit(url)
    return parts.netloc.lower() == "t.me" and parts.path.strip("/").lower() == BOT_USERNAME


def group_invitation(url: str) -> tuple[str, set[str]]:
    """Return what a link that adds the bot to a group passes to /start, and the rights it asks."""
    query = parse_qs(urlsplit(url).query, keep_blank_values=True)
    if not (
        leads_to_bot(url) and "startgroup" in query and _PAYLOAD.fullmatch(query["startgroup"][0])
    ):
        raise ValueError(f"{url} does not add the bot to a group")
    return query["startgroup"][0], set(query.get("admin", [""])[0].split())


def start_payload(url: str) -> str | None:
    """Return what the link passes to /start, or None if it only opens the chat."""
    if not leads_to_bot(url):
        raise ValueError(f"{url} does not lead to the bot")
    query = parse_qs(urlsplit(url).query, keep_blank_values=True)
    if query.keys() - {"start"}:
        raise ValueError(f"{url} is not a link to the bot's private chat")
    if not query:
        return None
    payload = query["start"][0]
    if not _PAYLOAD.fullmatch(payload):
        raise ValueError(f"a start payload is at most 64 of A-Za-z0-9_-, not {payload!r}")
    return payload
