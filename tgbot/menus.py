"""Telegram's command menus."""

import asyncio
import logging
from itertools import chain, repeat

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from locales.catalog import DEFAULT_LANGUAGE, LANGUAGES
from locales.translator import Translator
from tgbot.handlers.commands import COMMANDS

log = logging.getLogger(__name__)

_WAITS = (1, 10, 60, 600, 3600)


async def publish(bot: Bot) -> None:
    for wait in chain(_WAITS, repeat(_WAITS[-1])):
        try:
            await _set_menus(bot)
            return
        except TelegramError as error:
            log.warning("The command menus could not be set; typed commands still work: %s", error)
            await asyncio.sleep(wait)


async def _set_menus(bot: Bot) -> None:
    scopes = (
        (BotCommandScopeAllGroupChats(), "secret"),
        (BotCommandScopeAllPrivateChats(), "group"),
    )
    for language in LANGUAGES:
        texts, code = Translator(language), None if language == DEFAULT_LANGUAGE else language
        for scope, left_out in scopes:
            menu = [
                (
                    each.french if language == "fr" else each.english,
                    texts.plain(f"command-{each.english}"),
                )
                for each in COMMANDS
                if each.place != left_out
            ]
            await bot.set_my_commands(menu, scope, code)
