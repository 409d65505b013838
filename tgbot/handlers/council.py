"""The public vote: taps on the board, typed votes, Ready, `/etat` and `/votes`."""

from core.engine import commands
from core.engine.events import Refused
from core.engine.state import BLANK
from core.engine.views import Board
from core.store.work import journal
from core.table import panels, play
from core.table.change import Change
from core.table.table import Seat
from locales import narration
from locales.texts import join
from tgbot import callbacks
from tgbot.handlers import phrases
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
            status(visit, "")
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


def _games(visit: Visit) -> list[Change]:
    if not visit.is_private:
        return [visit.game_here()]
    if not (seats := visit.my_seats()):
        raise Refused("no-seat")
    return [change for change, _ in seats]


def status(visit: Visit, _: str) -> None:
    for change in _games(visit):
        voice = visit.voice(change)
        screen = boards.draw(
            voice, change.heading, change.board(), change.table.rights.reads, visit.bot
        )
        title = voice("which-game", title=change.table.title) if visit.is_private else ""
        visit.reply(join([title, screen.html]), screen.keyboard)


def votes(visit: Visit, day: str) -> None:
    last_here = None if visit.is_private else visit.work.latest_in(visit.chat.id)
    for change in [last_here] if last_here else _games(visit):
        visit.about = change
        phase = change.board().phase
        today = phase.number - (phase.kind == "night")
        digits = "".join(letter for letter in day if letter in "0123456789")[:4]
        if day and not (digits and int(digits) <= today):
            raise Refused("no-such-day", most=today)
        number = int(digits) if digits else today
        cast = [
            event
            for event in journal(visit.work.redis, change.table.id)
            if event.to == "public"
            and event.kind in ("voted", "testament")
            and event.phase.number == number
        ]
        voice = visit.voice()
        shown = narration.history(voice, cast) if cast else voice("votes-none", day=number)
        caveat = voice("board-hidden-votes") if number and change.board().hides_votes else ""
        visit.reply(join([shown, caveat], "\n\n"))
