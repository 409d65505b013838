"""A game on the engine alone, for tests that need a clock."""

from core.engine import commands, step
from core.engine.decks import Hand
from core.engine.game import Game
from core.engine.options import read_settings
from core.engine.state import DiceState
from core.engine.time import phases
from core.files import shelf
from tests.support.party import NAMES, START


class Played:
    def __init__(self, cards="cavalier citoyen citoyen citoyen citoyen", now=START, **options):
        book = options.pop("book", "ankh-morpork")
        self.book = book = shelf.books()[book] if isinstance(book, str) else book
        settings = read_settings(book, {"lightning": False} | options)
        hands = [
            Hand(name, card, book.card_rules.side_of(book, card, side or None))
            for name, given in zip(NAMES, cards.split(), strict=False)
            for card, _, side in [given.partition("/")]
        ]
        self.now = now
        self.state, self.events = step.start(book, settings, hands, DiceState(seed="0"), now)

    @property
    def game(self):
        return Game(self.book, self.state, self.now)

    @property
    def deadline(self):
        return self.state.schedule.ends[self.state.step]

    def do(self, command):
        self.state, events = step.step(self.book, self.state, command, self.now)
        self.events += events
        return events

    def order(self, line):
        player, *words = line.split()
        length = 2 if words[0] == "testament" else 1
        return self.do(commands.Give(player, " ".join(words[:length]), tuple(words[length:])))

    def run_until(self, moment):
        while (wake := phases.next_wake(self.game)) is not None and wake <= moment:
            self.now = wake
            self.do(commands.Tick())
        self.now = moment

    def run_to(self, phase):
        while str(self.state.phase) != phase:
            self.run_until(self.deadline)

    def times_of(self, kind, to=None):
        return [e.at for e in self.events if e.kind == kind and (to is None or e.is_told_to(to))]
