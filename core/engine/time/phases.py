"""The passing of time: one step after another, and what falls due within them."""

from core.engine import absence, council, deaths, orders, pack, victory
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.state import Call, Moment, Phase, Step
from core.engine.time import extensions, outages, reminders, review
from core.engine.time.calendar import SECOND_STEP


def next_wake(game: Game) -> float | None:
    """When something next falls due. It depends on secrets, so it is shown to nobody."""
    state, schedule = game.state, game.state.schedule
    if state.outcome:
        return None
    if schedule.paused_at is not None:
        return extensions.end_of_pause(game)
    marks = reminders.times(game) + [moment for moment, _ in absence.warning_times(game)]
    return min([next_closing(game), *(moment for moment in marks if moment > schedule.ticked)])


def next_closing(game: Game) -> float:
    """When some choice next closes. It too depends on secrets."""
    state, schedule = game.state, game.state.schedule
    if review.is_under_way(game):
        return schedule.ends[state.step]
    marks = orders.early_closings(game)
    if state.step is Step.HUNT:
        marks.append(pack.testament_time(game))
    return min(
        [
            schedule.ends[state.step],
            *(call.until for call in state.calls if call.until),
            *(moment for moment in marks if moment > schedule.ticked),
        ]
    )


def advance(game: Game) -> None:
    """Do all that is due. A little lateness moves nothing; after more, the game resumes now."""
    present, schedule, grace = game.now, game.state.schedule, game.calendar.grace
    while (due := next_wake(game)) is not None and due <= present:
        if schedule.paused_at is not None:
            extensions.resume(game)
            continue
        since = schedule.ticked
        game.now = schedule.ticked = max(since, due if present - due <= grace else present)
        _lapse_afterwords(game)
        if game.state.outcome:
            break
        if game.state.step is Step.HUNT and game.now >= pack.testament_time(game):
            pack.validate_testaments(game)
        if game.now >= schedule.ends[game.state.step]:
            _close_step(game)
        if not game.state.outcome:
            absence.warn(game, since)
            reminders.send(game, since)
    game.now = present


def _lapse_afterwords(game: Game) -> None:
    while call := next((c for c in game.state.calls if _has_run_out(game, c)), None):
        orders.lapse(game, call)
    victory.check(game)


def _has_run_out(game: Game, call: Call) -> bool:
    is_timed = call.until is not None and not review.is_under_way(game)
    return is_timed and orders.end_of(game, call) <= game.now


def publish(game: Game) -> None:
    """The MJ ends their review."""
    if not review.is_under_way(game):
        raise Refused("no-review")
    if game.state.schedule.paused_at is not None:
        raise Refused("paused")
    _close_step(game)


def _close_step(game: Game) -> None:
    if review.is_called_for(game):
        _enter(game, game.state.step)
        review.begin(game)
        return
    review.end(game)
    game.is_resolving = game.state.step in (Step.EVE, Step.DUSK, Step.LATE)
    match game.state.step:
        case Step.ELECTION | Step.COUNCIL:
            _open_second_step(game)
            _close_vote(game, council.manner_of_vote(game))
        case Step.HUNT:
            _open_second_step(game)
            pack.close(game)
        case Step.EVE:
            game.announce("eve")
            game.book.eve(game)
            _end_phase(game, "dusk")
        case Step.DUSK:
            council.note_opening(game, game.announce("verdict"))
            game.book.dusk(game)
            _end_phase(game, "dusk")
        case Step.LATE:
            game.announce("dawn", number=game.state.phase.number)
            game.state.quiet_dawns += 1
            living = len(game.living)
            game.book.dawn(game)
            if len(game.living) == living:
                game.announce("quiet-dawn")
            _end_phase(game, "dawn")
        case Step.REST:
            open_phase(game, Phase(kind="night", number=game.state.phase.number + 1))


def close_vote_if_settled(game: Game) -> None:
    """In a book whose votes can end the day. During a pause, the whole dusk is still to come."""
    schedule = game.state.schedule
    if game.state.step is Step.COUNCIL and (why := game.book.council_rules.closes_now(game)):
        closed = schedule.paused_at or game.now
        schedule.ends = {Step.COUNCIL: closed, Step.DUSK: closed + game.calendar.length(Step.DUSK)}
        schedule.closed_early = True
        _enter(game, Step.DUSK)
        _close_vote(game, why)


def _close_vote(game: Game, why: str) -> None:
    game.announce("vote-closes").detail["why"] = why
    game.book.close_vote(game)
    game.announce("verdict-awaited", until=game.state.schedule.ends[game.state.step])
    if game.state.step is Step.DUSK and game.calendar.has_long_dusk:
        reminders.ask_after_the_count(game)


def _open_second_step(game: Game) -> None:
    schedule = game.state.schedule
    step = SECOND_STEP[game.state.step]
    length = game.calendar.length(step)
    if schedule.ends[step] - game.now < length / 2:
        schedule.ends[step] = game.now + length  # closed late: nobody loses the second step
    _enter(game, step)
    outages.keep_waking_hours(game)


def _enter(game: Game, step: Step) -> None:
    game.state.step = step
    game.state.schedule.step_opened = game.now
    game.state.schedule.slack = 0
    for player in game.state.players:
        player.ready = False


def _end_phase(game: Game, moment: Moment) -> None:
    state = game.state
    game.unmark(game.marks(deaths.SPARED))
    early = [o for o in state.orders if game.is_for_tonight(game.book.powers[o.power])]
    game.drop(early)
    game.spend_orders()
    state.previous[state.phase.kind] = [order for order in state.orders if not order.lasting]
    state.orders = [order for order in state.orders if order.lasting]
    state.orders += [order for order in early if game[order.player].alive]
    state.calls = [call for call in state.calls if call.until]
    game.is_resolving = False
    state.unchecked = moment
    victory.check(game)
    if state.outcome:
        return
    deaths.ask_again(
        game, [o for o in early if game[o.player].alive and not game.first_living(o.picks)]
    )
    absence.hand_over(game)
    if moment == "dawn":
        game.book.daybreak(game)
    following = game.book.next_phase(game)
    state.marks = [mark for mark in state.marks if mark.until != moment]
    if following.kind == state.phase.kind == "night":
        _enter(game, Step.REST)
        nightfall = game.calendar.plan(Step.REST, review.start_of_next_phase(game))[Step.REST]
        state.schedule.ends = {Step.REST: max(nightfall, game.now)}
        game.announce("no-council").detail["until"] = state.schedule.ends[Step.REST]
    else:
        open_phase(game, following)


def open_phase(game: Game, phase: Phase) -> None:
    state, schedule = game.state, game.state.schedule
    state.turn += phase.number > 0
    state.phase = phase
    by_day = Step.COUNCIL if council.has_council(game) else Step.ELECTION
    step = Step.HUNT if phase.kind == "night" else by_day
    state.hunt_closed = False
    schedule.opened, schedule.morning_ends = game.now, 0
    schedule.ends = game.calendar.plan(step, review.start_of_next_phase(game))
    if schedule.closed_early:
        schedule.ends = game.calendar.plan_whole_night(review.start_of_next_phase(game))
        schedule.closed_early = False
    _enter(game, step)
    outages.keep_waking_hours(game)
    if step is Step.HUNT:
        game.announce("night-opens", number=phase.number, until=schedule.ends[Step.LATE])
        game.book.nightfall(game)
    elif step is Step.ELECTION:
        event = game.announce("election-opens", until=schedule.ends[step])
        event.detail["why"] = council.manner_of_vote(game)
    else:
        for mark in state.marks:
            if mark.until == "next-council":
                mark.until = "dusk"
        council.note_opening(game, game.announce("council-opens", until=schedule.ends[step]))
        council.cast_testaments(game, game.living)
