"""Random games on a real table, with a host who meddles, and players who go silent."""

from contextlib import suppress
from random import Random

from core.books import book_of
from core.engine import commands, decks, mj_actions
from core.engine.events import Refused
from core.engine.state import Settings
from core.files.special_game import examples, read_special
from core.simulation.games import OPENING, Simulation
from core.table import record
from core.table.loaded_game import LoadedGame
from core.table.model import Member, Seat, Table

NAMES = ["Ana", 'Bé "Bé"', "<i>Cléo", "Dan\\", "Ève R.", "Finn", "$x^2$", "雪", "Iris 🌙", "night"]
NAMES += [f"P{number}" for number in range(10)]


def random_settings(book, random):
    pace = random.choice(["forum", "express", "soiree"])
    settings = Settings(book=book.name, written=book.written, pace=pace)
    settings.options = {rule.name: random.choice(rule.values) for rule in book.options}
    specials = [read_special(file, settings).settings for file in examples().values()]
    return random.choice([settings, settings, *(s for s in specials if s.book == book.name)])


class RandomTable(Simulation):
    """Every command goes through the table's record, as it does on Telegram."""

    def __init__(self, book, seed):
        self._chance = Random(seed)
        settings = random_settings(book, self._chance)
        names = NAMES[: self._chance.randint(7, 12)]
        hands = decks.deal(book_of(settings), settings, names, None, seed)
        super().__init__(book_of(settings), settings, hands, seed)
        seats = [Seat(label=n, member=Member(id=i, first_name=n)) for i, n in enumerate(names, 1)]
        host = Member(id=99, first_name="MJ")
        table = Table(
            id="0badcafe", chat=-1, title="<Le> Tambour", language="fr", created=OPENING, host=host,
            settings=settings, seats=seats, state=self.state, stage="running",
        )  # fmt: skip
        self.loaded = LoadedGame(table, self.now)
        self.silent = self._chance.choice(names)
        self.play()

    def _wait(self):
        if self._chance.random() < 0.15:
            self._meddle()
        if not self.state.outcome:
            super()._wait()

    def _meddle(self):
        is_early = self.state.phase.number < 4
        acts = [each for each in mj_actions.ACTS.items() if not (is_early and each[0] == "win")]
        name, act = self._chance.choice(acts)
        words = [self._chance.choice(pick(self.game) or [""]) for pick in act.picks]
        words += ['Dit "ceci"\net <cela>'] * act.has_text
        words += ["vote", self._chance.choice(self.game.names)] * (name == "order")
        words += [self._chance.choice(list(self.book.powers))] * (name == "refund")
        deed, undo = commands.Intervene(name, tuple(words)), commands.Intervene("undo")
        deeds = [[deed], [deed], [deed, undo]]
        deeds += [[commands.Pause(), commands.Resume()], [commands.Extend(90.5)]]
        for command in self._chance.choice(deeds):
            self.now += self._chance.random()
            with suppress(Refused):
                self._do(command)

    def _do(self, command):
        loaded, calls = self.loaded, self.state.calls
        loaded.now = self.now
        if player := getattr(command, "player", None):
            if player == self.silent:
                return
            if self.game[player].alive:
                record.show_life(loaded, loaded.table.seat_named(player))
        if not isinstance(command, commands.ShowLife):
            events = record.apply(loaded, command)
            self.state = loaded.table.state
            self._awake.update(call.player for call in self.state.calls if call not in calls)
            self._spread(events)
