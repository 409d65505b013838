"""New messages from the bot."""

from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.keyboards import read_keyboard
from tgbot.fake_telegram.media import Attachment
from tgbot.fake_telegram.messages import Message, MessageContent
from tgbot.fake_telegram.methods.access import existing_message, readable_chat, writable_chat
from tgbot.fake_telegram.methods.files import read_attachment
from tgbot.fake_telegram.texts import Text, bot_text
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World


def send_message(world: World, parameters: Json) -> Json:
    chat = writable_chat(world, parameters["chat_id"])
    return _send(world, chat, parameters, bot_text(parameters, world.known_user)).as_json()


def send_photo(world: World, parameters: Json) -> Json:
    return _send_file(world, parameters, "photo")


def send_animation(world: World, parameters: Json) -> Json:
    return _send_file(world, parameters, "animation")


def send_document(world: World, parameters: Json) -> Json:
    return _send_file(world, parameters, "document")


def _send_file(world: World, parameters: Json, kind: str) -> Json:
    chat = writable_chat(world, parameters["chat_id"])
    caption = bot_text(parameters, world.known_user, caption=True)
    attachment = read_attachment(world, kind, parameters[kind])
    return _send(world, chat, parameters, caption, attachment).as_json()


def copy_message(world: World, parameters: Json) -> Json:
    chat = writable_chat(world, parameters["chat_id"])
    source = readable_chat(world, parameters["from_chat_id"])
    original = existing_message(source, parameters["message_id"], "copy")
    if original.service:
        raise bad_request("the message can't be copied")
    text = original.content.text
    if "caption" in parameters:
        caption = bot_text(parameters, world.known_user, caption=True)
        # Telegram drops, without a word, a caption given to a text or a sticker.
        if original.attachment and original.attachment.takes_caption:
            text = caption
    parameters = parameters | {"has_spoiler": original.spoiler}
    return {"message_id": _send(world, chat, parameters, text, original.attachment).id}


def _send(
    world: World, chat: Chat, parameters: Json, text: Text, attachment: Attachment | None = None
) -> Message:
    if chat.bot_muted and not chat.bot.admin:
        raise bad_request("not enough rights to send text messages to the chat")
    markup = parameters.get("reply_markup", {})
    reply_to = _replied(world, chat, parameters.get("reply_parameters"))
    message = Message(
        chat,
        sender=None,
        content=MessageContent(text, read_keyboard(markup)),
        attachment=attachment,
        reply_to=reply_to,
        thread=_topic(chat, parameters.get("message_thread_id"), reply_to),
        silent=parameters.get("disable_notification", False),
        protected=parameters.get("protect_content", False),
        spoiler=parameters.get("has_spoiler", False),
        editable=not markup or "inline_keyboard" in markup,
    )
    world.flood.admit(chat.id)
    return chat.post(message)


def _replied(world: World, chat: Chat, reply: Json | None) -> Message | None:
    if reply is None:
        return None
    same_chat = readable_chat(world, reply.get("chat_id", chat.id)) is chat
    message = chat.find(reply["message_id"]) if same_chat else None
    if message is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _topic(chat: Chat, asked: int | None, reply_to: Message | None) -> int | None:
    thread = asked or (reply_to.thread if reply_to else None)
    if thread is not None and thread not in chat.topics:
        raise bad_request("message thread not found")
    if thread in chat.closed_topics:
        raise bad_request("TOPIC_CLOSED")
    return thread
