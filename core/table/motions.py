"""Decisions that belong to most of the living, so that no player can take them alone."""

from core.engine import commands
from core.engine.events import Refused
from core.engine.time import extensions
from core.table import forecast, play
from core.table.loaded_game import Change
from core.table.model import Deadline, Motion, MotionKind, Seat
from core.table.outgoing.types import MotionUpdate


def propose(change: Change, seat: Seat | None, kind: MotionKind, seconds: float = 0) -> None:
    table = change.table
    deadline = deadline_after(change, kind, seconds)
    same = (m for m in _open(change) if (m.kind, m.seconds) == (kind, seconds))
    motion = next(same, None)
    if motion is None:
        table.motions += 1
        motion = Motion(number=table.motions, kind=kind, turn=change.board().turn, seconds=seconds)
        motion.deadline = deadline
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


def time_gained(change: Change, seconds: float) -> float:
    return extensions.time_gained(change.game, seconds)


def carry_out(change: Change, kind: MotionKind, seconds: float = 0) -> None:
    if kind == "extend" and change.board().paused:
        seconds = time_gained(change, seconds)  # or the pause would eat into what was promised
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
    """A motion lapses with its phase, except one to stop the game, or with what it promised."""
    turn = change.board().turn
    current = [m for m in change.table.open_motions if m.kind == "stop" or m.turn == turn]
    return [
        m
        for m in current
        if not m.deadline or m.deadline == deadline_after(change, m.kind, m.seconds)
    ]


def deadline_after(change: Change, kind: MotionKind, seconds: float = 0) -> Deadline | None:
    """That of a resumption depends on when it is agreed to, so it is given as the time left."""
    if kind == "extend":
        return forecast.of(change, lambda trial: carry_out(trial, kind, seconds)).deadline
    schedule = change.game.state.schedule
    if kind == "resume" and schedule.paused_at is not None:
        return Deadline(left=round(change.board().until - schedule.slack - schedule.paused_at))
    return None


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
