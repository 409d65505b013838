"""The bot in a group: its arrival, its removal, its rights, and whether it reads."""

from telegram import Chat, ChatMember, ChatMemberAdministrator, ChatMemberUpdated, Message

from core.store.unit_of_work import UnitOfWork
from core.table import bot_removal, group_reading
from core.table.model import Rights
from core.table.outgoing import routing
from core.table.outgoing.types import Note
from locales.catalog import DEFAULT_LANGUAGE, language_of_phone
from locales.translator import Translator
from tgbot.handlers.context import Context
from tgbot.render import welcome
from tgbot.render.screen import note

_GONE = (ChatMember.LEFT, ChatMember.BANNED)


def _rights_of(member: ChatMember) -> Rights:
    """The bot's privacy setting proves nothing: a group keeps the one that it joined with."""
    if isinstance(member, ChatMemberAdministrator):
        pins = bool(member.can_pin_messages)
        return Rights(reads=True, pins=pins, deletes=member.can_delete_messages)
    return Rights(reads=False, pins=False, deletes=False)


def changed(work: UnitOfWork, update: ChatMemberUpdated, bot: str) -> None:
    loaded, was = work.open_in(update.chat.id), update.old_chat_member.status
    group = work.group(update.chat.id)
    if update.new_chat_member.status in _GONE:
        group.entry = ""
        if loaded:
            bot_removal.begin(loaded, is_certain=True)
        return
    before, arrives = group.rights, was in _GONE and group.entry != "moved"
    group.rights = _rights_of(update.new_chat_member)
    if before and not arrives and was != ChatMember.ADMINISTRATOR:
        group.rights = before.carried_to(group.rights)
    if arrives and update.chat.type == Chat.SUPERGROUP and not (before or group.entry):
        group.entry = "unexplained"  # it may be a group that it knows, under a new id
    elif arrives or (before != group.rights and (before or was not in _GONE)):
        greets = (arrives or group.entry == "unexplained") and not loaded
        if greets and not before:
            _adopt_language(work, update.chat.id, language_of_phone(update.from_user.language_code))
        language = loaded.table.language if loaded else group.language
        group.entry = group.entry if group.entry == "moved" else ""
        work.send(update.chat.id, _introduction(language, group.rights, greets, bot))
    if loaded:
        group_reading.set_rights(loaded, group.rights)
        bot_removal.end(loaded)
        if arrives and loaded.is_running:
            routing.board(loaded, fresh=True)


def explain_entry(context: Context, message: Message) -> None:
    """A move is the first thing that a supergroup reports, so any other message rules one out."""
    group = context.work.group(context.chat.id)
    if group.entry == "unexplained" and group.rights:
        group.entry = ""
        _adopt_language(context.work, context.chat.id, context.phone_language)
        greeting = _introduction(group.language, group.rights, True, context.bot)
        context.work.send(context.chat.id, greeting)
    elif not (group.rights or group.entry) and context.services.bot in message.new_chat_members:
        group.entry = "added"


def look_up(context: Context) -> Rights:
    """For a new game, in case word of a change was lost."""
    group, bot = context.work.group(context.chat.id), context.services.bot
    if member := context.services.membership(context.chat.id, bot.id):
        group.rights = (group.rights or Rights()).carried_to(_rights_of(member))
    return group.rights or Rights(pins=False)


def learn_from(context: Context, message: Message) -> None:
    """Talk that privacy mode would have kept from the bot proves that it reads the group."""
    words = (message.text or message.caption or "").lower()
    answered = message.reply_to_message and message.reply_to_message.from_user
    is_to_bot = (
        words.startswith("/")
        or f"@{context.bot.lower()}" in words
        or bool(answered and answered.id == context.services.bot.id)
        or bool(message.via_bot or message.sender_chat)
    )
    loaded = context.work.open_in(context.chat.id)
    if loaded is None:
        explain_entry(context, message)
    elif loaded.table.exile and not loaded.table.exile.resumes_on_return:
        bot_removal.end(loaded)  # word of its return was lost
    if is_to_bot or (loaded and loaded.table.rights.reads):
        return
    group = context.work.group(context.chat.id)
    known = loaded.table.rights if loaded else group.rights or Rights(pins=False)
    group.rights = known.model_copy(update={"reads": True})
    if loaded:
        group_reading.set_rights(loaded, group.rights)


def _adopt_language(work: UnitOfWork, chat: int, language: str) -> None:
    """A group that is new to the bot starts in the language of whoever brought it."""
    group = work.group(chat)
    if not (group.language or language == DEFAULT_LANGUAGE or work.latest_in(chat)):
        group.language = language


def _introduction(language: str | None, rights: Rights, greets: bool, bot: str) -> Note:
    texts = Translator(language or DEFAULT_LANGUAGE)
    return note(welcome.rights_report(texts, rights, greets, bot))
