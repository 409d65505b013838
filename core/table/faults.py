"""A game that raises an error stops where it is, before the error can cost anyone anything."""

from contextlib import suppress

from core.engine import commands, move_log
from core.engine.move_log import Move
from core.table.loaded_game import Change
from core.table.model import Fault
from core.table.outgoing import routing


def hold(change: Change, fault: Fault) -> bool:
    """Without the rules, which may be what is broken."""
    table = change.table
    if table.state is None or not change.is_running or (table.fault and table.fault.holds):
        return False
    table.fault, state = fault, table.state
    if state.schedule.paused_at is None:
        state.schedule.paused_at = change.now
        words = move_log.spell(commands.Pause())
        change.moves.append(Move(at=change.now, phase=state.phase, words=words))
    change.announce("fault", game=table.id)
    with suppress(Exception):
        routing.board(change)
    return True
