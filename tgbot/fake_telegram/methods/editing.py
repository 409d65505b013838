"""Editing and deleting messages."""

from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.keyboards import read_keyboard
from tgbot.fake_telegram.messages import Message, MessageContent
from tgbot.fake_telegram.methods.access import target_message, writable_chat
from tgbot.fake_telegram.texts import Text, bot_text
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World

DELETABLE_SECONDS = 48 * 3600
MOST_DELETIONS = 100


def edit_message_text(world: World, parameters: Json) -> Json:
    message = _editable(world, parameters)
    if message.attachment:
        raise bad_request("there is no text in the message to edit")
    return _edit(world, message, bot_text(parameters, world.known_user), parameters)


def edit_message_caption(world: World, parameters: Json) -> Json:
    message = _editable(world, parameters)
    if not (message.attachment and message.attachment.takes_caption):
        raise bad_request("there is no caption in the message to edit")
    return _edit(world, message, bot_text(parameters, world.known_user, caption=True), parameters)


def edit_message_reply_markup(world: World, parameters: Json) -> Json:
    message = _editable(world, parameters)
    return _edit(world, message, message.content.text, parameters)


def delete_message(world: World, parameters: Json) -> bool:
    return _delete(world, [target_message(world, parameters, "delete")])


def delete_messages(world: World, parameters: Json) -> bool:
    chat = writable_chat(world, parameters["chat_id"])
    message_ids = parameters["message_ids"]
    if not message_ids:
        raise bad_request("message identifiers are not specified")
    if len(message_ids) > MOST_DELETIONS:
        raise bad_request("too many message identifiers specified")
    return _delete(world, [message for message in map(chat.find, message_ids) if message])


def _editable(world: World, parameters: Json) -> Message:
    message = target_message(world, parameters, "edit")
    if not message.from_bot or message.service or not message.editable:
        raise bad_request("message can't be edited")
    return message


def _edit(world: World, message: Message, text: Text, parameters: Json) -> Json:
    keyboard = read_keyboard(parameters.get("reply_markup", {}))
    if MessageContent(text, keyboard) == message.content:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    world.flood.admit(message.chat.id, edit=True)
    message.revise(text, keyboard, world.now())
    return message.as_json()


def _delete(world: World, messages: list[Message]) -> bool:
    for message in messages:
        chat = message.chat
        allowed = message.from_bot or chat.type == "private" or chat.bot.can_delete
        if not allowed or world.now() - message.date >= DELETABLE_SECONDS:
            raise bad_request("message can't be deleted")
    for message in messages:
        message.deleted = True
    return True
