"""C26: a dawn or a verdict waits for the MJ. Its step goes on meanwhile, and takes no order."""

from core.engine.events import Refused
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import YES
from core.engine.state import Step

OPTION = HouseRule("review", default=False)
_SWITCHED = "review-switched"  # since the deal: the option no longer says what holds


def is_on(game: Game) -> bool:
    return game.rule(OPTION) != bool(game.marks(_SWITCHED))


def is_under_way(game: Game) -> bool:
    return game.state.schedule.review_began is not None and not game.state.outcome


def is_called_for(game: Game) -> bool:
    """When a step runs out. It rests on no secret."""
    return game.state.step in (Step.DUSK, Step.LATE) and is_on(game) and not is_under_way(game)


def begin(game: Game) -> None:
    step, schedule = game.state.step, game.state.schedule
    schedule.review_began = game.now
    schedule.ends[step] = game.now + game.calendar.review
    game.announce("under-review", until=schedule.ends[step]).detail["step"] = step


def end(game: Game) -> None:
    """Afterwords get their time back."""
    schedule = game.state.schedule
    began, schedule.review_began = schedule.review_began, None
    game.time_in_review = 0 if began is None else game.now - began
    if began is None:
        return
    for call in game.state.calls:
        if call.until:
            call.until += game.now - max(began, call.opened)


def start_of_next_phase(game: Game) -> float:
    """On a grid, what follows a review is planned as if there had been none."""
    calendar = game.calendar
    return game.now - (min(game.time_in_review, calendar.review) if calendar.grid else 0)


def switch(game: Game, answer: str) -> None:
    """A result that is waiting comes out as soon as there is no review."""
    if (answer == YES) == is_on(game):
        raise Refused("review-unchanged")
    if switched := game.marks(_SWITCHED):
        game.unmark(switched)
    else:
        game.mark(_SWITCHED)
    game.announce("review-switched", answer=answer)
    if is_under_way(game):
        step, schedule = game.state.step, game.state.schedule
        schedule.ends[step] = min(schedule.ends[step], schedule.paused_at or game.now)
