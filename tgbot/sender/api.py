"""The calls to Telegram for one chat: paced, and retried for as long as the fault may pass."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TypeVar

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, InvalidToken, RetryAfter, TelegramError

from core.table.outgoing.types import Enclosure
from locales.catalog import Html
from tgbot.client import PERMANENT, back_off, retry
from tgbot.render.screen import Keyboard, Screen, pages
from tgbot.sender.pacing import ChatPace, Gate
from tgbot.sender.refusals import says

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_DELETIONS = 100
PICTURE_SECONDS = 4  # a text that comes meanwhile waits no longer than this
NOT_MODIFIED = ("not modified",)
NOTHING_TO_COPY = ("to copy not found", "can't be copied")
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(b.text, url=b.url, callback_data=b.data, style=b.style) for b in row]
        for row in keyboard
        if row
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def _is_about_topic(error: BadRequest) -> bool:
    """It is closed or gone: General is better than nothing."""
    return says(error, "thread", "topic")


def _plainer(screen: Screen, error: BadRequest) -> Screen:
    """A verdict without its bold type or its buttons is still a verdict."""
    if says(error, "entit") and screen.unformatted() != screen:
        plainer = screen.unformatted()
    elif says(error, "button", "markup", "keyboard") and screen.keyboard:
        plainer = Screen(screen.html)
    else:
        raise error
    log.warning("Telegram refused a message, which is sent in a plainer form: %s", error)
    return plainer


def _log_fault(error: TelegramError) -> None:
    if not isinstance(error, RetryAfter):  # the network, a 5xx, or a reply cut short
        log.warning("Telegram did not take a call, which will be tried again: %s", error)


@dataclass
class ChatApi:
    bot: Bot
    chat: int
    gate: Gate
    pace: ChatPace
    on_fault: Callable[[], Awaitable[None]]

    async def send(
        self,
        screen: Screen,
        *,
        thread: int | None = None,
        reply_to: int | None = None,
        silent: bool = False,
        protected: bool = False,
    ) -> list[int]:
        """Return the ids of the messages: several for a long text, the last with the buttons."""

        async def send_part(part: Screen, thread: int | None) -> int:
            message = await self.bot.send_message(
                self.chat,
                part.html,
                parse_mode=ParseMode.HTML,
                reply_markup=_markup(part.keyboard),
                link_preview_options=_NO_PREVIEW,
                message_thread_id=thread,
                disable_notification=silent or None,
                protect_content=protected or None,
                reply_parameters=ReplyParameters(reply_to, allow_sending_without_reply=True)
                if reply_to
                else None,
            )
            return message.id

        sent, parts = [], pages(screen)
        while parts:
            try:
                sent.append(await self._call(partial(send_part, parts[0], thread)))
                del parts[0]
            except BadRequest as error:
                if (thread or reply_to) and _is_about_topic(error):
                    thread = reply_to = None
                else:
                    parts[0] = _plainer(parts[0], error)
        return sent

    async def edit(self, messages: list[int], screen: Screen) -> bool:
        """False if a message is gone, or if the text now takes more messages or fewer."""
        parts = pages(screen)
        if len(parts) != len(messages):
            return False
        for message, part in zip(messages, parts, strict=True):
            editing = partial(
                self.bot.edit_message_text,
                part.html,
                self.chat,
                message,
                parse_mode=ParseMode.HTML,
                reply_markup=_markup(part.keyboard),
                link_preview_options=_NO_PREVIEW,
            )
            try:
                await self._call(editing)
            except BadRequest as error:
                if not says(error, *NOT_MODIFIED):
                    return False
        return True

    async def enclose(self, letter: Enclosure) -> None:
        """A proxy may take text and refuse files, so a file is not tried for ever here."""
        upload = self.bot.send_photo if letter.is_picture else self.bot.send_document
        uploading = partial(
            upload,
            self.chat,
            letter.content,
            filename=letter.name,
            caption=letter.html or None,
            parse_mode=ParseMode.HTML,
            disable_notification=True,
        )
        try:
            await self._call(partial(uploading, message_thread_id=letter.thread), retries=1)
        except BadRequest as error:
            if not (letter.thread and _is_about_topic(error)):
                raise
            await self._call(uploading, retries=1)

    async def picture(
        self,
        file: str | bytes,
        below: Screen,
        is_animation: bool = False,
        has_spoiler: bool = False,
        thread: int | None = None,
    ) -> list[int]:
        """It never rings. One that fails is no fault of the chat's, and is not tried again."""
        method = self.bot.send_animation if is_animation else self.bot.send_photo

        async def sending() -> list[int]:
            async with asyncio.timeout(PICTURE_SECONDS):
                message = await method(
                    self.chat,
                    file,
                    caption=below.html or None,
                    parse_mode=ParseMode.HTML,
                    reply_markup=_markup(below.keyboard),
                    has_spoiler=has_spoiler or None,
                    message_thread_id=thread,
                    disable_notification=True,
                )
            return [message.id]

        try:
            return await self._paced(sending)
        except (ChatMigrated, InvalidToken):
            raise
        except (TelegramError, TimeoutError) as error:
            if self.chat < 0:  # in private, how many fail would count the holders of a card
                log.warning("A picture was not sent: %r", error)
            return []

    async def copy(self, origin: int, message: int, caption: Html | None) -> list[int]:
        """With no caption, the message keeps its own."""
        copying = partial(
            self.bot.copy_message, self.chat, origin, message, caption, ParseMode.HTML
        )
        try:
            return [(await self._call(copying)).message_id]
        except BadRequest as error:
            if says(error, *NOTHING_TO_COPY):  # its author deleted it
                return []
            raise

    async def edit_caption(self, message: int, caption: Html) -> bool:
        editing = partial(
            self.bot.edit_message_caption,
            self.chat,
            message,
            caption=caption,
            parse_mode=ParseMode.HTML,
        )
        try:
            await self._call(editing)
        except BadRequest as error:
            return says(error, *NOT_MODIFIED)
        return True

    async def remove_buttons(self, message: int) -> None:
        with suppress(BadRequest):
            await self._call(lambda: self.bot.edit_message_reply_markup(self.chat, message))

    async def pin(self, message: int) -> bool:
        with suppress(BadRequest):
            return await self._call(
                lambda: self.bot.pin_chat_message(self.chat, message, disable_notification=True),
                is_message=False,
            )
        return False

    async def unpin(self, message: int) -> None:
        with suppress(BadRequest):
            await self._call(lambda: self.bot.unpin_chat_message(self.chat, message), False)

    async def delete(self, messages: list[int]) -> list[int]:
        """Return those that are too old, or that the bot has no right to delete."""
        if not messages:
            return []
        if len(messages) <= MOST_DELETIONS:
            with suppress(BadRequest):  # one such message is enough for Telegram to refuse them all
                await self._call(partial(self.bot.delete_messages, self.chat, messages), False)
                return []
        if len(messages) == 1:
            return messages
        half = len(messages) // 2
        return await self.delete(messages[:half]) + await self.delete(messages[half:])

    async def _call(
        self, call: Callable[[], Awaitable[T]], is_message: bool = True, retries: int | None = None
    ) -> T:
        async def once() -> T:
            try:
                return await (self._paced(call) if is_message else call())
            except TelegramError as error:
                if not isinstance(error, PERMANENT):
                    await self.on_fault()
                raise

        return await retry(once, islice(back_off(0.5, 30), retries), _log_fault, PERMANENT)

    async def _paced(self, call: Callable[[], Awaitable[T]]) -> T:
        await asyncio.sleep(self.pace.wait())
        async with self.gate.turn():
            self.pace.count()
            return await call()
