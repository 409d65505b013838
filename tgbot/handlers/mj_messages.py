"""What an MJ types: it is shown back with its reader's name, and sent by a tap."""

from telegram import Message

from core.engine.events import Refused
from core.table import mj_console
from core.table.lines import Written, seat_of_line
from core.table.loaded_game import Change
from core.table.outgoing.types import Button
from core.table.people import Dictation, Held
from locales.catalog import Html, escape, join
from tgbot import callbacks
from tgbot.handlers import held_messages, room_choice
from tgbot.handlers.context import Visit
from tgbot.render.screen import Screen, button, grid

LASTS = 1800  # for someone who has other games to write in
_GROUP, _CHOOSE = "group", ""


def mastered(visit: Visit) -> list[Change]:
    """The running games that this person is the MJ of."""
    user = visit.member.id
    changes = visit.work.tables_of(user)
    return [c for c in changes if c.is_running and c.table.mj and c.table.mj.id == user]


def begin(visit: Visit, change: Change, reader: str | None) -> Dictation:
    """What the MJ types from now on is for this seat, or for the group."""
    visit.person.dictation = Dictation(
        game=change.table.id,
        act="write" if reader else "narrate",
        picks=[reader] if reader else [],
        until=visit.work.now + LASTS,
        message=room_choice.last_heard(visit),
    )
    room_choice.choose(visit, None, 0)
    return visit.person.dictation


def take(visit: Visit, message: Message, written: Written) -> bool:
    """False for a message that may be meant for a seat that its author holds in another game."""
    if not (games := {change.table.id: change for change in mastered(visit)}):
        return False
    answered, last = message.reply_to_message, visit.person.dictation
    subject = room_choice.subject_of(visit, answered) if answered else None
    last = last if last and last.game in games else None
    to: Dictation | None = None
    if subject and subject.change.table.id in games:
        author = subject.line.author if subject.line else seat_of_line(subject.room)
        to = begin(visit, subject.change, author) if author else None
    elif visit.my_seats() and (answered or not _goes_on(visit, last)):
        return False
    elif not (answered or room_choice.heard_since(visit, last.message if last else 0)):
        to = last or (begin(visit, mastered(visit)[0], None) if len(games) == 1 else None)
    if written.content.media:
        raise Refused("mj-text-only")
    if to:
        to.until = visit.work.now + LASTS
    draft, dropped = held_messages.keep(visit, written)
    draft.to = to and to.model_copy()
    screen = preview(visit, draft)
    visit.reply(join([screen.html, dropped], "\n\n"), screen.keyboard)
    return True


def _goes_on(visit: Visit, last: Dictation | None) -> bool:
    choice = room_choice.chosen(visit)
    is_recent = last is not None and visit.work.now < last.until and not (choice and choice.room)
    return bool(last and is_recent and not room_choice.heard_since(visit, last.message))


def preview(visit: Visit, draft: Held) -> Screen:
    written, to, games = draft.written, draft.to, mastered(visit)
    change = next((each for each in games if to and each.table.id == to.game), None)
    if to is None or change is None:
        return _choose_reader(visit, draft, games[0] if len(games) == 1 else None)
    voice, who = visit.voice(change), "".join(to.picks)
    send = callbacks.pack("dictated", f"{written.message}.{draft.version}")
    other = callbacks.pack("address", written.message, "", _CHOOSE)
    keyboard = [
        [button(voice(f"act-{to.act}.send", who=who), send, "success")],
        [button(voice("button-other-reader"), other), _discard(visit, draft)],
    ]
    title = voice("which-game", title=change.table.title) if len(games) > 1 else ""
    question = join([title, voice(f"act-{to.act}.sure", who=who)])
    return Screen(join([question, _words(draft)], "\n\n"), keyboard)


def _words(draft: Held) -> Html:
    content = draft.written.content
    return Html(content.html) or escape(content.text)


def _discard(visit: Visit, draft: Held) -> Button:
    return button(visit.voice()("button-discard"), callbacks.pack("discard", draft.written.message))


def _choose_reader(visit: Visit, draft: Held, change: Change | None) -> Screen:
    voice, message = visit.voice(change), draft.written.message
    keyboard = [[each] for each in game_buttons(visit, draft.written)]
    if change:
        game = change.table.id
        keyboard = grid(
            [
                button(label, callbacks.pack("address", message, game, number))
                for number, label in enumerate(change.heading.roster)
            ]
        )
        to_all = callbacks.pack("address", message, game, _GROUP)
        keyboard.append([button(voice("button-the-group"), to_all)])
    text = join([voice("draft-for-whom"), _words(draft)], "\n\n")
    return Screen(text, [*keyboard, [_discard(visit, draft)]])


def game_buttons(visit: Visit, written: Written) -> list[Button]:
    return [
        button(
            visit.voice()("button-as-mj", title=change.table.title),
            callbacks.pack("address", written.message, change.table.id, _CHOOSE),
        )
        for change in ([] if written.content.media else mastered(visit))
    ]


def tap_address(visit: Visit, message: str, game: str, reader: str) -> None:
    draft, games = held_messages.named(visit, message), mastered(visit)
    change = visit.game(game) if game else games[0] if len(games) == 1 else None
    if change:
        mj_console.require_mj(change, visit.member.id)
    if change is None or reader == _CHOOSE:
        visit.show(_choose_reader(visit, draft, change))
        return
    readers = {_GROUP: None} | {str(n): label for n, label in enumerate(change.heading.roster)}
    if reader not in readers or draft.written.content.media:
        raise Refused("unknown-button")
    draft.to = begin(visit, change, readers[reader]).model_copy()
    draft.version += 1
    visit.show(preview(visit, draft))


def tap_send(visit: Visit, code: str) -> None:
    """The button names the version that it was drawn under: no other is sent."""
    message, _, version = code.partition(".")
    draft = held_messages.named(visit, message)
    if draft.to is None or callbacks.number(version or "0") != draft.version:
        visit.toast(visit.voice()("draft-changed"), alert=True)
        visit.show(preview(visit, draft))
        return
    change, to = visit.game(draft.to.game), draft.to
    mj_console.require_mj(change, visit.member.id)
    mj_console.write(change, to.act, to.picks, draft.written.content)
    visit.person.held.remove(draft)
    voice = visit.voice()
    sent = voice(f"act-{to.act}.sent", who="".join(to.picks))
    again = button(voice("button-console"), callbacks.pack("mj", to.game, "new"))
    visit.show(Screen(join([sent, _words(draft)], "\n\n"), [[again]]))
