"""Life in a group: the bot's arrival and rights, and what people write there."""

from telegram import ChatMember, ChatMemberAdministrator, ChatMemberUpdated, Message

from core.store.work import Work
from core.table import play, post
from core.table.letters import Note
from core.table.table import Rights
from locales.texts import DEFAULT_LANGUAGE, join
from locales.voice import Voice
from tgbot import callbacks
from tgbot.handlers import council, phrases
from tgbot.handlers.help import language_buttons
from tgbot.handlers.visit import Surroundings, Visit
from tgbot.render.screen import button

_GONE = (ChatMember.LEFT, ChatMember.BANNED)


def rights_of(around: Surroundings, standing: ChatMember) -> Rights:
    if isinstance(standing, ChatMemberAdministrator):
        pins = bool(standing.can_pin_messages)
        return Rights(reads=True, pins=pins, deletes=standing.can_delete_messages)
    return Rights(reads=bool(around.bot.can_read_all_group_messages), pins=False, deletes=False)


def standing_changed(work: Work, around: Surroundings, update: ChatMemberUpdated) -> None:
    if update.new_chat_member.status in _GONE:
        return
    group, arrives = work.group(update.chat.id), update.old_chat_member.status in _GONE
    before, group.rights = group.rights, rights_of(around, update.new_chat_member)
    if arrives or before != group.rights:
        work.send(update.chat.id, _introduction(group.language, group.rights, arrives))
    if (change := work.latest_in(update.chat.id)) and change.table.stage != "over":
        change.table.rights = group.rights
        if change.is_running:
            post.board(change, fresh=arrives)


def _introduction(language: str | None, rights: Rights, arrives: bool) -> Note:
    voice = Voice(language or DEFAULT_LANGUAGE)
    lacking = [
        "" if rights.reads else voice("lacks-reading"),
        "" if rights.pins else voice("lacks-pinning"),
        "" if rights.deletes else voice("lacks-deleting"),
    ]
    report = join([voice("lacks-heading"), *lacking]) if any(lacking) else voice("lacks-nothing")
    if not arrives:
        return Note(html=report)
    start = button(voice("button-new-game"), callbacks.pack("new"), "success")
    return Note(
        html=join([voice("welcome-group"), report], "\n\n"), keyboard=[[start], language_buttons()]
    )


def group_message(visit: Visit, message: Message) -> None:
    change = visit.work.latest_in(visit.chat.id)
    if change is None or not change.is_running:
        return
    visit.about = change
    table = change.table
    seat = None if visit.is_anonymous else table.seat_of(visit.member.id)
    words = phrases.own_words(message)
    if seat and visit.thread == table.thread:
        play.speak(change, seat, words)
    said = phrases.read(words)
    if vote := phrases.last(said, "vote"):
        council.typed_vote(visit, change, vote.name)
    elif said and seat:
        # The same words for a hunter and for a bluffer.
        visit.whisper(visit.private_voice("hunt-is-private"))
