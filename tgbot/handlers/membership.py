"""The bot's standing in a group: its arrival, its removal, its rights, and whether it reads."""

from telegram import Chat, ChatMember, ChatMemberAdministrator, ChatMemberUpdated, Message

from core.store.unit_of_work import Work
from core.table import bot_removal, group_reading
from core.table.loaded_game import Change
from core.table.model import Rights
from core.table.outgoing import routing
from core.table.outgoing.types import Note
from locales.catalog import DEFAULT_LANGUAGE, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.handlers.context import Visit
from tgbot.handlers.help import language_buttons
from tgbot.render.screen import button

_GONE = (ChatMember.LEFT, ChatMember.BANNED)


def _rights_of(standing: ChatMember) -> Rights:
    """The bot's privacy setting proves nothing: a group keeps the one that it joined with."""
    if isinstance(standing, ChatMemberAdministrator):
        pins = bool(standing.can_pin_messages)
        return Rights(reads=True, pins=pins, deletes=standing.can_delete_messages)
    return Rights(reads=False, pins=False, deletes=False)


def changed(work: Work, update: ChatMemberUpdated) -> None:
    change, was = work.open_in(update.chat.id), update.old_chat_member.status
    group = work.group(update.chat.id)
    if update.new_chat_member.status in _GONE:
        group.entry = ""
        if change:
            bot_removal.begin(change, is_certain=True)
        return
    before, arrives = group.rights, was in _GONE and group.entry != "moved"
    group.rights = _rights_of(update.new_chat_member)
    if before and not arrives and was != ChatMember.ADMINISTRATOR:
        group.rights = before.carried_to(group.rights)
    if arrives and update.chat.type == Chat.SUPERGROUP and not (before or group.entry):
        group.entry = "unexplained"  # it may be a group that it knows, under a new id
    elif arrives or (before != group.rights and (before or was not in _GONE)):
        is_new = arrives or group.entry == "unexplained"
        group.entry = group.entry if group.entry == "moved" else ""
        work.send(update.chat.id, _introduction(group.language, group.rights, is_new, change))
    if change:
        group_reading.set_rights(change, group.rights)
        bot_removal.end(change)
        if arrives and change.is_running:
            routing.board(change, fresh=True)


def explain_entry(visit: Visit, message: Message) -> None:
    """A move is the first thing that a supergroup reports, so any other message rules one out."""
    group = visit.work.group(visit.chat.id)
    if group.entry == "unexplained" and group.rights:
        group.entry = ""
        visit.work.send(visit.chat.id, _introduction(group.language, group.rights, True, None))
    elif not (group.rights or group.entry) and visit.around.bot in message.new_chat_members:
        group.entry = "added"


def look_up(visit: Visit) -> Rights:
    """For a new game, in case word of a change was lost."""
    group, bot = visit.work.group(visit.chat.id), visit.around.bot
    if standing := visit.around.membership(visit.chat.id, bot.id):
        group.rights = (group.rights or Rights()).carried_to(_rights_of(standing))
    return group.rights or Rights(pins=False)


def note_message(visit: Visit, message: Message) -> None:
    """Talk that privacy mode would have kept from the bot proves that it reads the group."""
    words = (message.text or message.caption or "").lower()
    answered = message.reply_to_message and message.reply_to_message.from_user
    is_to_bot = (
        words.startswith("/")
        or f"@{visit.bot.lower()}" in words
        or bool(answered and answered.id == visit.around.bot.id)
        or bool(message.via_bot or message.sender_chat)
    )
    change = visit.work.open_in(visit.chat.id)
    if change is None:
        explain_entry(visit, message)
    elif change.table.exile and not change.table.exile.resumes_on_return:
        bot_removal.end(change)  # word of its return was lost
    if is_to_bot or (change and change.table.rights.reads):
        return
    group = visit.work.group(visit.chat.id)
    known = change.table.rights if change else group.rights or Rights(pins=False)
    group.rights = known.model_copy(update={"reads": True})
    if change:
        group_reading.set_rights(change, group.rights)


def _introduction(language: str | None, rights: Rights, arrives: bool, game: Change | None) -> Note:
    voice = Voice(game.table.language if game else language or DEFAULT_LANGUAGE)
    lacking = [
        "" if rights.reads else voice("lacks-reading"),
        "" if rights.pins else voice("lacks-pinning"),
        "" if rights.deletes else voice("lacks-deleting"),
    ]
    report = join([voice("lacks-heading"), *lacking]) if any(lacking) else voice("lacks-nothing")
    if game or not arrives:
        return Note(html=report)
    start = button(voice("button-new-game"), callbacks.pack("new"), "success")
    return Note(
        html=join([voice("welcome-group"), report], "\n\n"), keyboard=[[start], language_buttons()]
    )
