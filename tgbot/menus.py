"""Telegram's command menus, and the description that is set with them."""

import asyncio
import logging
from itertools import chain, repeat

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from core.engine.spelling import fold
from locales.catalog import DEFAULT_LANGUAGE, LANGUAGES
from locales.folder import folder
from locales.translator import Translator
from locales.words import command_names
from tgbot import description
from tgbot.handlers.commands import COMMANDS

log = logging.getLogger(__name__)

_LONGEST = 256  # description
_WAITS = (1, 10, 60, 600, 3600)


async def publish(bot: Bot) -> None:
    for wait in chain(_WAITS, repeat(_WAITS[-1])):
        try:
            await _set_menus(bot)
            await description.fill_in(bot)
            return
        except TelegramError as error:
            log.warning("The command menus or the description could not be set: %s", error)
            await asyncio.sleep(wait)


async def _set_menus(bot: Bot) -> None:
    scopes = (
        (BotCommandScopeAllGroupChats(), "secret"),
        (BotCommandScopeAllPrivateChats(), "group"),
    )
    for language in (code for code in LANGUAGES if len(code) == 2):  # Telegram knows no others
        texts, code = Translator(language), None if language == DEFAULT_LANGUAGE else language
        for scope, left_out in scopes:
            menu = [
                (_name(command, language), texts.plain(f"command-{command}")[:_LONGEST])
                for command, each in COMMANDS.items()
                if each.place != left_out
            ]
            await bot.set_my_commands(menu, scope, code)


def _name(command: str, language: str) -> str:
    own = map(fold, folder(language).words.get("commands", {}).get(command, ()))
    return next((name for name in own if command_names(language).get(name) == command), command)
