"""The public vote: taps on the board, typed votes and Ready."""

from core.engine import commands
from core.engine.events import Refused
from core.engine.state import BLANK
from core.engine.views import Board
from core.table import panels, play
from core.table.change import Change
from core.table.table import Seat
from tgbot import callbacks
from tgbot.handlers import phrases, status
from tgbot.handlers.visit import Visit
from tgbot.render import board as boards
from tgbot.render.screen import grid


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


def tap_vote(visit: Visit, game: str, turn: str, code: str) -> None:
    change = visit.game(game)
    seat = change.seated(visit.member.id)
    board = _board_of_turn(change, turn)
    verb = _open_verb(change, seat, board)
    picks = callbacks.decode_picks(code, change.heading.roster, [BLANK])
    prompt = panels.open_prompt(change, seat, verb)
    is_forbidden = prompt and any(pick in prompt.offers[0].forbidden for pick in picks)
    if is_forbidden and seat.armed != f"{turn}{code}":
        seat.armed = f"{turn}{code}"
        visit.toast(visit.private_voice("toast-forbidden-vote", who=picks[0]), alert=True)
        return
    play.give(change, seat, verb, picks)
    visit.toast(visit.private_voice("toast-voted", target=picks[0], day=board.phase.number))


def tap_ready(visit: Visit, game: str, turn: str) -> None:
    change = visit.game(game)
    seat = change.seated(visit.member.id)
    _board_of_turn(change, turn)
    ready = not change.view(seat).ready
    play.command(change, commands.SetReady(seat.label, ready))
    visit.toast(visit.private_voice("toast-ready", ready=int(ready)))


def typed_vote(visit: Visit, change: Change, name: str) -> None:
    visit.about = change
    if visit.is_anonymous:
        raise Refused("anonymous")
    seat = change.seated(visit.member.id)
    board = change.board()
    verb = _open_verb(change, seat, board)
    voice = visit.voice()
    if (target := phrases.identify(name, change.table.seats)) is None:
        names = phrases.nearest(name, [option for option in board.options if option != BLANK])
        buttons = [boards.vote_button(voice, change.heading, board, each) for each in names]
        visit.reply(voice("unknown-name"), grid(buttons))
        return
    play.give(change, seat, verb, [target], in_thread=not visit.is_private)
    visit.react(voice("toast-voted", target=target, day=board.phase.number))


def vote(visit: Visit, name: str) -> None:
    if not visit.is_private:
        if name:
            typed_vote(visit, visit.game_here(), _without_link(name))
        else:
            status.status(visit, "")
        return
    seats = visit.my_seats()
    if name and len(seats) == 1 and seats[0][0].board().verb:
        typed_vote(visit, seats[0][0], _without_link(name))
        return
    ballots = [
        (change, seat, choice)
        for change, seat in seats
        for choice in panels.open_prompts(change, seat)
        if choice in ("vote", "elect")
    ]
    if not ballots:
        raise Refused("no-public-vote" if seats else "no-seat")
    for change, seat, choice in ballots:
        panels.reopen(change, seat, choice)


def _without_link(name: str) -> str:
    phrase = phrases.last(phrases.read(f"je vote {name}"), "vote")
    return phrase.name if phrase else name
