"""One computer player at one game: it picks a moment for each choice, then taps or types."""

import logging
import math
from random import Random

from core.engine import council
from core.engine.commands import Give
from core.engine.events import Event
from core.engine.state import BLANK
from core.engine.views.board import Board
from core.engine.views.choices import Prompt
from core.simulation.players.computer import ComputerPlayer
from core.table import play
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from tgbot.demo import debate
from tgbot.demo.group import DemoGroup
from tgbot.demo.tapping import Tapper
from tgbot.fake_telegram.users import User
from tgbot.handlers.parsing import orders as typed_orders

log = logging.getLogger(__name__)

CHANCE_OF_MISSING_A_VOTE = 0.08
CHANCE_OF_TYPING_A_VOTE = 0.4
WAYS_TO_TYPE_A_VOTE = 5
CHANCE_OF_SPEAKING = 0.6  # in each council
LATEST_SHARE = 0.98  # of the time that is left
NEVER = math.inf


class Computer:
    def __init__(self, group: DemoGroup, user: User, loaded: LoadedGame, seat: Seat) -> None:
        self._group = group
        self._user = user
        self._seat = seat
        self._tapper = Tapper(group, user, loaded.heading)
        seed = f"{loaded.table.id}/{user.id}"
        self._player = ComputerPlayer(seat.label, loaded.book, seed)
        self._random = Random(seed)
        self._heard = 0
        self._warned = False
        self._backed: set[int] = set()
        self._moments: dict[tuple[str, int, str], float] = {}
        self._speaks_at: dict[int, float] = {}  # by turn
        self._voted = ""
        self.next_moment = NEVER

    def hear(self, journal: list[Event]) -> None:
        news, self._heard = journal[self._heard :], len(journal)
        self._player.hear(news)
        told = (event.kind for event in news if event.is_told_to(self._seat.label))
        self._warned |= "silence-warning" in told

    def act(self, loaded: LoadedGame, board: Board) -> bool:
        """Do one thing that is due, and say so; otherwise, note when the next one will be."""
        # Whatever the visitor proposes is carried, or a game could never be stopped.
        for motion in loaded.table.open_motions if self._seat.label in board.living else []:
            if motion.number not in self._backed and self._seat.label not in motion.backers:
                self._backed.add(motion.number)
                return self._tapper.back_motion(motion.number)
        if self._warned:
            self._warned = False
            return self._tapper.show_life()
        self.next_moment = NEVER
        for prompt in [] if board.paused else loaded.view(self._seat).prompts:
            orders = self._player.answer(prompt, board)
            if self._speak(loaded, prompt, board, orders):
                return True
            if not orders:
                continue
            cast = prompt.answer if prompt.manner == "ballot" else None
            if cast and not cast.by_testament and cast.picks != [self._voted]:
                continue  # the visitor has voted through this seat
            key = prompt.choice, board.turn, " ".join(cast.picks if cast else [])
            if key not in self._moments:
                self._moments[key] = self._choose_moment(prompt, board, loaded.now)
            if self._moments[key] <= loaded.now:
                self._moments[key] = NEVER
                self._give(prompt, board, orders)
                return True
            self.next_moment = min(self.next_moment, self._moments[key])
        return False

    def _choose_moment(self, prompt: Prompt, board: Board, now: float) -> float:
        if prompt.manner == "ballot" and self._random.random() < CHANCE_OF_MISSING_A_VOTE:
            return NEVER
        return self._any_moment(prompt, board, now)

    def _any_moment(self, prompt: Prompt, board: Board, now: float) -> float:
        left = (prompt.until or board.until) - now
        return now + math.floor(LATEST_SHARE * left * self._random.triangular(0, 1, 0))

    def _speak(self, loaded: LoadedGame, prompt: Prompt, board: Board, orders: list[Give]) -> bool:
        """Once a council at most, it says why it suspects the player whom its vote names."""
        if prompt.manner != "ballot" or prompt.choice != council.VOTE.choice:
            return False
        if board.turn not in self._speaks_at:
            speaks = self._random.random() < CHANCE_OF_SPEAKING
            moment = self._any_moment(prompt, board, loaded.now) if speaks else NEVER
            self._speaks_at[board.turn] = moment
        if self._speaks_at[board.turn] > loaded.now:
            self.next_moment = min(self.next_moment, self._speaks_at[board.turn])
            return False
        self._speaks_at[board.turn] = NEVER
        picks = orders[0].picks if orders else prompt.answer.picks if prompt.answer else ()
        if not picks or picks[0] not in board.living or picks[0] == self._seat.label:
            return False
        group = self._group
        said = {message.text for message in group.chat.messages}
        for text in debate.lines(group.texts, self._player.known, board, picks[0], self._random):
            if text not in said and not self._would_be_an_order(loaded, text):
                self._user.say(group.chat, text)
                group.harness.wait_idle()
                return True
        return False

    def _would_be_an_order(self, loaded: LoadedGame, text: str) -> bool:
        """A player's name can be anything, and a card's code word any word."""
        table = loaded.table
        setting = typed_orders.Setting(table.seats, self._seat.label, language=table.language)
        reading = typed_orders.read(text, setting)
        return bool(reading.orders) or play.is_a_code_word(loaded, self._seat, text)

    def _give(self, prompt: Prompt, board: Board, orders: list[Give]) -> None:
        for order in orders:
            if prompt.manner == "ballot":
                given = self._vote(board, order.picks[0])
            else:
                given = self._tapper.give(prompt, order)
            if not given:
                log.warning("%s found no button for %s", order.player, order.verb)
                return

    def _vote(self, board: Board, target: str) -> bool:
        self._voted = target
        if target == BLANK or self._random.random() >= CHANCE_OF_TYPING_A_VOTE:
            return self._tapper.vote(board.turn, target)
        way = self._random.randrange(WAYS_TO_TYPE_A_VOTE) if board.phase.number else 0
        way = 0 if target == self._seat.label else way
        self._group.type(self._user, self._group.chat, "demo-type-vote", who=target, way=way)
        return True
