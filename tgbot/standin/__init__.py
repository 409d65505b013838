"""A local stand-in for the Telegram Bot API, and the people who talk to the bot through it."""

from tgbot.standin.calls import Call, Fault
from tgbot.standin.chats import Chat
from tgbot.standin.control import StandIn
from tgbot.standin.errors import ApiError, NoReply, ProxyPage
from tgbot.standin.keyboards import Button
from tgbot.standin.messages import Message
from tgbot.standin.taps import Tap
from tgbot.standin.users import User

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
