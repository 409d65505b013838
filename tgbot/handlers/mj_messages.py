"""What an MJ types: it is shown back with its reader's name, and sent by a tap."""

from telegram import Message

from core.engine.events import Refused
from core.table import mj_console, reviewing
from core.table.lines import Written, seat_of_line
from core.table.loaded_game import LoadedGame
from core.table.model import MjText
from core.table.people import Dictation, Held
from tgbot import callbacks
from tgbot.handlers import held_messages, player_texts, preparation, room_choice, second_mj
from tgbot.handlers.context import Context
from tgbot.render import held
from tgbot.render.screen import Screen, about_game

LASTS = 1800  # for someone who has other games to write in


def begin(context: Context, loaded: LoadedGame, reader: str | None) -> Dictation:
    """What the MJ types from now on is for this seat, or for the group."""
    context.person.dictation = Dictation(
        game=loaded.table.id,
        act="write" if reader else "narrate",
        picks=[reader] if reader else [],
        until=context.work.now + LASTS,
        message=room_choice.last_heard(context),
    )
    room_choice.choose(context, None, 0)
    return context.person.dictation


def take(context: Context, message: Message, written: Written) -> bool:
    """False for a message that may be meant for a seat that its author holds in another game."""
    if preparation.take_charter(context, written, is_a_reply=_answers_a_line(context, message)):
        return True
    if not (games := {loaded.table.id: loaded for loaded in context.games_as_mj()}):
        return False
    answered, last = message.reply_to_message, context.person.dictation
    subject = room_choice.subject_of(context, answered)
    last = last if last and last.game in games else None
    to: Dictation | None = None
    if subject and subject.loaded.table.id in games:
        author = subject.line.author if subject.line else seat_of_line(subject.room)
        to = begin(context, subject.loaded, author) if author else None
    elif context.my_seats() and (answered or not _goes_on(context, last)):
        return False
    elif not (answered or room_choice.heard_since(context, last.message if last else 0)):
        to = last or (begin(context, context.games_as_mj()[0], None) if len(games) == 1 else None)
    if not written.is_text_or_picture:
        context.work.savepoint()  # the words that they send instead go to the same reader
        raise Refused("mj-text-or-picture")
    if to:
        _drop_a_late_scene(to, games[to.game])
        to.until = context.work.now + LASTS
    written.album = ""  # each of its pictures is confirmed by itself
    draft, dropped = held_messages.keep(context, written)
    draft.to = to and to.model_copy()
    context.reply(preview(context, draft, dropped))
    return True


def _answers_a_line(context: Context, message: Message) -> bool:
    return room_choice.subject_of(context, message.reply_to_message) is not None


def _drop_a_late_scene(to: Dictation, loaded: LoadedGame) -> bool:
    """Once the result is out, its scene can only be told as any other text is."""
    if is_late := to.act == reviewing.SCENE and not loaded.board().under_review:
        to.act = "narrate"
    return is_late


def _goes_on(context: Context, last: Dictation | None) -> bool:
    choice = room_choice.chosen(context)
    is_recent = last is not None and context.work.now < last.until and not (choice and choice.room)
    return bool(last and is_recent and not room_choice.heard_since(context, last.message))


def preview(context: Context, draft: Held, dropped: str = "") -> Screen:
    to, games = draft.to, context.games_as_mj()
    if to and to.act in player_texts.ACTS:
        return player_texts.preview(context, draft, to)
    if to and to.act == preparation.CHARTER:
        return preparation.charter_draft(context, draft, to)
    loaded = next((each for each in games if to and each.table.id == to.game), None)
    if to is None or loaded is None:
        texts = context.texts(games[0] if len(games) == 1 else None)
        return held.choose_reader(texts, draft, games, dropped)
    texts, title = context.texts(loaded), loaded.table.title if len(games) > 1 else ""
    return about_game(texts, title, held.preview(texts, draft, to, dropped))


def tap_address(context: Context, message: str, game: str, reader: str) -> None:
    draft, games = held_messages.named(context, message), context.games_as_mj()
    loaded = context.game(game) if game else games[0] if len(games) == 1 else None
    if loaded:
        mj_console.require_mj(loaded, context.member.id)
    if loaded is None or reader == held.CHOOSE:
        games = [loaded] if loaded else games
        context.show(held.choose_reader(context.texts(loaded), draft, games))
        return
    readers = {held.GROUP: None} | {str(n): label for n, label in enumerate(loaded.heading.roster)}
    if reader not in readers or not draft.written.is_text_or_picture:
        raise Refused("unknown-button")
    draft.to = begin(context, loaded, readers[reader]).model_copy()
    draft.version += 1
    context.show(preview(context, draft))


def tap_send(context: Context, code: str) -> None:
    """The button names the version that it was drawn under: no other is sent."""
    message, _, version = code.partition(".")
    draft = held_messages.named(context, message)
    if draft.to is None or callbacks.number(version or "0") != draft.version:
        context.toast("draft-changed", alert=True)
        context.show(preview(context, draft))
        return
    if draft.to.act in player_texts.ACTS:
        player_texts.confirm(context, draft, draft.to)
        return
    if draft.to.act == preparation.CHARTER:
        preparation.adopt_charter(context, draft, draft.to)
        return
    loaded, to = context.game(draft.to.game), draft.to
    mj_console.require_mj(loaded, context.member.id)
    if not draft.written.is_text_or_picture:  # since an edit
        raise Refused("mj-text-or-picture")
    if _drop_a_late_scene(to, loaded):
        draft.version += 1
        context.toast("scene-too-late", alert=True)
        context.show(preview(context, draft))
        return
    content = draft.written.content
    told = MjText(text=content.text, html=content.html, picture=draft.written.picture)
    if to.act == reviewing.SCENE:
        reviewing.set_scene(loaded, told)
    else:
        second_mj.tell_the_other(context, loaded, mj_console.send(loaded, to.act, to.picks, told))
    context.person.held.remove(draft)
    context.show(held.sent(context.texts(), draft, to))
