"""The public vote: taps on the board, typed votes, the questions about them, and Ready."""

from contextlib import nullcontext, suppress

from telegram import Message

from core.engine import commands
from core.engine.events import Refused
from core.engine.state import BLANK, NONE
from core.engine.views.board import Board
from core.table import ballots, play, questions, shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.model import Asked, Seat
from locales.catalog import Html
from tgbot import callbacks
from tgbot.handlers import status
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import orders, phrases
from tgbot.handlers.parsing.orders import TypedOrder
from tgbot.render.board import WITHDRAW
from tgbot.render.questions import Questions
from tgbot.render.screen import note

WITHDRAWAL = TypedOrder("vote", (NONE,), is_sure=True)


def _open_verb(loaded: LoadedGame, seat: Seat, board: Board) -> str:
    if not loaded.is_alive(seat):
        raise Refused("dead")
    if board.verb is None:
        raise Refused("no-public-vote")
    return board.verb


def _pick_of(loaded: LoadedGame, code: str) -> str:
    if code == WITHDRAW:
        return NONE
    if len(code) != 1:
        raise Refused("unknown-button")
    return callbacks.decode_picks(code, loaded.heading.roster, [BLANK])[0]


def _cast(loaded: LoadedGame, seat: Seat, pick: str, in_thread: bool) -> bool:
    """Whether the voter has yet to be told that it is worth nothing."""
    board = loaded.board()
    verb = _open_verb(loaded, seat, board)
    if pick == NONE and seat.label not in board.ballots:
        raise Refused("no-vote-to-withdraw")
    events = play.give(loaded, seat, verb, [pick], in_thread=in_thread)
    is_told = any(event.kind == "forfeit" for event in events)
    return pick != NONE and ballots.is_void(loaded, seat) and not is_told


# Taps


def tap_vote(context: Context, game: str, turn: str, code: str) -> None:
    _tap(context, *context.seat_in(game, turn), code)


def _tap(
    context: Context, loaded: LoadedGame, seat: Seat, code: str, asked: Asked | None = None
) -> None:
    board = loaded.board()
    verb, pick = _open_verb(loaded, seat, board), _pick_of(loaded, code)
    warning = asked if asked and asked.warns_of == pick else None
    is_second_step = warning or seat.armed == f"{board.turn}{code}"
    if not is_second_step and ballots.would_be_voided(loaded, seat, verb, pick):
        seat.armed = f"{board.turn}{code}"
        context.toast("toast-forbidden-vote", who=pick, alert=True)
        return
    if warning:
        loaded.message = warning.message
    _cast(loaded, seat, pick, in_thread=bool(warning and warning.looks_cast))
    if pick != NONE and ballots.is_void(loaded, seat):
        context.toast("vote-is-void", alert=True)
    else:
        context.toast("toast-voted", target=pick, verb=verb)


def tap_answer(context: Context, game: str, message: str, code: str) -> None:
    """A button of a question. With no code, it dismisses it."""
    loaded = context.game(game)
    about = (callbacks.number(message), not context.is_private)
    seats, seat = loaded.table.seats, loaded.table.seat_of(context.member.id)
    asked = [s for s in seats if s.asked and about == (s.asked.message, s.asked.is_in_group)]
    if seat is None or seat not in asked:
        is_anothers = asked and not context.is_private
        raise Refused("not-your-question" if is_anothers else "question-closed")
    if code:
        _tap(context, loaded, seat, code, seat.asked)
    else:
        questions.clear(loaded, seat)
        context.toast("toast-nothing-changed")


def tap_ready(context: Context, game: str, turn: str) -> None:
    loaded, seat = context.seat_in(game, turn)
    ready = not loaded.view(seat).ready
    play.command(loaded, commands.SetReady(seat.label, ready))
    context.toast("toast-ready", ready=int(ready))


# Words


def group_message(context: Context, message: Message) -> None:
    loaded = context.work.latest_in(context.chat.id)
    if loaded is None or not loaded.is_running:
        return
    context.about = loaded
    table = loaded.table
    seat = None if context.is_anonymous else table.seat_of(context.member.id)
    if seat and context.thread == table.thread:
        play.speak(loaded, seat, phrases.own_words(message))
    said = phrases.read(message, table)
    if said.vote:
        context.work.savepoint()  # a code word counts, even if the vote beside it is refused
        # What may be mere talk gets a question where it could count, and never a refusal.
        with suppress(Refused) if said.vote.is_tentative or not said.vote.picks else nullcontext():
            _typed_vote(context, loaded, message, said.vote)
    elif seat and any(not order.is_tentative for order in said.orders):
        # The same words for a hunter and for a bluffer.
        context.send_private(context.private_texts("hunt-is-private"))


def edited_vote(
    context: Context, loaded: LoadedGame, seat: Seat, message: Message, order: TypedOrder
) -> None:
    board = loaded.board()
    if order.picks != (board.ballots.get(seat.label, NONE),):
        with suppress(Refused):
            _ask(context, loaded, seat, message, order, context.texts()("ask-edited-vote"))


def _typed_vote(context: Context, loaded: LoadedGame, message: Message, order: TypedOrder) -> None:
    context.about = loaded
    if context.is_anonymous:
        raise Refused("anonymous")
    seat, board, texts = loaded.seated(context.member.id), loaded.board(), context.texts()
    verb = _open_verb(loaded, seat, board)
    if not order.is_sure:
        _ask(context, loaded, seat, message, order, texts("ask-vote"))
        return
    pick = order.picks[0]
    if is_untrue := ballots.would_be_voided(loaded, seat, verb, pick):
        asked = Asked(verb=verb, turn=board.turn, message=message.id, warns_of=pick)
        asked.looks_cast = not context.is_private
        ask = Questions(context.private_texts, loaded, message.id)
        warning = context.headed(loaded, ask.forbidden_vote(pick, asked.looks_cast))
        questions.ask(loaded, seat, asked, note(warning))
    elif is_untrue := _cast(loaded, seat, pick, in_thread=not context.is_private):
        context.send_private(context.headed(loaded, context.private_texts("vote-is-void")))
    # The group sees the same sign in every case: its absence would show whom a player may not name.
    if not (is_untrue and context.is_private):
        context.react(texts("toast-voted", target=pick, verb=verb))


def _ask(
    context: Context, loaded: LoadedGame, seat: Seat, message: Message, order: TypedOrder, why: Html
) -> None:
    """Its buttons come from the board alone, so they are the same whatever the author's card."""
    board = loaded.board()
    verb = _open_verb(loaded, seat, board)
    if seat.label in board.barred:
        raise play.why_closed(loaded, seat, verb)
    possible = ballots.possible_picks(board, seat)
    picks = [pick for pick in possible if pick in order.picks]
    if order.is_tentative and order.picks and picks in ([], [board.ballots.get(seat.label)]):
        return  # such as talk about the vote that they have already cast
    screen = Questions(context.texts(), loaded, message.id).which_vote(why, picks or possible)
    asked = Asked(
        verb=verb, turn=board.turn, message=message.id, is_in_group=not context.is_private
    )
    questions.ask(loaded, seat, asked, context.note(screen, quoting=True))


# Commands


def order_in_command(message: Message, loaded: LoadedGame, words: str) -> TypedOrder | None:
    return orders.read_vote_command(words, phrases.setting_of(message, loaded.table))


def vote(context: Context, words: str) -> None:
    loaded, message = _voting_in(context), context.message
    if loaded and message and (order := order_in_command(message, loaded, words)):
        _typed_vote(context, loaded, message, order)
    elif context.is_private:
        _open_ballots(context)
    else:
        status.status(context, "")


def unvote(context: Context, _: str) -> None:
    if (loaded := _voting_in(context)) and context.message:
        _typed_vote(context, loaded, context.message, WITHDRAWAL)
    else:
        _open_ballots(context)


def _voting_in(context: Context) -> LoadedGame | None:
    if not context.is_private:
        return context.game_here()
    seats = context.my_seats()
    return seats[0][0] if len(seats) == 1 and seats[0][0].board().verb else None


def _open_ballots(context: Context) -> None:
    seats = context.my_seats()
    open_ballots = [
        (loaded, seat, choice)
        for loaded, seat in seats
        for choice in shown_prompts.open_prompts(loaded, seat)
        if choice in ("vote", "elect")
    ]
    if not open_ballots:
        raise Refused("no-public-vote" if seats else "no-seat")
    for loaded, seat, choice in open_ballots:
        shown_prompts.reopen(loaded, seat, choice)
