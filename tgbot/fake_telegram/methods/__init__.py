"""The Bot API methods that answer at once. Each runs under the world's lock."""

from collections.abc import Callable

from tgbot.fake_telegram.methods import (
    answers,
    editing,
    files,
    groups,
    pins,
    profile,
    sending,
    webhook,
)
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World

HANDLERS: dict[str, Callable[[World, Json], object]] = {
    "answerCallbackQuery": answers.answer_callback_query,
    "copyMessage": sending.copy_message,
    "deleteMessage": editing.delete_message,
    "deleteMessages": editing.delete_messages,
    "deleteMyCommands": profile.delete_my_commands,
    "deleteWebhook": webhook.delete_webhook,
    "editMessageCaption": editing.edit_message_caption,
    "editMessageReplyMarkup": editing.edit_message_reply_markup,
    "editMessageText": editing.edit_message_text,
    "getChat": groups.get_chat,
    "getChatAdministrators": groups.get_chat_administrators,
    "getChatMember": groups.get_chat_member,
    "getFile": files.get_file,
    "getMe": profile.get_me,
    "getMyCommands": profile.get_my_commands,
    "getMyDescription": profile.get_my_description,
    "getMyShortDescription": profile.get_my_short_description,
    "getWebhookInfo": webhook.get_webhook_info,
    "leaveChat": groups.leave_chat,
    "pinChatMessage": pins.pin_chat_message,
    "sendAnimation": sending.send_animation,
    "sendDocument": sending.send_document,
    "sendMessage": sending.send_message,
    "sendPhoto": sending.send_photo,
    "setMessageReaction": answers.set_message_reaction,
    "setMyCommands": profile.set_my_commands,
    "setMyDescription": profile.set_my_description,
    "setMyShortDescription": profile.set_my_short_description,
    "setWebhook": webhook.set_webhook,
    "unpinChatMessage": pins.unpin_chat_message,
}
