"""Making up for time in which the bot failed its players (C6)."""

from core.engine import orders
from core.engine.commands import Cause
from core.engine.game import Game
from core.engine.state import Step
from core.engine.time import extensions, review
from core.engine.time.calendar import HOUR, MINUTE, SECOND_STEP

TAP_LIFETIME = 150  # how long Telegram keeps a tap for a bot that is down
MOST_GIVEN_BACK = 12 * HOUR  # of waking time, on a grid
LIVE_TABLE_WAITS = 30 * MINUTE


def make_up(game: Game, began: float, cause: Cause) -> None:
    """The outage has lasted from `began` until now. Safe to apply twice."""
    schedule, calendar = game.state.schedule, game.calendar
    lost = game.now - max(began, schedule.recovered, schedule.step_opened)
    in_doubt = _may_have_lost_orders(game, began, cause)
    is_restart = cause == "deaf" and not in_doubt
    if not in_doubt and lost <= (0 if is_restart and not calendar.grid else calendar.grace):
        return
    schedule.recovered, schedule.disturbed = game.now, True
    ends = dict(schedule.ends)
    is_running = schedule.paused_at is None
    has_dispersed = is_running and calendar.is_live and game.now - began > LIVE_TABLE_WAITS
    # A late worker costs time only if the step ran out before its reminders were sent.
    ran_out = began < ends[game.state.step] <= game.now and not review.is_under_way(game)
    costs_time = cause != "late" or has_dispersed or ran_out
    if is_running and costs_time and not calendar.grid:
        extensions.give_back(game, lost)
    elif is_running:
        extensions.stop_personal_clocks(game, lost)
    if is_running and not is_restart:
        _leave_time_for_short_choices(game, began)
        if costs_time:
            _leave_time_in_step(game, _time_owed(game, began, ends[game.state.step]))
    if in_doubt:
        _ask_to_check(game, began)
    if has_dispersed:
        extensions.pause(game)
    elif schedule.ends != ends:
        extensions.announce_deadline(game, "outage")


def _may_have_lost_orders(game: Game, began: float, cause: Cause) -> bool:
    checked = game.state.schedule.asked_to_check
    if cause == "diverted":
        return game.now > checked
    return cause == "deaf" and game.now - max(began, checked) > TAP_LIFETIME


def _ask_to_check(game: Game, began: float) -> None:
    game.state.schedule.asked_to_check = game.now
    for player in game.state.players:  # what was lost may have been anyone's sign of life
        player.seen = max(player.seen, game.now)
    game.announce("outage", at=began, until=game.now)


def _time_owed(game: Game, began: float, end: float) -> float:
    calendar, state = game.calendar, game.state
    if review.is_under_way(game):
        return calendar.review
    if not calendar.grid:
        return min(calendar.time_to_answer, calendar.length(state.step))
    lost = calendar.waking(max(began, state.schedule.step_opened), min(game.now, end))
    return min(max(lost, calendar.time_to_answer), MOST_GIVEN_BACK)


def _leave_time_in_step(game: Game, waking: float) -> None:
    schedule, step, calendar = game.state.schedule, game.state.step, game.calendar
    end = calendar.after_waking(game.now, waking)
    if step is Step.HUNT:  # its testaments close first
        end = calendar.after_waking(end, calendar.testament_lead)
        end = calendar.after_quiet_hours(end - calendar.testament_lead) + calendar.testament_lead
    if step is Step.REST or end <= schedule.ends[step]:
        return
    schedule.ends[step], schedule.slack = end, 0
    if second := SECOND_STEP.get(step):
        schedule.ends[second] = calendar.after_waking(end, calendar.length(second))


def _leave_time_for_short_choices(game: Game, began: float) -> None:
    """Afterwords, and the powers that close early in a day."""
    schedule, end = game.state.schedule, game.calendar.last_chance(game.now)
    for call in game.state.calls:
        if call.until and call.until > game.now:
            call.until = max(call.until, end)
    if any(closing > max(began, schedule.ticked) for closing in orders.early_closings(game)):
        schedule.morning_ends = end


def keep_waking_hours(game: Game) -> None:
    """A step has just opened. An outage must not have pushed most of it into the night."""
    schedule, step, calendar = game.state.schedule, game.state.step, game.calendar
    schedule.disturbed &= calendar.grid
    if not schedule.disturbed:
        return
    regular = calendar.regular(step, game.now)
    usual = calendar.waking(regular - calendar.length(step), regular)
    least = min(calendar.time_to_answer, usual * 3 / 4)
    is_short = calendar.waking(game.now, schedule.ends[step]) < least
    if is_short:
        _leave_time_in_step(game, least)
    if step in SECOND_STEP:  # a phase has opened
        schedule.disturbed = is_short
        if orders.early_closings(game):
            schedule.morning_ends = calendar.last_chance(game.now)


def make_up_as_in_format_1(game: Game, began: float) -> None:
    """The rule under which the first release recorded its outages, so that its games replay."""
    schedule, step, calendar = game.state.schedule, game.state.step, game.calendar
    lost = game.now - max(began, schedule.outage_ended, schedule.step_opened)
    if lost <= 0 or schedule.paused_at is not None:
        return
    schedule.outage_ended = game.now
    if not calendar.grid:
        extensions.give_back(game, lost)
        extensions.announce_deadline(game, "outage")
    elif lost > TAP_LIFETIME:
        extensions.stop_personal_clocks(game, lost)
        if (end := game.now + 3 * HOUR) > schedule.ends[step]:
            schedule.ends.update(calendar.ending_at(step, calendar.after_quiet_hours(end)))
            if step is Step.HUNT:
                schedule.ends[Step.LATE] = calendar.after_quiet_hours(schedule.ends[Step.LATE])
            schedule.slack = 0
            extensions.announce_deadline(game, "outage")
