"""The one way into a running game's rules. It records each move, so that a case can replay it."""

from core.engine import absence, commands, move_log, step
from core.engine.events import Event, Refused
from core.engine.move_log import Move
from core.table.loaded_game import LoadedGame
from core.table.model import Seat

_WORDS = (commands.Say, commands.Speak)
_IGNORES_SILENCE = (commands.Give, commands.SetReady, commands.CountSubstitutes, *_WORDS)


def show_life(loaded: LoadedGame, seat: Seat) -> None:
    """Players chat all day, so only the last sign before the rules look is recorded."""
    game = loaded.game
    absence.show_life(game, game[seat.label])
    seat.unrecorded = max(loaded.now, seat.unrecorded or 0)


def apply(loaded: LoadedGame, command: commands.Command) -> list[Event]:
    table, state = loaded.table, loaded.game.state
    for seat in [] if isinstance(command, _IGNORES_SILENCE) else table.seats:
        if seat.unrecorded:
            words = move_log.spell(commands.ShowLife(seat.label))
            loaded.moves.append(Move(at=seat.unrecorded, phase=state.phase, words=words))
            seat.unrecorded = None
    # Before the step, so that a move that raises an error can be reproduced.
    loaded.moves.append(Move(at=loaded.now, phase=state.phase, words=move_log.spell(command)))
    loaded.is_playing = True
    try:
        table.state, events = step.step(loaded.book, state, command, loaded.now)
    except Refused:
        loaded.moves.pop()
        raise
    if isinstance(command, _WORDS) and all(event.kind == "said" for event in events):
        loaded.moves.pop()
    elif isinstance(command, commands.Give):
        seat = table.seat_named(command.player)
        if seat.unrecorded == loaded.now:  # the order itself is that sign
            seat.unrecorded = None
    elif isinstance(command, commands.Resume) and table.fault:
        table.fault.holds = False
    return events
