"""Pinned messages."""

from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.methods.access import existing_message, writable_chat
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World


def pin_chat_message(world: World, parameters: Json) -> bool:
    chat = _pinnable_chat(world, parameters)
    message = existing_message(chat, parameters["message_id"], "pin")
    if message.service:
        raise bad_request("service messages can't be pinned")
    if message not in chat.pinned:
        chat.pin(message)
        silent = chat.type == "private" or parameters.get("disable_notification", False)
        event = {"pinned_message": message.as_json(nested=True)}
        chat.post(Message(chat, None, thread=message.thread, silent=silent, event=event))
    return True


def unpin_chat_message(world: World, parameters: Json) -> bool:
    chat = _pinnable_chat(world, parameters)
    newest = chat.pinned[-1].id if chat.pinned else 0
    chat.unpin(existing_message(chat, parameters.get("message_id", newest), "unpin"))
    return True


def _pinnable_chat(world: World, parameters: Json) -> Chat:
    chat = writable_chat(world, parameters["chat_id"])
    if chat.type != "private" and not chat.bot.can_pin:
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat
