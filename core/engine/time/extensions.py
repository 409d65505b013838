"""What moves a deadline: Ready, a pause, an extension (C4, C6)."""

from core.engine.events import Refused
from core.engine.game import Game
from core.engine.leader import SUCCESSOR
from core.engine.state import Player, Step
from core.engine.time import review
from core.engine.time.calendar import DAY, HOUR

LONGEST_PAUSE = LONGEST_EXTENSION = 7 * DAY
LONGEST_HOLIDAY = 31 * DAY  # a pause that people have chosen
_NAMING_A_DATE = ("new-deadline", "heir-awaited", "verdict-awaited")


def offers_ready(game: Game) -> bool:
    state, calendar = game.state, game.calendar
    if state.outcome or state.schedule.paused_at is not None or review.is_under_way(game):
        return False
    if not calendar.grid:
        return state.step in (Step.ELECTION, Step.COUNCIL, Step.HUNT, Step.LATE)
    return state.step in (Step.ELECTION, Step.COUNCIL)


def set_ready(game: Game, player: Player, ready: bool) -> None:
    step, schedule = game.state.step, game.state.schedule
    if not player.alive:
        raise Refused("dead")
    if not offers_ready(game):
        raise Refused("no-ready")
    if game.now >= schedule.ends[step]:
        raise Refused("too-late")
    if all(other.ready for other in game.living):
        raise Refused("all-ready")
    player.ready = ready
    if all(other.ready for other in game.living):
        calendar = game.calendar
        end = calendar.regular(step, game.now) if calendar.grid else game.now
        _end_at(game, min(end, schedule.ends[step]))
        schedule.slack = 0
        why = "grid" if calendar.grid else "hunt" if step is Step.HUNT else "now"
        game.announce("all-ready", until=_public_end(game)).detail["why"] = why


def cut_short(game: Game) -> None:
    if game.state.schedule.paused_at is not None:
        raise Refused("paused")
    _end_at(game, min(game.now, game.state.schedule.ends[game.state.step]))
    game.state.schedule.slack = 0
    game.announce("cut-short", until=_public_end(game)).detail["step"] = game.state.step


def pause(game: Game, is_holiday: bool = False) -> None:
    schedule = game.state.schedule
    if schedule.paused_at is not None:
        raise Refused("paused")
    schedule.paused_at, schedule.on_holiday = game.now, is_holiday
    game.announce("paused").detail["until"] = end_of_pause(game)


def end_of_pause(game: Game) -> float:
    """When the game resumes by itself."""
    schedule = game.state.schedule
    assert schedule.paused_at is not None
    return schedule.paused_at + (LONGEST_HOLIDAY if schedule.on_holiday else LONGEST_PAUSE)


def resume(game: Game, rounds_up: bool = True) -> None:
    schedule = game.state.schedule
    if schedule.paused_at is None:
        raise Refused("not-paused")
    lost, schedule.paused_at, schedule.on_holiday = game.now - schedule.paused_at, None, False
    end = schedule.ends[game.state.step]
    needed = end - schedule.slack + lost
    give_back(game, lost)
    if not rounds_up and _ends_at_an_hour(game) and (needed <= end or schedule.slack > lost):
        # The regular hour would give more than the pause took.
        awake = game.calendar.after_quiet_hours(needed) if lost >= HOUR else needed
        end = end if needed <= end else min(awake, schedule.ends[game.state.step])
        schedule.slack = end - needed
        _end_at(game, end)
    announce_deadline(game, "resumed")
    for call in game.state.calls:
        if call.until and SUCCESSOR.name in call.powers:
            game.announce("heir-awaited", who=call.player, until=call.until)


def note_time_left(game: Game) -> None:
    """A date named during a pause will move, so the time left is named in its place."""
    schedule = game.state.schedule
    for event in game.events if schedule.paused_at is not None else []:
        until = event.fact.get("until")
        if event.kind in _NAMING_A_DATE and isinstance(until, float | int):
            spare = schedule.slack if event.kind == "new-deadline" else 0
            event.detail["left"] = round(until - spare - (schedule.paused_at or 0))


def extend(game: Game, seconds: float) -> None:
    game.state.schedule.slack = 0
    for player in game.state.players:
        player.ready = False
    _postpone(game, seconds)
    announce_deadline(game, "extended")


def time_gained(game: Game, seconds: float) -> float:
    """By an extension of this length."""
    end = game.state.schedule.ends[game.state.step]
    return (
        game.calendar.regular(game.state.step, end + seconds) - end
        if _ends_at_an_hour(game)
        else seconds
    )


def give_back(game: Game, lost: float) -> None:
    schedule = game.state.schedule
    schedule.opened += lost
    if schedule.morning_ends:
        schedule.morning_ends += lost
    schedule.ticked = min(schedule.ticked + lost, game.now)
    stop_personal_clocks(game, lost)
    _postpone(game, lost)


def stop_personal_clocks(game: Game, lost: float) -> None:
    for player in game.state.players:
        began = game.now - lost
        player.seen = player.seen + lost if player.seen <= began else max(player.seen, game.now)
    if (reviewed := game.state.schedule.review_began) is not None:
        game.state.schedule.review_began = min(reviewed + lost, game.now)
    for call in game.state.calls:
        if call.until:
            call.opened += lost
            call.until += lost


def _ends_at_an_hour(game: Game) -> bool:
    return game.calendar.grid and not review.is_under_way(game)


def _postpone(game: Game, seconds: float) -> None:
    schedule, step = game.state.schedule, game.state.step
    needed = schedule.ends[step] - schedule.slack + seconds
    end = game.calendar.regular(step, needed) if _ends_at_an_hour(game) else needed
    schedule.slack = end - needed
    _end_at(game, end)


def _end_at(game: Game, end: float) -> None:
    game.state.schedule.ends.update(game.calendar.ending_at(game.state.step, end))


def announce_deadline(game: Game, why: str) -> None:
    game.announce("new-deadline", until=_public_end(game)).detail["why"] = why
    if review.is_under_way(game):
        game.announce("still-under-review")


def _public_end(game: Game) -> float:
    step = game.state.step
    return game.state.schedule.ends[Step.LATE if step is Step.HUNT else step]
