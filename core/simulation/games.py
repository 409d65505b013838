"""One whole game between computer players, on the rules alone."""

from collections.abc import Sequence
from random import Random

from core.engine import commands, decks, step
from core.engine.book import Book
from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.game import Game
from core.engine.state import DiceState, Settings, Step
from core.engine.views.board import board_of
from core.engine.views.choices import prompts_for
from core.simulation.players.computer import ComputerPlayer

OPENING = 1_767_642_300  # a Monday at 20:45 in Paris


class Simulation:
    """Once it is played, `state` is the end, and `events` and `commands` are all that led to it."""

    def __init__(
        self, book: Book, settings: Settings, hands: Sequence[decks.Hand], seed: str
    ) -> None:
        self.book = book
        self.hands = hands
        self.now: float = OPENING
        self.state, events = step.start(book, settings, hands, DiceState(seed=seed), self.now)
        self.events: list[Event] = []
        self.commands: list[tuple[float, commands.Command]] = []
        self._random = Random(seed)
        self._players = {hand.player: ComputerPlayer(hand.player, book, seed) for hand in hands}
        self._awake = set(self._players)
        self._rallied = -1  # the last turn in which they had a second look
        self._spread(events)

    @property
    def game(self) -> Game:
        return Game(self.book, self.state, self.now)

    def play(self) -> None:
        while not self.state.outcome:
            turn, step_before = self.state.turn, self.state.step
            if self._awake:
                eager = [name for name in self._awake if self._players[name].known.follows_the_vote]
                self._take_turn(self._random.choice(sorted(eager or self._awake)))
            else:
                self._wait()
            self._wake_since(turn, step_before)

    def _take_turn(self, name: str) -> None:
        self._awake.remove(name)
        game = self.game
        if not (prompts := prompts_for(game, game[name])):
            return
        board = board_of(game)
        for order in self._players[name].orders(prompts, board):
            self._do(order)
            has_moved_on = self.state.outcome or self.state.step is not board.step
            is_last_word = self.book.written and name in board.dead  # it may have any effect
            if has_moved_on or is_last_word or len(self.game.living) != len(board.living):
                self._awake.add(name)  # its other orders may no longer be allowed
                return

    def _wait(self) -> None:
        """Go to the next deadline, once everyone has had a second look at a vote left open."""
        game, state = self.game, self.state
        may_close = state.step is Step.COUNCIL and self.book.council_rules.votes_to_close(game)
        if may_close and self._rallied != state.turn:
            self._rallied = state.turn
            self._awake.update(player.name for player in game.living)
            return
        ends = [state.schedule.ends[state.step], *(call.until for call in state.calls)]
        moment = min(filter(None, ends))
        for player in game.living:
            if moment - player.seen >= game.calendar.round:
                self._do(commands.ShowLife(player.name))
        self.now = moment
        self._do(commands.Tick())

    def _wake_since(self, turn: int, closed: Step) -> None:
        """Wake those for whom a new phase or step opens something."""
        if (turn, closed) == (self.state.turn, self.state.step):
            return
        game = self.game
        if self.state.turn != turn:
            self._awake.update(player.name for player in game.living)
        for power in self.book.powers_during[self.state.step]:
            if closed not in power.when.steps:
                self._awake.update(player.name for player in game.holders(power))

    def _do(self, command: commands.Command) -> None:
        calls = self.state.calls
        self.state, events = step.step(self.book, self.state, command, self.now)
        self.commands.append((self.now, command))
        self._awake.update(call.player for call in self.state.calls if call not in calls)
        self._spread(events)

    def _spread(self, events: list[Event]) -> None:
        self.events += events
        for event in events:
            told = event.to if isinstance(event.to, list) else []
            for name in self._players if event.to == "public" else told:
                self._players[name].hear([event])
            if Kind.NOTICE not in self.book.kind_of(event):
                self._awake.update(told)
            if event.kind == "voted":
                self._awake.update(n for n, p in self._players.items() if p.known.follows_the_vote)


def seat_names(players: int) -> list[str]:
    return [f"P{number + 1}" for number in range(players)]


def play_game(
    book: Book,
    players: int,
    seed: str,
    deck: Sequence[str] | None = None,
    settings: Settings | None = None,
) -> Simulation:
    """The same seed gives the same game. A deck that the book does not accept raises `Refused`."""
    settings = settings or Settings(book=book.name, written=book.written)
    hands = decks.deal(book, settings, seat_names(players), deck, seed)
    simulation = Simulation(book, settings, hands, seed)
    simulation.play()
    return simulation
