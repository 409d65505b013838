"""What a player writes in private: an order, or a line for one of their rooms."""

import re

from telegram import Message

from core.engine.events import Refused
from core.engine.spelling import fold
from core.engine.state import BLANK
from core.store import outbox
from core.table import play
from core.table.change import Change
from core.table.letters import Button
from core.table.people import Held, RoomChoice
from core.table.table import Seat
from locales.texts import LANGUAGES, Html, join
from locales.voice import Voice
from tgbot import callbacks
from tgbot.handlers import own_words, phrases, prompts, spirits
from tgbot.handlers.visit import Visit
from tgbot.render import board as boards
from tgbot.render.panels import title_of
from tgbot.render.screen import Screen, button

REMEMBERED_FOR = 600
MOST_HELD = 10
AS_AN_ORDER = "+"  # before a verb, in place of a room

Place = tuple[Change, Seat, str]


def private_message(visit: Visit, message: Message) -> None:
    seats = visit.my_seats()
    if not seats:
        raise Refused("no-seat")
    held = Held(
        message=message.id,
        text=message.text or message.caption or "",
        is_media=message.text is None,
    )
    said = phrases.read(phrases.own_words(message))
    asked = own_words.questions(visit)
    if question := own_words.answered_by(asked, message):
        own_words.answer(visit, question, held)
    elif any(phrase.verb != "vote" for phrase in said):
        _hunt(visit, seats, said, held)
    elif said or _looks_like_an_order(held.text, seats):
        _hold(visit, held, visit.voice()("held-looks-like-an-order"), _vote_buttons(visit, said))
    else:
        _talk(visit, held, message)


def _hunt(
    visit: Visit, seats: list[tuple[Change, Seat]], said: list[phrases.Phrase], held: Held
) -> None:
    hunts = [(change, seat) for change, seat in seats if prompts.find_offer(change, seat, "target")]
    if len(hunts) > 1:
        buttons = [
            button(c.table.title, callbacks.pack("open", c.table.id, "hunt")) for c, _ in hunts
        ]
        _hold(visit, held, visit.voice()("held-which-hunt"), buttons)
        return
    try:
        prompts.typed_hunt(visit, *(hunts or seats)[0], said)
    except Refused as refused:
        _hold(visit, held, visit.voice().refusal(refused), [])


def _looks_like_an_order(text: str, seats: list[tuple[Change, Seat]]) -> bool:
    verbs = {
        fold(verb)
        for change, _ in seats
        for language in LANGUAGES
        for key in ("order-verbs", "book.order-verbs")
        for verb in Voice(language, change.heading).plain(key).split(",")
    }
    opening = rf"(?:je |j'|i )?(?:{'|'.join(map(re.escape, verbs))})\b"
    return bool(re.match(opening, fold(text)) or re.search(r"#[^#\n]+#", text))


def _vote_buttons(visit: Visit, said: list[phrases.Phrase]) -> list[Button]:
    """In a room, "je vote Léa" is more often talk than a vote, and a vote is public."""
    buttons = []
    for change, seat in visit.my_seats() if said else []:
        board, voice = change.board(), visit.voice(change)
        target = phrases.identify(said[-1].name, change.table.seats)
        if target in board.options:
            cast = boards.vote_button(voice, change.heading, board, target or BLANK)
            cast.text = voice.plain("button-vote-in-public", target=cast.text)
            buttons.append(cast)
        elif prompts.find_offer(change, seat, "elect"):
            data = callbacks.pack("open", change.table.id, "elect")
            buttons.append(button(voice("button-vote-here"), data))
    return buttons


def _places(visit: Visit) -> list[Place]:
    return [
        (change, seat, room.name)
        for change, seat in visit.my_seats()
        for room in change.view(seat).rooms
        if room.may_write
    ]


def _talk(visit: Visit, held: Held, message: Message) -> None:
    answered = message.reply_to_message
    if answered and (named := outbox.room_of_message(visit.work.redis, visit.chat.id, answered.id)):
        change = visit.game(named[0])
        _relay(visit, (change, change.seated(visit.member.id), named[1]), held)
        return
    places, last = _places(visit), visit.person.room
    chosen = (last.game, last.room) if last and visit.work.now < last.until else None
    if remembered := [place for place in places if (place[0].table.id, place[2]) == chosen]:
        _relay(visit, remembered[0], held)
    elif _order_buttons(visit, held):
        _hold(visit, held, visit.voice()("held-maybe-an-answer"), [])
    elif not places:
        raise Refused("no-room")
    elif len(places) == 1:
        _relay(visit, places[0], held)
    else:
        _hold(visit, held, visit.voice()("held-which-room"), [])


def _relay(visit: Visit, place: Place, held: Held) -> None:
    change, seat, room = place
    visit.about = change
    is_masked = any(each.name == room and each.masked for each in change.view(seat).rooms)
    if is_masked and (word := spirits.forbidden_word(held.text, change.heading)):
        raise Refused("forbidden-word", word=word[:80])
    play.say(change, seat, room, held.text, held.message, held.is_media)
    if not visit.is_tap:
        visit.react(visit.voice()("relayed", room=room))


def _order_buttons(visit: Visit, held: Held) -> list[Button]:
    buttons = []
    for question in own_words.questions(visit):
        if question.would_take(held):
            voice, game = visit.voice(question.change), question.change.table.id
            label = voice("button-answer-with", title=title_of(voice, question.prompt))
            data = callbacks.pack("relay", held.message, game, AS_AN_ORDER + question.offer.verb)
            buttons.append(button(label, data))
    return buttons


def _hold(visit: Visit, held: Held, why: Html, first: list[Button]) -> None:
    places, voice = _places(visit), visit.voice()
    rooms = _order_buttons(visit, held)
    for change, _, room in places:
        label = visit.voice(change)("button-send-to", room=room)
        if len({place[0].table.id for place in places}) > 1:
            label = join([label, change.table.title], " · ")
        rooms.append(button(label, callbacks.pack("relay", held.message, change.table.id, room)))
    if rooms:
        visit.person.held = [*visit.person.held, held][-MOST_HELD:]
        rooms.append(button(voice("button-discard"), callbacks.pack("discard", held.message)))
    text = join([why, voice("held-not-sent") if rooms else ""])
    visit.reply(text, [[each] for each in (*first, *rooms)])


def _held(visit: Visit, message: str) -> Held:
    number = callbacks.number(message)
    if (held := next((each for each in visit.person.held if each.message == number), None)) is None:
        raise Refused("not-held")
    return held


def tap_relay(visit: Visit, message: str, game: str, room: str) -> None:
    change, held = visit.game(game), _held(visit, message)
    if room.startswith(AS_AN_ORDER):
        _answer(visit, change, room.removeprefix(AS_AN_ORDER), held)
        return
    _relay(visit, (change, change.seated(visit.member.id), room), held)
    visit.person.held.remove(held)
    visit.person.room = RoomChoice(game=game, room=room, until=visit.work.now + REMEMBERED_FOR)
    key = "relayed-and-remembered" if len(_places(visit)) > 1 else "relayed"
    visit.show(Screen(visit.voice()(key, room=room)))


def _answer(visit: Visit, change: Change, verb: str, held: Held) -> None:
    asked = (q for q in own_words.questions(visit) if q.change is change and q.offer.verb == verb)
    if (question := next(asked, None)) is None:
        raise Refused("prompt-closed")
    own_words.answer(visit, question, held)
    visit.person.held.remove(held)
    visit.show(Screen(visit.voice()("toast-noted", what=held.text)))


def tap_discard(visit: Visit, message: str) -> None:
    visit.person.held.remove(_held(visit, message))
    visit.show(Screen(visit.voice()("held-discarded")))


def tap_mute(visit: Visit, game: str, room: str) -> None:
    change = visit.game(game)
    muted = play.toggle_mute(change, change.seated(visit.member.id), room)
    visit.toast(visit.private_voice("toast-muted", room=room, muted=int(muted)), alert=True)
