"""What Telegram shows of the bot before anyone has written to it."""

from telegram import Bot

from locales.catalog import LANGUAGES
from locales.folder import BUILT_IN
from locales.translator import Translator


async def fill_in(bot: Bot) -> None:
    """One text for all languages: a text for each would hide one that the owner writes later."""
    if not (await bot.get_my_description()).description:
        await bot.set_my_description(_in_each_language("bot-description", "\n\n"))
    if not (await bot.get_my_short_description()).short_description:
        await bot.set_my_short_description(_in_each_language("bot-about", "\n"))


def _in_each_language(key: str, gap: str) -> str:
    return gap.join(Translator(code).plain(key) for code in LANGUAGES if code in BUILT_IN)
