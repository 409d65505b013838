"""A line of a room as messages: a text, a picture with its caption, or a new version of either."""

from collections.abc import Hashable, Sequence

from core.table.outgoing.types import Ephemeral, Letter, Relay
from locales import narration
from locales.catalog import Html
from tgbot.render.private import without_picture
from tgbot.render.screen import Screen, fits_a_caption
from tgbot.render.splitting import LONGEST_MESSAGE, MOST_TAGS
from tgbot.sender.api import ChatApi

_HEADER, _HEADER_TAGS = 80, 2
_SPARE, _SPARE_TAGS = 400, 6  # for the game's title, and for edits


def _audience(letter: Relay) -> Hashable:
    """Lines share a message only if a reply to either goes to the same place. None: it cannot."""
    event = letter.event
    is_lost_to_edits = event.detail["erased"] and event.fact["who"]  # its words are not stored
    if letter.is_edit or letter.media or letter.line is None or is_lost_to_edits:
        return None
    return str(event.fact["room"]), letter.answers, bool(event.fact["who"])


def sharing_a_message(letters: Sequence[Letter]) -> list[Letter]:
    """The first of a room's letters, as many as fit in one message. Each line keeps its header."""
    first, length, tags = letters[0], _SPARE, _SPARE_TAGS
    if not isinstance(first, Relay) or (audience := _audience(first)) is None:
        return []
    for count, letter in enumerate(letters):
        if isinstance(letter, Ephemeral):
            continue
        if not isinstance(letter, Relay) or _audience(letter) != audience:
            return list(letters[:count])
        words = narration.words_of(letter.event)
        length, tags = length + _HEADER + len(words), tags + _HEADER_TAGS + words.count("</")
        if length > LONGEST_MESSAGE or tags > MOST_TAGS:
            return list(letters[:count])
    return list(letters)


async def send(api: ChatApi, letter: Relay, whole: Html) -> list[int]:
    if not (letter.origin and letter.media):
        return await api.send(Screen(whole), protected=bool(letter.event.detail["erased"]))
    if letter.takes_caption and fits_a_caption(whole):
        sent = await api.copy(letter.origin, letter.media, whole)
        return sent or await api.send(without_picture(whole))
    sent = await api.send(Screen(whole))
    return sent + await api.copy(
        letter.origin, letter.media, Html() if letter.event.fact["text"] else None
    )


async def edit(api: ChatApi, letter: Relay, whole: Html, messages: Sequence[int]) -> bool:
    """False if the new version cannot take the place of the old one."""
    if letter.has_new_media:
        return False
    if not letter.media:
        return await api.edit(list(messages), Screen(whole))
    is_one_picture = letter.takes_caption and len(messages) == 1 and fits_a_caption(whole)
    return is_one_picture and await api.edit_caption(messages[0], whole)
