"""A game that raises an error stops where it is, before the error can cost anyone anything."""

from contextlib import suppress

from core.engine import commands, notation
from core.engine.notation import Move
from core.table import post
from core.table.change import Change
from core.table.table import Fault


def hold(change: Change, fault: Fault) -> bool:
    """Without the rules, which may be what is broken."""
    table = change.table
    if table.state is None or not change.is_running or (table.fault and table.fault.holds):
        return False
    table.fault, state = fault, table.state
    if state.schedule.paused_at is None:
        state.schedule.paused_at = change.now
        words = notation.spell(commands.Pause())
        change.moves.append(Move(at=change.now, phase=state.phase, words=words))
    change.announce("fault", game=table.id)
    with suppress(Exception):
        post.board(change)
    return True
