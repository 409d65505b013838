"""Computer players at a stored table. They go through the store, with no Telegram."""

from contextlib import suppress

from core.engine.events import Refused
from core.simulation.players import Mind
from core.store.unit_of_work import Work, journal, transact
from core.table import motions, permissions, play, signup
from core.table.model import Member
from tests.support.party import NAMES

LONGEST_GAME = 2000  # in commits


def member(number):
    return Member(id=1000 + number, first_name=NAMES[number])


def situations(table):
    """What is open at a table."""
    if table.stage != "running":
        return {table.stage}
    return {str(table.state.step), *(f"call-{call.powers[0]}" for call in table.state.calls)}


class Club:
    def __init__(self, redis, game_id, seed="", size=7):
        self._redis, self._id, self._seed, self._size = redis, game_id, seed, size
        self._minds = {}
        self.table = Work(redis, 0).table(game_id).table
        self.now = self.table.state.schedule.ticked if self.table.state else self.table.created

    def do(self, action):
        def act(work):
            action(change := work.table(self._id))
            return change

        change = transact(self._redis, self.now, act)
        self.table = change.table
        for mind in self._minds.values():
            mind.hear(change.events)
        return change

    def moments(self):
        """Play to the end, and stop after each commit."""
        if self.table.is_gathering:
            self.do(self.gather)
            self.do(lambda change: signup.begin(change, self._seed))
        elif self.table.fault and self.table.fault.holds:
            self.do(lambda change: motions.carry_out(change, "resume"))
        for _ in range(LONGEST_GAME):
            yield
            if self.table.stage == "over":
                return
            change = self.do(self._give_orders)
            if not any(event.kind == "ordered" for event in change.events):
                self.now = change.wake()
                self.do(permissions.meet_deadline)
        raise AssertionError(f"{self._id} does not end")

    def gather(self, change):
        signup.open_signup(change)
        for number in range(len(change.table.seats), self._size):
            signup.join(change, member(number))

    def _give_orders(self, change):
        for seat in change.table.seats:
            if seat.label not in self._minds:
                self._minds[seat.label] = Mind(seat.label, change.book, self._seed)
                self._minds[seat.label].hear(journal(self._redis, self._id))
            play.show_life(change, seat.member)
            prompts = change.view(seat).prompts
            for order in self._minds[seat.label].orders(prompts, change.board()):
                with suppress(Refused):  # its previous order may have killed someone
                    play.give(change, seat, order.verb, order.picks)
