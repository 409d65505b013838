"""A whole random game on the engine, with a record of every command and what came of it."""

from dataclasses import dataclass
from random import Random

from core.engine import commands, step
from core.engine.events import Event
from core.engine.game import Game
from core.engine.options import read_settings
from core.engine.state import DiceState, State
from core.engine.time import phases
from core.engine.views.choices import prompts_for
from tests.support import random_orders
from tests.support.party import START

MOST_PHASES = 200


def copy_of(game):
    """Several times faster than a deep copy."""
    return Game(game.book, State.model_validate(game.state.model_dump()), game.now)


@dataclass
class Moment:
    at: float
    before: State
    command: commands.Command
    events: list[Event]


class RandomGame:
    def __init__(self, book, size, seed, hands=None, **options):
        self.book, self.random, self.now = book, Random(seed), START
        settings = read_settings(book, random_orders.random_options(book, self.random) | options)
        hands = hands or random_orders.random_hands(book, size, self.random)
        self.state, self.events = step.start(
            book, settings, hands, DiceState(seed=str(seed)), START
        )
        self.moments = []
        while not self.state.outcome and self.state.turn < MOST_PHASES:
            self._everyone_acts()
            self._wait()

    @property
    def game(self):
        return Game(self.book, self.state, self.now)

    def _do(self, command):
        if not self.state.outcome:
            before = self.state
            self.state, events = step.step(self.book, before, command, self.now)
            self.moments.append(Moment(self.now, before, command, events))
            self.events += events

    def _prompts(self, name, choice=None):
        game = self.game
        found = prompts_for(game, game[name], lambda power: choice in (None, power.choice))
        return {prompt.choice: prompt for prompt in found}

    def _everyone_acts(self):
        for name in self.random.sample(self.game.names, len(self.state.players)):
            prompts, drawn_from = self._prompts(name), self.state
            for choice in [*prompts, "hunt"]:  # a target, and then perhaps its validation
                if self.state is not drawn_from:
                    prompts = self._prompts(name, choice)
                if choice in prompts and (
                    order := random_orders.random_order(prompts[choice], self.random)
                ):
                    self._do(order)

    def _wait(self):
        if self.state.outcome:
            return
        wake, deadline = phases.next_wake(self.game), random_orders.next_deadline(self.state)
        self.now = wake if self.random.random() < 0.15 else deadline
        self._do(commands.Tick())
