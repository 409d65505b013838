"""The result that waits for the MJ, found by publishing it in a copy of the game."""

import hashlib
from collections.abc import Callable

from core.engine import deaths
from core.engine.events import Event
from core.engine.game import Game
from core.engine.state import Phase, Record, State, Step
from core.engine.time import phases


class ReviewView(Record):
    """For an MJ only."""

    turn: int
    phase: Phase
    step: Step
    until: float
    paused: bool
    events: list[Event]
    ends_the_game: bool
    dying: list[str]
    survivors: list[str]
    doomed: list[str]
    spared: list[str]
    scene: str = ""
    scene_html: str = ""  # the same with its formatting, if it has any

    @property
    def fingerprint(self) -> str:
        """Of who would be told what, times aside."""
        told = [
            (
                event.to,
                event.kind,
                [v for k, v in (event.fact | event.detail).items() if k != "until"],
            )
            for event in self.events
        ]
        whole = repr((told, self.scene, self.scene_html))
        return hashlib.blake2s(whole.encode(), digest_size=4).hexdigest()


def review_of(
    game: Game, told: Callable[[Game], list[Event]] = lambda trial: trial.events
) -> ReviewView:
    state = game.state
    trial = Game(game.book, State.model_validate(state.model_dump(exclude={"rewind"})), game.now)
    trial.state.schedule.paused_at = None
    phases.publish(trial)
    living = [player.name for player in game.living]
    return ReviewView(
        turn=state.turn,
        phase=state.phase,
        step=state.step,
        until=state.schedule.ends[state.step],
        paused=state.schedule.paused_at is not None,
        events=told(trial),
        ends_the_game=trial.state.outcome is not None,
        dying=[name for name in living if not trial[name].alive],
        survivors=[name for name in living if trial[name].alive],
        doomed=[name for name in living if game.marks(deaths.BY_THE_MJ, name)],
        spared=[name for name in living if game.marks(deaths.SPARED, name)],
    )
