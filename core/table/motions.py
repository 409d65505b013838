"""Decisions that belong to most of the living, so that no player can take them alone."""

from core.engine import commands
from core.engine.events import Refused
from core.engine.time import extensions
from core.table import forecast, play
from core.table.loaded_game import LoadedGame
from core.table.model import Deadline, Motion, MotionKind, Seat
from core.table.outgoing.types import MotionUpdate


def propose(loaded: LoadedGame, seat: Seat | None, kind: MotionKind, seconds: float = 0) -> None:
    table = loaded.table
    deadline = deadline_after(loaded, kind, seconds)
    same = (m for m in _open(loaded) if (m.kind, m.seconds) == (kind, seconds))
    motion = next(same, None)
    if motion is None:
        table.motions += 1
        motion = Motion(number=table.motions, kind=kind, turn=loaded.board().turn, seconds=seconds)
        motion.deadline = deadline
        _close(loaded, kind)
        table.open_motions.append(motion)
    if seat and loaded.is_alive(seat) and seat.label not in motion.backers:
        motion.backers.append(seat.label)
    _count(loaded, motion, fresh=True)


def toggle_support(loaded: LoadedGame, seat: Seat, number: int) -> bool:
    motion = next((each for each in _open(loaded) if each.number == number), None)
    if motion is None:
        raise Refused("motion-closed")
    if not loaded.is_alive(seat):
        raise Refused("dead")
    if loaded.table.exile and motion.kind == "resume":
        raise Refused("bot-is-out")
    backs = seat.label not in motion.backers
    motion.backers = [name for name in motion.backers if name != seat.label]
    motion.backers += [seat.label] if backs else []
    _count(loaded, motion, fresh=False)
    return backs


def time_gained(loaded: LoadedGame, seconds: float) -> float:
    return extensions.time_gained(loaded.game, seconds)


def carry_out(
    loaded: LoadedGame, kind: MotionKind, seconds: float = 0, is_chosen: bool = True
) -> None:
    if kind == "extend" and loaded.board().paused:
        seconds = time_gained(loaded, seconds)  # or the pause would eat into what was promised
    orders: dict[MotionKind, commands.Command] = {
        "stop": commands.Stop(),
        "pause": commands.Pause(is_holiday=is_chosen),
        "resume": commands.Resume(),
        "extend": commands.Extend(seconds),
    }
    play.command(loaded, orders[kind])
    _close(loaded, kind, *(["resume"] if kind == "pause" else []))
    if kind == "extend":
        loaded.table.extended_turn = loaded.board().turn


def _open(loaded: LoadedGame) -> list[Motion]:
    """A motion lapses with its phase, except one to stop the game, or with what it promised."""
    return [
        m
        for m in loaded.table.open_motions
        if m.kind == "stop" or m.turn == loaded.board().turn
        if not m.deadline or m.deadline == deadline_after(loaded, m.kind, m.seconds)
    ]


def extended_deadline(loaded: LoadedGame, seconds: float) -> Deadline:
    deadline = forecast.of(loaded, lambda trial: carry_out(trial, "extend", seconds)).deadline
    assert deadline is not None
    return deadline


def deadline_after(loaded: LoadedGame, kind: MotionKind, seconds: float = 0) -> Deadline | None:
    """That of a resumption depends on when it is agreed to, so it is given as the time left."""
    if kind == "extend":
        return extended_deadline(loaded, seconds)
    schedule = loaded.game.state.schedule
    if kind == "resume" and schedule.paused_at is not None:
        return Deadline(left=round(loaded.board().until - schedule.slack - schedule.paused_at))
    return None


def _close(loaded: LoadedGame, *kinds: str) -> None:
    loaded.table.open_motions = [m for m in loaded.table.open_motions if m.kind not in kinds]


def _count(loaded: LoadedGame, motion: Motion, fresh: bool) -> None:
    board = loaded.board()
    motion.backers = [name for name in motion.backers if name in board.living]
    needed = len(board.living) // 2 + 1
    snapshot = motion.model_copy(deep=True)
    loaded.to_group(
        MotionUpdate(heading=loaded.heading, motion=snapshot, needed=needed, fresh=fresh)
    )
    if len(motion.backers) >= needed:
        carry_out(loaded, motion.kind, motion.seconds)
        if motion.kind == "resume":
            loaded.table.overruled_turn = board.turn
