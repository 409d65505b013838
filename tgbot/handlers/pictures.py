"""The pictures that a host sends before the deal, and the list of them."""

from telegram import Message

from core.engine.events import Refused
from core.table import pictures
from core.table.loaded_game import LoadedGame
from core.table.outgoing import illustrations
from tgbot import callbacks
from tgbot.handlers import held_messages
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import captions
from tgbot.handlers.parsing.private_messages import picture_in, source_of
from tgbot.render import pictures as screens

_PICTURE_FILES = ("image/", "video/")


def take(context: Context, message: Message) -> bool:
    """False for a message that is not meant as a game's picture."""
    if not _looks_like_one(message) or held_messages.find(context, message.id):
        return False
    # Someone who plays elsewhere, like anyone in a group, has other uses for a photo.
    may_be_talk = not context.is_private or bool(context.my_seats() or context.games_as_mj())
    if may_be_talk and (message.reply_to_message and not _answers_nothing(message)):
        return False
    if (loaded := _being_set_up(context, message)) is None:
        _refuse_others(context, message)
        return False
    caption = captions.read(loaded, message.caption or "")
    if may_be_talk and not _is_meant(context, loaded, message, caption):
        return False
    context.about = loaded
    _keep(context, loaded, message, caption)
    return True


def _is_meant(
    context: Context, loaded: LoadedGame, message: Message, caption: captions.Caption
) -> bool:
    table = loaded.table
    if caption.subject or pictures.subject_given_by(table, source_of(message)):
        return True
    follows_one = any(each.album == message.media_group_id for each in table.pictures.values())
    is_awaited = context.person.special_for == table.id and bool(caption.near)
    return context.is_private and (follows_one or is_awaited)


def take_edit(context: Context, message: Message) -> bool:
    """A line that has gone to a room stays one, whatever its caption becomes."""
    source = source_of(message)
    used = [g for g in context.hosted_games() if pictures.subject_given_by(g.table, source)]
    if used and used[0].is_running:
        if context.is_private:
            raise Refused("pictures-fixed")
        return False
    is_idle = context.is_private and not (context.my_seats() or context.games_as_mj())
    return bool(used or is_idle) and take(context, message)


def _looks_like_one(message: Message) -> bool:
    is_file = message.document and (message.document.mime_type or "").startswith(_PICTURE_FILES)
    return bool(message.photo or message.animation or message.video or message.sticker or is_file)


def _answers_nothing(message: Message) -> bool:
    """In a topic, every message answers the notice that opened it."""
    return bool(message.reply_to_message and message.reply_to_message.forum_topic_created)


def _being_set_up(context: Context, message: Message) -> LoadedGame | None:
    """The game that has it already, the one whose button the host tapped, or else their latest."""
    hosted = [each for each in reversed(context.hosted_games()) if each.table.is_gathering]

    def rank(loaded: LoadedGame) -> tuple[bool, bool]:
        has_it = pictures.subject_given_by(loaded.table, source_of(message)) is not None
        return has_it, loaded.table.id == context.person.special_for

    return max(hosted, key=rank, default=None)


def _refuse_others(context: Context, message: Message) -> None:
    """In private, one that comes late or from the wrong person must not pass for a kept one."""
    if not context.is_private:
        return
    if not (context.my_seats() or context.games_as_mj()):
        raise Refused("picture-not-host")
    for loaded in context.hosted_games():
        if not loaded.table.mj and captions.read(loaded, message.caption or "").subject:
            raise Refused("picture-late")


def _keep(
    context: Context, loaded: LoadedGame, message: Message, caption: captions.Caption
) -> None:
    table, texts = loaded.table, context.texts()
    pictures.require_viewer(table, context.member.id)
    before = pictures.subject_given_by(table, source_of(message)) or ""
    if (picture := picture_in(message)) and caption.subject:
        replaces = pictures.give(loaded, caption.subject, picture)
        answer = screens.kept(texts, loaded, caption.subject, replaces, caption.namesake, before)
    else:
        why = "unknown" if message.caption else "album" if message.media_group_id else "bare"
        near = [caption.near] if picture and caption.near else []
        answer = screens.not_kept(texts, table.id, why if picture else "file", near, before)
    if not context.is_private:
        context.reply(answer.html)
    elif context.is_tap:
        context.show(context.headed(loaded, answer))
    else:
        context.reply(context.headed(loaded, answer), quoting=True)


def tap_nearest(context: Context, game: str, subject: str) -> None:
    """The picture is in the message that the button's own answers."""
    context.require_private()
    loaded = context.hosted(game)
    answered = context.message.reply_to_message if isinstance(context.message, Message) else None
    if answered is None or subject not in pictures.subjects(loaded.book):
        raise Refused("picture-gone")
    _keep(context, loaded, answered, captions.Caption(subject))


def _viewed(context: Context, game: str) -> tuple[LoadedGame, bool]:
    """With whether this person may change its pictures."""
    context.require_private()
    loaded = context.game(game)
    pictures.require_viewer(loaded.table, context.member.id)
    return loaded, loaded.table.is_gathering and loaded.table.is_run_by(context.member.id)


def tap_list(context: Context, game: str, page: str = "0") -> None:
    loaded, may_change = _viewed(context, game)
    if may_change:
        context.person.special_for = game
    context.show(screens.listing(context.texts(), loaded, may_change, callbacks.number(page)))


def tap_picture(context: Context, game: str, subject: str) -> None:
    loaded, may_change = _viewed(context, game)
    if (picture := pictures.given(loaded).get(subject)) is None:
        raise Refused("picture-gone")
    context.reply(screens.one(context.texts(), game, subject, may_change))
    letter = illustrations.letter_of(loaded, picture)
    letter.role = "asked"
    context.work.send(context.chat.id, letter)


def tap_remove(context: Context, game: str, subject: str) -> None:
    context.require_private()
    if context.hosted(game).table.pictures.pop(subject, None) is None:
        raise Refused("picture-gone")
    context.toast("picture-removed")
    tap_list(context, game)
