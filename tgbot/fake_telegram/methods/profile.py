"""The bot's identity, descriptions and command menus."""

import re

from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.methods.access import readable_chat
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import Menu, World, bot_json

MOST_COMMANDS = 100
LONGEST_COMMAND_DESCRIPTION = 256
LONGEST_DESCRIPTION = 512
LONGEST_SHORT_DESCRIPTION = 120


def get_me(world: World, parameters: Json) -> Json:
    return {
        **bot_json(),
        "can_join_groups": True,
        "can_read_all_group_messages": not world.privacy,
        "supports_inline_queries": False,
    }


def set_my_commands(world: World, parameters: Json) -> bool:
    menu = _menu(world, parameters)
    commands = [(entry["command"], entry["description"]) for entry in parameters["commands"]]
    if len(commands) > MOST_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command, description in commands:
        if not re.fullmatch("[a-z0-9_]{1,32}", command):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(description.strip()) <= LONGEST_COMMAND_DESCRIPTION:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.menus.pop(menu, None)
    if commands:
        world.menus[menu] = commands
    return True


def get_my_commands(world: World, parameters: Json) -> list[Json]:
    commands = world.menus.get(_menu(world, parameters), [])
    return [{"command": command, "description": description} for command, description in commands]


def delete_my_commands(world: World, parameters: Json) -> bool:
    world.menus.pop(_menu(world, parameters), None)
    return True


def get_my_description(world: World, parameters: Json) -> Json:
    return {"description": world.descriptions.get(_language(parameters), "")}


def get_my_short_description(world: World, parameters: Json) -> Json:
    return {"short_description": world.short_descriptions.get(_language(parameters), "")}


def set_my_description(world: World, parameters: Json) -> bool:
    description = parameters.get("description", "")
    if len(description) > LONGEST_DESCRIPTION:
        raise bad_request("BOT_DESC_INVALID")
    world.descriptions[_language(parameters)] = description
    return True


def set_my_short_description(world: World, parameters: Json) -> bool:
    description = parameters.get("short_description", "")
    if len(description) > LONGEST_SHORT_DESCRIPTION:
        raise bad_request("BOT_SHARETEXT_INVALID")
    world.short_descriptions[_language(parameters)] = description
    return True


def _menu(world: World, parameters: Json) -> Menu:
    scope = parameters.get("scope", {"type": "default"})
    chat = readable_chat(world, scope["chat_id"]) if "chat_id" in scope else None
    if chat and chat.type == "private" and scope["type"] != "chat":
        raise bad_request("can't use specified scope in private chats")
    if "user_id" in scope and scope["user_id"] not in world.users:
        raise bad_request("user not found")
    chat_id = chat.id if chat else None
    return Menu(scope["type"], _language(parameters), chat_id, scope.get("user_id"))


def _language(parameters: Json) -> str:
    language: str = parameters.get("language_code", "")
    if not re.fullmatch("([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language
