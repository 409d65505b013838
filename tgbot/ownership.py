"""Keeping a bot off another's games, and deciding whose they are when the store does not say."""

import asyncio

from redis import Redis
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError

from core.store import outbox, owner
from core.store.errors import Unusable
from tgbot.runtime.errors import OperatorError

_GROUPS_ASKED = 9
_REMEDY = (
    "Use the token of their bot, or give this one its own CONSEIL_DATA_DIR or Redis database. "
    "To hand them over to it, run `conseil adopt`."
)


def refuse_another(present: int | None, bot_id: int) -> None:
    if present not in (None, bot_id):
        raise OperatorError(
            f"The games here belong to bot {present}, and TELEGRAM_BOT_TOKEN is bot {bot_id}'s. "
            + _REMEDY
        )


async def claim(bot: Bot, redis: Redis) -> None:
    """Telegram must have accepted the token, so that a mistyped one claims nothing."""
    while (present := await asyncio.to_thread(owner.read, redis)) is None:
        await require_known_to_the_groups(bot, redis)
        owner.replace(redis, None, bot.id)
    refuse_another(present, bot.id)


async def require_known_to_the_groups(bot: Bot, redis: Redis) -> None:
    """Format 1 named no owner. Most groups must know the bot, since a test bot may sit in one."""
    chats = owner.some_groups(redis, _GROUPS_ASKED)
    known = [chat for chat in chats if await _has_played_in(bot, redis, chat)]
    if chats and 2 * len(known) <= len(chats):
        raise OperatorError(
            f"The games here are played in groups that @{bot.username} does not run. {_REMEDY}"
        )


async def _has_played_in(bot: Bot, redis: Redis, chat: int) -> bool:
    try:
        pinned = (await bot.get_chat(chat)).pinned_message
    except (Forbidden, ChatMigrated):  # Telegram says so only to a bot that was there
        return True
    except BadRequest:
        return False
    except InvalidToken:
        raise
    except TelegramError:
        raise Unusable("Telegram cannot be asked whose games these are.") from None
    if pinned is None or pinned.from_user is None or pinned.from_user.id == bot.id:
        return True
    return all(pinned.id not in slot.messages for slot in outbox.slots(redis, chat).values())
