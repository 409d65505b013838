"""Decisions that belong to most of the living, so that no player can take them alone."""

from core.engine import commands
from core.engine.events import Refused
from core.table import play
from core.table.change import Change
from core.table.letters import MotionUpdate
from core.table.table import Motion, MotionKind, Seat


def propose(change: Change, seat: Seat | None, kind: MotionKind, seconds: float = 0) -> None:
    table = change.table
    motion = next((m for m in _open(change) if (m.kind, m.seconds) == (kind, seconds)), None)
    if motion is None:
        table.motions += 1
        motion = Motion(number=table.motions, kind=kind, turn=change.board().turn, seconds=seconds)
        _close(change, kind)
        table.open_motions.append(motion)
    if seat and change.is_alive(seat) and seat.label not in motion.backers:
        motion.backers.append(seat.label)
    _count(change, motion, fresh=True)


def toggle_support(change: Change, seat: Seat, number: int) -> bool:
    motion = next((each for each in _open(change) if each.number == number), None)
    if motion is None:
        raise Refused("motion-closed")
    if not change.is_alive(seat):
        raise Refused("dead")
    if change.table.exile and motion.kind == "resume":
        raise Refused("bot-is-out")
    backs = seat.label not in motion.backers
    motion.backers = [name for name in motion.backers if name != seat.label]
    motion.backers += [seat.label] if backs else []
    _count(change, motion, fresh=False)
    return backs


def carry_out(change: Change, kind: MotionKind, seconds: float = 0) -> None:
    orders: dict[MotionKind, commands.Command] = {
        "stop": commands.Stop(),
        "pause": commands.Pause(),
        "resume": commands.Resume(),
        "extend": commands.Extend(seconds),
    }
    play.command(change, orders[kind])
    _close(change, kind, *(["resume"] if kind == "pause" else []))
    if kind == "extend":
        change.table.extended_turn = change.board().turn


def _open(change: Change) -> list[Motion]:
    """A motion lapses with its phase, except one to stop the game."""
    turn = change.board().turn
    return [m for m in change.table.open_motions if m.kind == "stop" or m.turn == turn]


def _close(change: Change, *kinds: str) -> None:
    change.table.open_motions = [m for m in change.table.open_motions if m.kind not in kinds]


def _count(change: Change, motion: Motion, fresh: bool) -> None:
    board = change.board()
    motion.backers = [name for name in motion.backers if name in board.living]
    needed = len(board.living) // 2 + 1
    snapshot = motion.model_copy(deep=True)
    change.to_group(
        MotionUpdate(heading=change.heading, motion=snapshot, needed=needed, fresh=fresh)
    )
    if len(motion.backers) >= needed:
        carry_out(change, motion.kind, motion.seconds)
        if motion.kind == "resume":
            change.table.overruled_turn = board.turn
