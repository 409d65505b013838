"""A game that raises an error stops where it is, before the error can cost anyone anything."""

from contextlib import suppress

from core.engine import commands, move_log
from core.engine.move_log import Move
from core.table.loaded_game import LoadedGame
from core.table.model import Fault
from core.table.outgoing import routing


def hold(loaded: LoadedGame, fault: Fault) -> bool:
    """Without the rules, which may be what is broken."""
    table = loaded.table
    if table.state is None or not loaded.is_running or (table.fault and table.fault.holds):
        return False
    table.fault, state = fault, table.state
    if state.schedule.paused_at is None:
        state.schedule.paused_at = loaded.now
        words = move_log.spell(commands.Pause())
        loaded.moves.append(Move(at=loaded.now, phase=state.phase, words=words))
    loaded.announce("fault", game=table.id)
    with suppress(Exception):
        routing.board(loaded)
    return True
