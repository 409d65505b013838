"""Decisions that belong to most of the living, so that no player can take them alone."""

from core.engine import commands
from core.engine.events import Refused
from core.table import play
from core.table.change import Change
from core.table.letters import MotionUpdate
from core.table.table import Motion, MotionKind, Seat


def propose(change: Change, seat: Seat, kind: MotionKind, seconds: float = 0) -> None:
    table = change.table
    if table.motion is None or (table.motion.kind, table.motion.seconds) != (kind, seconds):
        table.motions += 1
        table.motion = Motion(number=table.motions, kind=kind, seconds=seconds)
    if change.is_alive(seat) and seat.label not in table.motion.backers:
        table.motion.backers.append(seat.label)
    _count(change, table.motion, fresh=True)


def toggle_support(change: Change, seat: Seat, number: int) -> bool:
    motion = change.table.motion
    if motion is None or motion.number != number:
        raise Refused("motion-closed")
    if not change.is_alive(seat):
        raise Refused("dead")
    backs = seat.label not in motion.backers
    motion.backers = [name for name in motion.backers if name != seat.label]
    motion.backers += [seat.label] if backs else []
    _count(change, motion, fresh=False)
    return backs


def _count(change: Change, motion: Motion, fresh: bool) -> None:
    living = change.board().living
    motion.backers = [name for name in motion.backers if name in living]
    needed = len(living) // 2 + 1
    snapshot = motion.model_copy(deep=True)
    change.to_group(
        MotionUpdate(heading=change.heading, motion=snapshot, needed=needed, fresh=fresh)
    )
    if len(motion.backers) >= needed:
        change.table.motion = None
        carried: dict[MotionKind, commands.Command] = {
            "stop": commands.Stop(),
            "resume": commands.Resume(),
            "extend": commands.Extend(motion.seconds),
        }
        play.command(change, carried[motion.kind])
