"""A line of a room as messages: a text, a picture with its caption, or a new version of either."""

from collections.abc import Sequence

from core.table.outgoing.types import Relay
from locales.catalog import Html
from tgbot.render.private import without_picture
from tgbot.render.screen import Screen, fits_a_caption
from tgbot.sender.api import ChatApi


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
