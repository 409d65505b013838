"""The bot's answers that are not messages: toasts and reactions."""

from telegram.constants import ReactionEmoji

from tgbot.fake_telegram.entities import utf16_length
from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.methods.access import target_message
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World

ANSWER_SECONDS = 15
LONGEST_ANSWER = 200

_REACTIONS = {emoji.value for emoji in ReactionEmoji}


def answer_callback_query(world: World, parameters: Json) -> bool:
    tap = world.taps.get(parameters["callback_query_id"])
    if tap is None or world.now() - tap.time > ANSWER_SECONDS:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = parameters.get("text", ""), parameters.get("url")
    # The unit of this limit is unpublished, so the stricter one applies.
    if utf16_length(text) > LONGEST_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url:
        try:
            tap.user.open_link(url)
        except ValueError:
            raise bad_request("URL_INVALID") from None
    del world.taps[tap.id]
    tap.text, tap.alert, tap.url = text, parameters.get("show_alert", False), url
    tap.answered = True
    return True


def set_message_reaction(world: World, parameters: Json) -> bool:
    message = target_message(world, parameters, "react")
    reactions = [reaction["emoji"] for reaction in parameters.get("reaction", [])]
    if len(reactions) > 1:
        raise bad_request("REACTIONS_TOO_MANY")
    if not _REACTIONS.issuperset(reactions):
        raise bad_request("REACTION_INVALID")
    message.reactions = reactions
    return True
