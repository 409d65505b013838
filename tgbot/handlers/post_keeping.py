"""Keeping what a player writes in the game's thread, and what they later make of it."""

from contextlib import suppress

from telegram import Message

from core.store.formats import StoredDataError
from core.store.posts import SeatPosts
from core.table import posts
from core.table.lines import Content, Version
from core.table.loaded_game import LoadedGame
from core.table.model import Table
from core.table.posts import Post
from tgbot.handlers import fingerprints
from tgbot.handlers.context import Context
from tgbot.handlers.parsing.private_messages import written_in

FIELD = "conseil_post"  # of a stored update that was emptied of all else

_WORDS_OF_A_COMMAND = 2  # with more, it is talk too


def place_of_author(table: Table, message: Message) -> int | None:
    """None for a message that is no post to keep."""
    is_said = message.text or message.effective_attachment
    if message.from_user is None or message.sender_chat or not is_said:
        return None
    thread = message.message_thread_id if message.is_topic_message else None
    return posts.place_of_author(table, message.from_user.id, thread)


def to_carry(message: Message) -> dict[str, object]:
    content = written_in(message).content.model_dump()
    return {"content": content, "is_forwarded": message.forward_origin is not None}


def keep(
    context: Context,
    message: Message,
    command: tuple[str, str] | None = None,
    is_a_sure_edit: bool = False,
) -> None:
    """`command`: the one that the bot obeys in it. An edit that is not sure may be a reaction."""
    for loaded, _ in context.my_seats():
        if (place := place_of_author(loaded.table, message)) is not None:
            with suppress(StoredDataError):  # a damaged page must not cost the vote in a post
                _keep(context, loaded, place, message, _is_talk(command), is_a_sure_edit)


def _keep(
    context: Context,
    loaded: LoadedGame,
    place: int,
    message: Message,
    is_talk: bool,
    is_a_sure_edit: bool,
) -> None:
    if fingerprints.FIELD in message.api_kwargs and FIELD not in message.api_kwargs:
        return  # it came before its author had a seat, and its words are gone
    carried = message.api_kwargs.get(FIELD) or to_carry(message)
    at = (message.edit_date or message.date).timestamp()
    version = Version(at=at, content=Content.model_validate(carried["content"]))
    own = SeatPosts(context.work, loaded.table.id, place)
    if post := own.find(message.chat_id, message.id):
        if post.versions and post.versions[-1].content != version.content:
            own.revise(post, version)
    elif is_talk and (is_a_sure_edit or not message.edit_date):
        post = Post(
            number=own.index.count,
            phase=loaded.phase,
            user=context.member.id,
            chat=message.chat_id,
            message=message.id,
            at=at,
            versions=[version],
            is_forwarded=bool(carried["is_forwarded"]),
            lacks_its_first=is_a_sure_edit,
        )
        own.add(post)


def _is_talk(command: tuple[str, str] | None) -> bool:
    name, words = command or ("", "")
    return not name or bool(name == "vote" and words) or len(words.split()) > _WORDS_OF_A_COMMAND
