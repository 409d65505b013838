"""What the bot can learn of a chat and its members, and leaving it."""

from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.members import LEFT, MEMBER
from tgbot.fake_telegram.methods.access import readable_chat
from tgbot.fake_telegram.spec import TYPES
from tgbot.fake_telegram.wire import Json, present
from tgbot.fake_telegram.world import BOT_ID, World, bot_json


def get_chat(world: World, parameters: Json) -> Json:
    chat = readable_chat(world, parameters["chat_id"])
    return {
        **chat.as_json(),
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(TYPES["AcceptedGiftTypes"]["fields"], False),
        **present(pinned_message=chat.pinned and chat.pinned[-1].as_json(nested=True)),
    }


def get_chat_member(world: World, parameters: Json) -> Json:
    chat = readable_chat(world, parameters["chat_id"])
    if parameters["user_id"] == BOT_ID:
        return chat.bot.as_json(bot_json())
    user = world.users.get(parameters["user_id"])
    # Only an admin bot can count on finding a member that it has never heard from.
    if user is None or not (user.known_to_bot or (chat.bot.admin and user in chat.standings)):
        raise bad_request("user not found")
    user.known_to_bot = True
    in_private = chat is user.private
    return (MEMBER if in_private else chat.standing(user)).as_json(user.as_json())


def get_chat_administrators(world: World, parameters: Json) -> list[Json]:
    chat = readable_chat(world, parameters["chat_id"])
    if chat.type == "private":
        raise bad_request("there are no administrators in the private chat")
    administrators = [chat.bot.as_json(bot_json())] if chat.bot.admin else []
    for user, standing in chat.standings.items():
        if standing.admin:
            user.known_to_bot = True
            administrators.append(standing.as_json(user.as_json()))
    return administrators


def leave_chat(world: World, parameters: Json) -> bool:
    chat = readable_chat(world, parameters["chat_id"])
    if chat.type == "private":
        raise bad_request("chat member status can't be changed in private chats")
    chat.dismiss_bot(LEFT, by=None)
    return True
