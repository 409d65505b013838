"""What a player writes in private: an order, or a line for one of their rooms."""

import re

from telegram import Message

from core.engine import pack
from core.engine.events import Refused
from core.engine.spelling import fold
from core.engine.state import BLANK
from core.table import play, talk
from core.table.change import Change
from core.table.letters import Button
from core.table.lines import MJ_ROOM, Content, Written
from core.table.table import Seat
from locales.texts import LANGUAGES, Html, join
from locales.voice import Voice
from tgbot import callbacks
from tgbot.handlers import dictation, held, own_words, phrases, places, prompts
from tgbot.handlers.places import Place
from tgbot.handlers.visit import Visit
from tgbot.handlers.written import written_in
from tgbot.render import board as boards
from tgbot.render.panels import title_of
from tgbot.render.private import sign_of
from tgbot.render.screen import Screen, button

AS_AN_ORDER = "+"  # before a verb, in place of a room


def private_message(visit: Visit, message: Message) -> None:
    written = written_in(message)
    if held.album(visit, written.album):  # the question about its first picture serves for all
        held.keep(visit, written)
        return
    if dictation.take(visit, message, written):
        return
    if not (seats := visit.my_seats()):
        raise Refused("no-seat")
    said = phrases.read(phrases.own_words(message))
    if question := own_words.answered_by(own_words.questions(visit), message):
        own_words.answer(visit, question, written.content)
    elif any(phrase.verb != "vote" for phrase in said):
        _hunt(visit, seats, said, message, written)
    elif said or _looks_like_an_order(written.content.text, seats):
        why = visit.voice()("held-looks-like-an-order")
        _hold(visit, written, why, _vote_buttons(visit, said))
    elif message.reply_to_message or message.external_reply:
        _reply(visit, message, written)
    else:
        _talk(visit, written)


def _hunt(
    visit: Visit,
    seats: list[tuple[Change, Seat]],
    said: list[phrases.Phrase],
    message: Message,
    written: Written,
) -> None:
    hunts = [(change, seat) for change, seat in seats if prompts.find_offer(change, seat, "target")]
    if len(hunts) > 1:
        buttons = [
            button(c.table.title, callbacks.pack("open", c.table.id, pack.CHOICE)) for c, _ in hunts
        ]
        _hold(visit, written, visit.voice()("held-which-hunt"), buttons)
        return
    den = Place(*(hunts or seats)[0], "pack")
    says_more = written.content.media or phrases.says_more(written.content.text)
    try:
        counted = prompts.typed_hunt(visit, den.change, den.seat, said)
    except Refused as refused:
        _hold(visit, written, visit.voice().refusal(refused), [])
        return
    if not says_more:
        return
    answered = message.reply_to_message
    subject = places.subject_of(visit, answered) if answered else None
    place = places.place_of(visit, subject) if subject else den
    if counted and place and (subject or not places.is_elsewhere(visit, den)):
        _relay(visit, place, written)
    else:
        _hold(visit, written, visit.voice()("held-which-room"), [])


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


def _reply(visit: Visit, message: Message, written: Written) -> None:
    answered = message.reply_to_message
    subject = places.subject_of(visit, answered) if answered else None
    if place := places.place_of(visit, subject):
        _relay(visit, place, written)
    elif subject or places.open_places(visit) or _order_buttons(visit, written):
        _ask_where(visit, written, visit.voice()("held-unknown-reply"))
    else:
        raise Refused("no-room")


def _talk(visit: Visit, written: Written) -> None:
    place = places.usual_place(visit, is_also_mj=bool(dictation.mastered(visit)))
    choice = places.chosen(visit)
    if not (place and choice and choice.over_orders) and _order_buttons(visit, written):
        _hold(visit, written, visit.voice()("held-maybe-an-answer"), [])
    elif place:
        _relay(visit, place, written)
    elif places.open_places(visit) or dictation.mastered(visit):
        _ask_where(visit, written, visit.voice()("held-which-room"))
    else:
        raise Refused("no-room")


def _ask_where(visit: Visit, written: Written, why: Html) -> None:
    places.choose(visit, None, written.message)
    _hold(visit, written, why, [])


def _relay(visit: Visit, place: Place, written: Written) -> bool:
    """The reaction is the room's own sign, and the first line for a room says which that is."""
    visit.about = place.change
    choice = places.choose(visit, place, written.message)  # even if refused: they will try again
    try:
        talk.say(place.change, place.seat, place.room, written)
    except Refused as refused:
        visit.refuse(refused)
        return False
    is_bare = (
        written.content.html and talk.rooms_open_to(place.change, place.seat)[place.room].masked
    )
    if not visit.is_tap:
        if is_bare or not choice.is_shown:
            visit.whisper(
                join([_sent(visit, place), visit.voice()("sent-bare") if is_bare else ""])
            )
        if visit.is_private:
            visit.react(_sent(visit, place) if choice.is_shown else None, sign_of(place.room))
    choice.is_shown = True
    return True


def _sent(visit: Visit, place: Place) -> Html:
    voice = visit.voice(for_one=True)
    has_others = len(places.open_places(visit)) > 1 or dictation.mastered(visit)
    key = "relayed-and-remembered" if has_others else "relayed"
    return join([_which_game(visit, place), voice(key, room=place.room, sign=sign_of(place.room))])


def _which_game(visit: Visit, place: Place) -> Html:
    if len(visit.work.game_ids_of(visit.member.id)) == 1:
        return Html()
    return visit.private_voice("which-game", title=place.change.table.title)


def _order_buttons(visit: Visit, written: Written) -> list[Button]:
    buttons = []
    for question in own_words.questions(visit):
        if question.would_take(written.content):
            voice, game = visit.voice(question.change), question.change.table.id
            label = voice("button-answer-with", title=title_of(voice, question.prompt))
            data = callbacks.pack("relay", written.message, game, AS_AN_ORDER + question.offer.verb)
            buttons.append(button(label, data))
    return buttons


def _hold(visit: Visit, written: Written, why: Html, first: list[Button]) -> None:
    voice, rooms, notes = visit.voice(), _order_buttons(visit, written), []
    has_several_games = len(visit.work.game_ids_of(visit.member.id)) > 1
    for place in places.open_places(visit):
        label = visit.voice(place.change)("button-send-to", room=place.room)
        label = join([label, place.change.table.title if has_several_games else ""], " · ")
        rooms.append(button(label, callbacks.pack("relay", written.message, *place.key)))
    if rooms := [*rooms, *dictation.game_buttons(visit, written)]:
        notes = [voice("held-not-sent"), held.keep(visit, written)[1]]
        rooms.append(button(voice("button-discard"), callbacks.pack("discard", written.message)))
    visit.reply(join([why, *notes]), [[each] for each in (*first, *rooms)], quoting=True)


def tap_relay(visit: Visit, message: str, game: str, room: str) -> None:
    change, first = visit.game(game), held.named(visit, message)
    if room.startswith(AS_AN_ORDER):
        _answer(visit, change, room.removeprefix(AS_AN_ORDER), first.written.content)
        visit.person.held.remove(first)
        return
    if (place := places.place_of(visit, places.Subject(change, room))) is None:
        raise Refused("room-closed")
    for each in held.with_its_album(visit, first):
        if not _relay(visit, place, each.written):
            return
        visit.person.held.remove(each)
    choice = places.choose(visit, place, places.last_heard(visit))
    choice.over_orders = bool(_order_buttons(visit, first.written))
    visit.show(Screen(_sent(visit, place)))


def _answer(visit: Visit, change: Change, verb: str, content: Content) -> None:
    asked = (q for q in own_words.questions(visit) if q.change is change and q.offer.verb == verb)
    if (question := next(asked, None)) is None:
        raise Refused("prompt-closed")
    own_words.answer(visit, question, content)
    visit.show(Screen(visit.voice()("toast-noted", what=content.text)))


def tap_discard(visit: Visit, message: str) -> None:
    visit.person.drop(held.with_its_album(visit, held.named(visit, message)))
    visit.show(Screen(visit.voice()("held-discarded")))


def tap_mute(visit: Visit, game: str, room: str) -> None:
    change = visit.game(game)
    muted = play.toggle_mute(change, change.seated(visit.member.id), room)
    visit.toast(visit.private_voice("toast-muted", room=room, muted=int(muted)), alert=True)


# A seat's own line to the MJ


def write_to_the_mj(visit: Visit, text: str) -> None:
    """`/mj`, from a player."""
    lines = [place for place in places.open_places(visit) if place.room == MJ_ROOM]
    if not lines:
        raise Refused("no-mj")
    if len(lines) > 1:
        buttons = [
            [button(each.change.table.title, callbacks.pack("ask", each.change.table.id))]
            for each in lines
        ]
        visit.whisper(visit.private_voice("which-mj"), buttons)
    elif text:
        _open_line(visit, lines[0])
        _relay(visit, lines[0], Written(message=0, content=Content(text=text)))
    else:
        tap_ask(visit, lines[0].change.table.id)


def tap_ask(visit: Visit, game: str) -> None:
    change = visit.game(game)
    if (place := places.place_of(visit, places.Subject(change, MJ_ROOM))) is None:
        raise Refused("no-mj" if change.table.seat_of(visit.member.id) else "not-seated")
    _open_line(visit, place)
    visit.whisper(join([_which_game(visit, place), visit.private_voice("mj-line-open")]))


def _open_line(visit: Visit, place: Place) -> None:
    places.choose(visit, place, places.last_heard(visit)).over_orders = True
