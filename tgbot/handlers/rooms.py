"""What a player writes in private: an order, or a line for one of their rooms."""

import re

from telegram import Message

from core.engine import pack
from core.engine.events import Refused
from core.engine.spelling import fold
from core.table import play, talk
from core.table.lines import MJ_ROOM, Content, Written
from core.table.loaded_game import Change
from core.table.model import Seat
from core.table.outgoing.types import Button
from locales.catalog import LANGUAGES, Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.handlers import (
    council,
    held_messages,
    mj_messages,
    pack_orders,
    prompts,
    room_choice,
    text_orders,
)
from tgbot.handlers.context import Visit
from tgbot.handlers.parsing import phrases
from tgbot.handlers.parsing.orders import Order, Reading
from tgbot.handlers.parsing.private_messages import written_in
from tgbot.handlers.room_choice import Place
from tgbot.render.private import sign_of
from tgbot.render.prompts import title_of
from tgbot.render.screen import Screen, button

AS_AN_ORDER = "+"  # before a verb, in place of a room


def private_message(visit: Visit, message: Message) -> None:
    written = written_in(message)
    if held_messages.album(
        visit, written.album
    ):  # the question about its first picture serves for all
        held_messages.keep(visit, written)
        return
    if mj_messages.take(visit, message, written):
        return
    if not (seats := visit.my_seats()):
        raise Refused("no-seat")
    if question := text_orders.answered_by(text_orders.questions(visit), message):
        text_orders.answer(visit, question, written.content)
        return
    hunts = [(change, seat) for change, seat in seats if prompts.find_offer(change, seat, "target")]
    den = Place(*(hunts or seats)[0], "pack")
    said = phrases.read(message, den.change.table.seats)
    for_the_hunt = [order for order in said.orders if order.verb != "vote"]
    if any(not order.is_tentative for order in for_the_hunt):
        if len(hunts) > 1:
            _ask_which_hunt(visit, [change for change, _ in hunts], written)
        else:
            _hunt(visit, den, said, message, written)
        return
    if for_the_hunt and len(hunts) == 1:  # it may be talk, and goes its way as such
        pack_orders.obey(visit, den.change, den.seat, message, said)
    votes = _votes_in(message, seats)
    if votes or _looks_like_an_order(written.content.text, seats, said.is_hedged):
        why = visit.voice()("held-looks-like-an-order")
        _hold(visit, written, why, [b for vote in votes for b in _vote_buttons(visit, *vote)])
    elif message.reply_to_message or message.external_reply:
        _reply(visit, message, written)
    else:
        _talk(visit, written)


def _ask_which_hunt(visit: Visit, games: list[Change], written: Written) -> None:
    buttons = [
        button(c.table.title, callbacks.pack("open", c.table.id, pack.CHOICE)) for c in games
    ]
    _hold(visit, written, visit.voice()("held-which-hunt"), buttons)


def _hunt(visit: Visit, den: Place, said: Reading, message: Message, written: Written) -> None:
    try:
        counted = pack_orders.obey(visit, den.change, den.seat, message, said)
    except Refused as refused:
        _hold(visit, written, visit.voice().refusal(refused), [])
        return
    if not (written.content.media or said.says_more):
        return
    answered = message.reply_to_message
    subject = room_choice.subject_of(visit, answered) if answered else None
    place = room_choice.place_of(visit, subject) if subject else den
    if counted and place and (subject or not room_choice.is_elsewhere(visit, den)):
        _relay(visit, place, written, is_an_order=True)
    else:
        _hold(visit, written, visit.voice()("held-which-room"), [])


def _looks_like_an_order(text: str, seats: list[tuple[Change, Seat]], is_hedged: bool) -> bool:
    """A question about a vote or a target is talk. One about a card's power may give it away."""
    verbs = {
        fold(verb)
        for change, _ in seats
        for language in LANGUAGES
        for key in ("book.order-verbs", *([] if is_hedged else ["order-verbs"]))
        for verb in Voice(language, change.heading).plain(key).split(",")
    }
    opening = rf"(?:je |j'|i )?(?:{'|'.join(map(re.escape, verbs))})\b"
    is_marked = not is_hedged and re.search(r"#[^#\n]+#", text)
    return bool(is_marked or re.match(opening, fold(text)))


def _votes_in(
    message: Message, seats: list[tuple[Change, Seat]]
) -> list[tuple[Change, Seat, Order]]:
    return [
        (change, seat, order)
        for change, seat in seats
        if (order := phrases.read(message, change.table.seats).vote) and not order.is_tentative
    ]


def _vote_buttons(visit: Visit, change: Change, seat: Seat, order: Order) -> list[Button]:
    """In a room, "je vote Léa" is more often talk than a vote, and a vote is public."""
    board, voice = change.board(), visit.voice(change)
    possible = council.possible_picks(board, seat)
    buttons = [
        button(
            voice.plain("button-vote-in-public", target=council.label_of(voice, pick)),
            callbacks.pack("vote", change.table.id, board.turn, council.code_of(change, pick)),
        )
        for pick in order.picks
        if pick in possible
    ]
    if not buttons and prompts.find_offer(change, seat, "elect"):
        return [button(voice("button-vote-here"), callbacks.pack("open", change.table.id, "elect"))]
    return buttons


def _reply(visit: Visit, message: Message, written: Written) -> None:
    answered = message.reply_to_message
    subject = room_choice.subject_of(visit, answered) if answered else None
    if place := room_choice.place_of(visit, subject):
        _relay(visit, place, written)
    elif subject or room_choice.open_places(visit) or _order_buttons(visit, written):
        _ask_where(visit, written, visit.voice()("held-unknown-reply"))
    else:
        raise Refused("no-room")


def _talk(visit: Visit, written: Written) -> None:
    place = room_choice.usual_place(visit, is_also_mj=bool(mj_messages.mastered(visit)))
    choice = room_choice.chosen(visit)
    if not (place and choice and choice.over_orders) and _order_buttons(visit, written):
        _hold(visit, written, visit.voice()("held-maybe-an-answer"), [])
    elif place:
        _relay(visit, place, written)
    elif room_choice.open_places(visit) or mj_messages.mastered(visit):
        _ask_where(visit, written, visit.voice()("held-which-room"))
    else:
        raise Refused("no-room")


def _ask_where(visit: Visit, written: Written, why: Html) -> None:
    room_choice.choose(visit, None, written.message)
    _hold(visit, written, why, [])


def _relay(visit: Visit, place: Place, written: Written, is_an_order: bool = False) -> bool:
    """The reaction is the room's own sign, and the first line for a room says which that is.

    A message has one reaction, so an order keeps its own, and where it went is said in words.
    """
    visit.about = place.change
    choice = room_choice.choose(
        visit, place, written.message
    )  # even if refused: they will try again
    try:
        talk.say(place.change, place.seat, place.room, written)
    except Refused as refused:
        visit.refuse(refused)
        return False
    is_bare = (
        written.content.html and talk.rooms_open_to(place.change, place.seat)[place.room].masked
    )
    if not visit.is_tap:
        if is_bare or is_an_order or not choice.is_shown:
            visit.whisper(
                join([_sent(visit, place), visit.voice()("sent-bare") if is_bare else ""])
            )
        if visit.is_private and not is_an_order:
            visit.react(_sent(visit, place) if choice.is_shown else None, sign_of(place.room))
    choice.is_shown = True
    return True


def _sent(visit: Visit, place: Place) -> Html:
    voice = visit.voice(for_one=True)
    has_others = len(room_choice.open_places(visit)) > 1 or mj_messages.mastered(visit)
    key = "relayed-and-remembered" if has_others else "relayed"
    return join(
        [visit.which_game(place.change), voice(key, room=place.room, sign=sign_of(place.room))]
    )


def _order_buttons(visit: Visit, written: Written) -> list[Button]:
    buttons = []
    for question in text_orders.questions(visit):
        if question.would_take(written.content):
            voice, game = visit.voice(question.change), question.change.table.id
            label = voice("button-answer-with", title=title_of(voice, question.prompt))
            data = callbacks.pack("relay", written.message, game, AS_AN_ORDER + question.offer.verb)
            buttons.append(button(label, data))
    return buttons


def _hold(visit: Visit, written: Written, why: Html, first: list[Button]) -> None:
    voice, rooms, notes = visit.voice(), _order_buttons(visit, written), []
    has_several_games = len(visit.work.game_ids_of(visit.member.id)) > 1
    for place in room_choice.open_places(visit):
        label = visit.voice(place.change)("button-send-to", room=place.room)
        label = join([label, place.change.table.title if has_several_games else ""], " · ")
        rooms.append(button(label, callbacks.pack("relay", written.message, *place.key)))
    if rooms := [*rooms, *mj_messages.game_buttons(visit, written)]:
        notes = [voice("held-not-sent"), held_messages.keep(visit, written)[1]]
        rooms.append(button(voice("button-discard"), callbacks.pack("discard", written.message)))
    visit.reply(join([why, *notes]), [[each] for each in (*first, *rooms)], quoting=True)


def tap_relay(visit: Visit, message: str, game: str, room: str) -> None:
    change, first = visit.game(game), held_messages.named(visit, message)
    if room.startswith(AS_AN_ORDER):
        _answer(visit, change, room.removeprefix(AS_AN_ORDER), first.written.content)
        visit.person.held.remove(first)
        return
    if (place := room_choice.place_of(visit, room_choice.Subject(change, room))) is None:
        raise Refused("room-closed")
    for each in held_messages.with_its_album(visit, first):
        if not _relay(visit, place, each.written):
            return
        visit.person.held.remove(each)
    choice = room_choice.choose(visit, place, room_choice.last_heard(visit))
    choice.over_orders = bool(_order_buttons(visit, first.written))
    visit.show(Screen(_sent(visit, place)))


def _answer(visit: Visit, change: Change, verb: str, content: Content) -> None:
    asked = (q for q in text_orders.questions(visit) if q.change is change and q.offer.verb == verb)
    if (question := next(asked, None)) is None:
        raise Refused("prompt-closed")
    text_orders.answer(visit, question, content)
    visit.show(Screen(visit.voice()("toast-noted", what=content.text)))


def tap_discard(visit: Visit, message: str) -> None:
    visit.person.drop(held_messages.with_its_album(visit, held_messages.named(visit, message)))
    visit.show(Screen(visit.voice()("held-discarded")))


def tap_mute(visit: Visit, game: str, room: str) -> None:
    change = visit.game(game)
    muted = play.toggle_mute(change, change.seated(visit.member.id), room)
    visit.toast(visit.private_voice("toast-muted", room=room, muted=int(muted)), alert=True)


# A seat's own line to the MJ


def write_to_the_mj(visit: Visit, text: str) -> None:
    """`/mj`, from a player."""
    lines = [place for place in room_choice.open_places(visit) if place.room == MJ_ROOM]
    if not lines:
        raise Refused("no-mj")
    if len(lines) > 1:
        buttons = [
            [button(each.change.table.title, callbacks.pack("ask", each.change.table.id))]
            for each in lines
        ]
        visit.whisper(visit.private_voice("which-mj"), buttons)
    elif (written := _after_the_command(visit, text)).content != Content(text=""):
        _open_line(visit, lines[0])
        _relay(visit, lines[0], written)
    else:
        tap_ask(visit, lines[0].change.table.id)


def _after_the_command(visit: Visit, text: str) -> Written:
    """With its picture, if the command was a caption in private."""
    whole = written_in(visit.message) if visit.message and visit.is_private else None
    if whole and whole.content.media:
        return whole.model_copy(update={"content": Content(text=text, media=whole.content.media)})
    return Written(message=0, content=Content(text=text))


def tap_ask(visit: Visit, game: str) -> None:
    change = visit.game(game)
    if (place := room_choice.place_of(visit, room_choice.Subject(change, MJ_ROOM))) is None:
        raise Refused("no-mj" if change.table.seat_of(visit.member.id) else "not-seated")
    _open_line(visit, place)
    visit.whisper(join([visit.which_game(place.change), visit.private_voice("mj-line-open")]))


def _open_line(visit: Visit, place: Place) -> None:
    room_choice.choose(visit, place, room_choice.last_heard(visit)).over_orders = True
