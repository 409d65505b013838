"""Computer players at a stored table. They go through the store, with no Telegram."""

from contextlib import suppress

from core.engine.events import Refused
from core.simulation.players.computer import ComputerPlayer
from core.store.unit_of_work import UnitOfWork, journal, transact
from core.table import motions, play, signup
from core.table.deadlines import meet_deadline
from core.table.model import Member
from tests.support.party import NAMES

LONGEST_GAME = 2000  # in moments


def member(number):
    return Member(id=1000 + number, first_name=NAMES[number])


def situations(table):
    """What is open at a table."""
    if table.stage != "running":
        return {table.stage}
    return {str(table.state.step), *(f"call-{call.powers[0]}" for call in table.state.calls)}


def _asked(table):
    state = table.state
    return table.stage, state.turn, state.step, state.calls, state.schedule.paused_at


class ComputerTable:
    def __init__(self, redis, game_id, seed="", size=7):
        self._redis, self._id, self._seed, self._size = redis, game_id, seed, size
        self._minds = {}
        self.table = UnitOfWork(redis, 0).table(game_id).table
        self.now = self.table.state.schedule.ticked if self.table.state else self.table.created

    def do(self, action):
        def act(work):
            action(loaded := work.table(self._id))
            return loaded

        loaded = transact(self._redis, self.now, act)
        self.table = loaded.table
        for mind in self._minds.values():
            mind.hear(loaded.events)
        return loaded

    def moments(self):
        """Play to the end, and stop whenever something has changed."""
        if self.table.is_gathering:
            self.do(self.gather)
            self.do(lambda loaded: signup.begin(loaded, self._seed))
        elif self.table.fault and self.table.fault.holds:
            self.do(lambda loaded: motions.carry_out(loaded, "resume"))
        for _ in range(LONGEST_GAME):
            yield
            if self.table.stage == "over":
                return
            loaded = self.do(self._give_orders)
            if not any(event.kind == "ordered" for event in loaded.events):
                self._wait_for_news(loaded)
        raise AssertionError(f"{self._id} does not end")

    def _wait_for_news(self, loaded):
        """Reminders change nobody's mind."""
        before = _asked(self.table)
        while _asked(self.table) == before:
            self.now = loaded.wake()
            loaded = self.do(meet_deadline)

    def gather(self, loaded):
        signup.open_signup(loaded)
        for number in range(len(loaded.table.seats), self._size):
            signup.join(loaded, member(number))

    def _give_orders(self, loaded):
        for seat in loaded.table.seats:
            if seat.label not in self._minds:
                self._minds[seat.label] = ComputerPlayer(seat.label, loaded.book, self._seed)
                self._minds[seat.label].hear(journal(self._redis, self._id))
            play.show_life(loaded, seat.member)
            prompts = loaded.view(seat).prompts
            for order in self._minds[seat.label].orders(prompts, loaded.board()):
                with suppress(Refused):  # its previous order may have killed someone
                    play.give(loaded, seat, order.verb, order.picks)
