"""A game's picture as a message. It is tried once, and the game goes on without it."""

from core.table.outgoing.types import Illustration
from locales.translator import Translator
from tgbot.render import pictures
from tgbot.render.screen import Screen
from tgbot.sender.api import ChatApi


async def send(
    api: ChatApi, texts: Translator, letter: Illustration, below: Screen, thread: int | None
) -> list[int]:
    if letter.file and (
        sent := await api.picture(
            letter.file, below, letter.is_animation, letter.has_spoiler, thread
        )
    ):
        return sent
    if letter.role == "dealt":  # to get nothing would single out the holders of one card
        return await api.picture(pictures.card_back(), below, has_spoiler=True)
    if letter.role == "":
        return []
    return await api.send(pictures.lost(texts), thread=thread, silent=True)
