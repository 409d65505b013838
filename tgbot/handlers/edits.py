"""An edited message. A line of a room follows its edit; an order never does."""

from telegram import Message

from core.table import talk
from tgbot.handlers import dictation, held, phrases, places
from tgbot.handlers.visit import Visit
from tgbot.handlers.written import written_in


def in_private(visit: Visit, message: Message) -> None:
    written, voice = written_in(message), visit.voice()
    is_an_order = bool(phrases.read(phrases.own_words(message)))
    if waiting := held.find(visit, message.id):
        if written != waiting.written:
            waiting.written, waiting.version = written, waiting.version + 1
            if waiting.to or not visit.my_seats():
                screen = dictation.preview(visit, waiting)
                visit.reply(screen.html, screen.keyboard)
            elif is_an_order:
                visit.reply(voice("edits-do-not-count"))
    elif (subject := places.subject_of(visit, message)) and (line := subject.line):
        visit.about = change = subject.change
        if not talk.is_unchanged(line, written.content):
            talk.edit(change, change.seated(visit.member.id), line, written)
            if is_an_order:
                visit.reply(voice("edits-do-not-count"))
    elif visit.my_seats() or dictation.mastered(visit):
        is_meant_to_count = is_an_order or _is_a_vote_command(message)
        key = "edits-do-not-count" if is_meant_to_count else "edit-not-sent"
        visit.reply(voice(key), quoting=True)


def in_a_group(visit: Visit, message: Message) -> None:
    said = phrases.read(phrases.own_words(message))
    if (phrases.last(said, "vote") or _is_a_vote_command(message)) and visit.my_seats():
        visit.reply(visit.voice()("edits-do-not-count"))


def _is_a_vote_command(message: Message) -> bool:
    return (message.text or "").lower().startswith("/vote ")
