"""Which chats and messages the bot may reach."""

import re

from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.errors import bad_request, forbidden
from tgbot.fake_telegram.members import KICKED
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World


def readable_chat(world: World, chat_id: int | str | None) -> Chat:
    if chat_id in (None, ""):
        raise bad_request("chat_id is empty")
    if isinstance(chat_id, str) and re.fullmatch("-?[0-9]{1,19}", chat_id):
        chat_id = int(chat_id)
    chat = world.chats.get(chat_id) if isinstance(chat_id, int) else None
    if chat and chat.type == "private" and chat.owner.known_to_bot:
        return chat
    if chat is None or not chat.bot_was_inside:
        raise bad_request("chat not found")
    if chat.id != chat_id:
        moved = {"migrate_to_chat_id": chat.id}
        raise bad_request("group chat was upgraded to a supergroup chat", moved)
    if chat.bot == KICKED:
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    if not chat.bot.inside:
        raise forbidden(f"bot is not a member of the {chat.type} chat")
    return chat


def writable_chat(world: World, chat_id: int | str | None) -> Chat:
    chat = readable_chat(world, chat_id)
    if chat.type == "private":
        if chat.owner.deactivated:
            raise forbidden("user is deactivated")
        if chat.owner.blocked:
            raise forbidden("bot was blocked by the user")
        if not chat.bot.inside:
            raise forbidden("bot can't initiate conversation with a user")
    return chat


def target_message(world: World, parameters: Json, verb: str) -> Message:
    chat = writable_chat(world, parameters.get("chat_id"))
    return existing_message(chat, parameters.get("message_id", 0), verb)


def existing_message(chat: Chat, message_id: int, verb: str) -> Message:
    message = chat.find(message_id)
    if message is None:
        raise bad_request(f"message to {verb} not found")
    return message
