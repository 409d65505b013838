"""The public vote: taps on the board, typed votes, the questions about them, and Ready."""

from contextlib import suppress

from telegram import Message

from core.engine import commands
from core.engine.events import Refused
from core.engine.state import BLANK, NONE
from core.engine.views.board import Board
from core.table import ballots, play, questions, shown_prompts
from core.table.loaded_game import Change
from core.table.model import Asked, Seat
from core.table.outgoing.types import Button, Note
from locales.catalog import Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.handlers import status
from tgbot.handlers.context import Visit
from tgbot.handlers.parsing import orders, phrases
from tgbot.handlers.parsing.orders import Order
from tgbot.render.board import WITHDRAW
from tgbot.render.screen import button, grid

WITHDRAWAL = Order("vote", (NONE,), is_sure=True)


def _board_of_turn(change: Change, turn: str) -> Board:
    board = change.board()
    if callbacks.number(turn) != board.turn:
        raise Refused("old-button")
    return board


def _open_verb(change: Change, seat: Seat, board: Board) -> str:
    if not change.is_alive(seat):
        raise Refused("dead")
    if board.verb is None:
        raise Refused("no-public-vote")
    return board.verb


def code_of(change: Change, pick: str) -> str:
    roster = change.heading.roster
    return WITHDRAW if pick == NONE else callbacks.encode_picks([pick], roster, [BLANK])


def _pick_of(change: Change, code: str) -> str:
    if code == WITHDRAW:
        return NONE
    if len(code) != 1:
        raise Refused("unknown-button")
    return callbacks.decode_picks(code, change.heading.roster, [BLANK])[0]


def possible_picks(board: Board, seat: Seat) -> list[str]:
    return [*board.options, *([NONE] if board.verb and seat.label in board.ballots else [])]


def label_of(voice: Voice, pick: str) -> str:
    words = {BLANK: "button-blank", NONE: "button-withdraw-vote"}
    return voice.plain(words[pick]) if pick in words else pick


def _cast(change: Change, seat: Seat, pick: str, in_thread: bool) -> bool:
    """Whether the voter has yet to be told that it is worth nothing."""
    board = change.board()
    verb = _open_verb(change, seat, board)
    if pick == NONE and seat.label not in board.ballots:
        raise Refused("no-vote-to-withdraw")
    events = play.give(change, seat, verb, [pick], in_thread=in_thread)
    is_told = any(event.kind == "forfeit" for event in events)
    return pick != NONE and ballots.is_void(change, seat) and not is_told


def _recorded(voice: Voice, change: Change, pick: str) -> Html:
    return voice("toast-voted", target=pick, day=change.board().phase.number)


# Taps


def tap_vote(visit: Visit, game: str, turn: str, code: str) -> None:
    change = visit.game(game)
    seat = change.seated(visit.member.id)
    _board_of_turn(change, turn)
    _tap(visit, change, seat, code)


def _tap(visit: Visit, change: Change, seat: Seat, code: str, asked: Asked | None = None) -> None:
    board, voice = change.board(), visit.private_voice
    verb, pick = _open_verb(change, seat, board), _pick_of(change, code)
    warning = asked if asked and asked.warns_of == pick else None
    is_second_step = warning or seat.armed == f"{board.turn}{code}"
    if not is_second_step and ballots.would_be_voided(change, seat, verb, pick):
        seat.armed = f"{board.turn}{code}"
        visit.toast(voice("toast-forbidden-vote", who=pick), alert=True)
        return
    if warning:
        change.message = warning.message
    _cast(change, seat, pick, in_thread=bool(warning and warning.looks_cast))
    if pick != NONE and ballots.is_void(change, seat):
        visit.toast(voice("vote-is-void"), alert=True)
    else:
        visit.toast(_recorded(voice, change, pick))


def tap_answer(visit: Visit, game: str, message: str, code: str) -> None:
    """A button of a question. With no code, it dismisses it."""
    change = visit.game(game)
    about = (callbacks.number(message), not visit.is_private)
    asked = [
        s for s in change.table.seats if s.asked and about == (s.asked.message, s.asked.is_in_group)
    ]
    seat = next((each for each in asked if each.member.id == visit.member.id), None)
    if seat is None:
        raise Refused("not-your-question" if asked and not visit.is_private else "question-closed")
    if code:
        _tap(visit, change, seat, code, seat.asked)
    else:
        questions.clear(change, seat)
        visit.toast(visit.private_voice("toast-nothing-changed"))


def tap_ready(visit: Visit, game: str, turn: str) -> None:
    change = visit.game(game)
    seat = change.seated(visit.member.id)
    _board_of_turn(change, turn)
    ready = not change.view(seat).ready
    play.command(change, commands.SetReady(seat.label, ready))
    visit.toast(visit.private_voice("toast-ready", ready=int(ready)))


# Words


def answer_button(change: Change, message: Message, label: str, code: str = "") -> Button:
    return button(label, callbacks.pack("answer", change.table.id, message.id, code))


def spoken_vote(visit: Visit, change: Change, message: Message, order: Order) -> None:
    """What may be mere talk gets a question where it could count, and never a refusal."""
    if order.is_tentative or not order.picks:
        with suppress(Refused):
            _typed_vote(visit, change, message, order)
    else:
        _typed_vote(visit, change, message, order)


def edited_vote(visit: Visit, change: Change, seat: Seat, message: Message, order: Order) -> None:
    board = change.board()
    if order.picks != (board.ballots.get(seat.label, NONE),):
        with suppress(Refused):
            _ask(visit, change, seat, message, order, visit.voice()("ask-edited-vote"))


def _typed_vote(visit: Visit, change: Change, message: Message, order: Order) -> None:
    visit.about = change
    if visit.is_anonymous:
        raise Refused("anonymous")
    seat, voice = change.seated(visit.member.id), visit.voice()
    verb = _open_verb(change, seat, change.board())
    if not order.is_sure:
        _ask(visit, change, seat, message, order, voice("ask-vote"))
        return
    pick = order.picks[0]
    if is_untrue := ballots.would_be_voided(change, seat, verb, pick):
        _warn(visit, change, seat, message, verb, pick)
    elif is_untrue := _cast(change, seat, pick, in_thread=not visit.is_private):
        visit.whisper(join([visit.which_game(change), visit.private_voice("vote-is-void")]))
    # The group sees the same sign in every case: its absence would show whom a player may not name.
    if not (is_untrue and visit.is_private):
        visit.react(_recorded(voice, change, pick))


def _ask(
    visit: Visit, change: Change, seat: Seat, message: Message, order: Order, why: Html
) -> None:
    """Its buttons come from the board alone, so they are the same whatever the author's card."""
    board, voice = change.board(), visit.voice()
    verb = _open_verb(change, seat, board)
    if seat.label in board.barred:
        raise play.why_closed(change, seat, verb)
    possible = possible_picks(board, seat)
    picks = [pick for pick in possible if pick in order.picks]
    if order.is_tentative and order.picks and picks in ([], [board.ballots.get(seat.label)]):
        return  # such as talk about the vote that they have already cast
    buttons = [
        answer_button(change, message, label_of(voice, pick), code_of(change, pick))
        for pick in picks or possible
    ]
    dismiss = answer_button(change, message, voice.plain("button-change-nothing"))
    asked = Asked(verb=verb, turn=board.turn, message=message.id, is_in_group=not visit.is_private)
    questions.ask(change, seat, asked, visit.note(why, [*grid(buttons), [dismiss]], quoting=True))


def _warn(visit: Visit, change: Change, seat: Seat, message: Message, verb: str, pick: str) -> None:
    voice = visit.private_voice
    asked = Asked(verb=verb, turn=change.board().turn, message=message.id, warns_of=pick)
    asked.looks_cast = not visit.is_private
    text = [
        visit.which_game(change),
        voice("ask-forbidden-vote", who=pick),
        voice("forbidden-vote-looks-cast") if asked.looks_cast else "",
    ]
    anyway = voice.plain("button-vote-anyway", who=pick)
    keyboard = [
        [answer_button(change, message, anyway, code_of(change, pick))],
        [answer_button(change, message, voice.plain("button-change-nothing"))],
    ]
    questions.ask(change, seat, asked, Note(html=join(text), keyboard=keyboard))


# Commands


def order_in_command(message: Message, change: Change, words: str) -> Order | None:
    return orders.read_vote_command(words, phrases.setting_of(message, change.table.seats))


def vote(visit: Visit, words: str) -> None:
    change, message = _game_meant(visit), visit.message
    if change and message and (order := order_in_command(message, change, words)):
        _typed_vote(visit, change, message, order)
    elif visit.is_private:
        _open_ballots(visit)
    else:
        status.status(visit, "")


def unvote(visit: Visit, _: str) -> None:
    if (change := _game_meant(visit)) and visit.message:
        _typed_vote(visit, change, visit.message, WITHDRAWAL)
    else:
        _open_ballots(visit)


def _game_meant(visit: Visit) -> Change | None:
    if not visit.is_private:
        return visit.game_here()
    seats = visit.my_seats()
    return seats[0][0] if len(seats) == 1 and seats[0][0].board().verb else None


def _open_ballots(visit: Visit) -> None:
    seats = visit.my_seats()
    open_ballots = [
        (change, seat, choice)
        for change, seat in seats
        for choice in shown_prompts.open_prompts(change, seat)
        if choice in ("vote", "elect")
    ]
    if not open_ballots:
        raise Refused("no-public-vote" if seats else "no-seat")
    for change, seat, choice in open_ballots:
        shown_prompts.reopen(change, seat, choice)
