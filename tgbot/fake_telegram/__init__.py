"""A local stand-in for the Telegram Bot API, and the people who talk to the bot through it."""

from tgbot.fake_telegram.calls import Call, Fault
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.control import StandIn
from tgbot.fake_telegram.errors import ApiError, NoReply, ProxyPage
from tgbot.fake_telegram.keyboards import Button
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.taps import Tap
from tgbot.fake_telegram.users import User

__all__ = [
    "ApiError",
    "Button",
    "Call",
    "Chat",
    "Fault",
    "Message",
    "NoReply",
    "ProxyPage",
    "StandIn",
    "Tap",
    "User",
]
