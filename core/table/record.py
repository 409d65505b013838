"""The one way into a running game's rules. It records each move, so that a case can replay it."""

from core.engine import absence, commands, move_log, step
from core.engine.events import Event, Refused
from core.engine.move_log import Move
from core.table.loaded_game import Change
from core.table.model import Seat

_WORDS = (commands.Say, commands.Speak)
_BLIND_TO_SILENCE = (commands.Give, commands.SetReady, commands.CountSubstitutes, *_WORDS)


def show_life(change: Change, seat: Seat) -> None:
    """Players chat all day, so only the last sign before the rules look is recorded."""
    game = change.game
    absence.show_life(game, game[seat.label])
    seat.unrecorded = max(change.now, seat.unrecorded or 0)


def apply(change: Change, command: commands.Command) -> list[Event]:
    table, state = change.table, change.game.state
    for seat in [] if isinstance(command, _BLIND_TO_SILENCE) else table.seats:
        if seat.unrecorded:
            words = move_log.spell(commands.ShowLife(seat.label))
            change.moves.append(Move(at=seat.unrecorded, phase=state.phase, words=words))
            seat.unrecorded = None
    # Before the step, so that a move that raises an error can be reproduced.
    change.moves.append(Move(at=change.now, phase=state.phase, words=move_log.spell(command)))
    change.is_playing = True
    try:
        table.state, events = step.step(change.book, state, command, change.now)
    except Refused:
        change.moves.pop()
        raise
    if isinstance(command, _WORDS) and all(event.kind == "said" for event in events):
        change.moves.pop()
    elif isinstance(command, commands.Give):
        seat = table.seat_named(command.player)
        if seat.unrecorded == change.now:  # the order itself is that sign
            seat.unrecorded = None
    elif isinstance(command, commands.Resume) and table.fault:
        table.fault.holds = False
    return events
