"""Many simulated games of one deck: who wins them, and how long they last."""

import math
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import NormalDist, fmean

from core.books import book_of
from core.books.written import library, terms
from core.books.written.book import Written
from core.books.written.model import WrittenBook
from core.books.written.victory import BYSTANDERS
from core.engine import decks
from core.engine.book import Book
from core.engine.state import Settings
from core.engine.time.calendar import HOUR
from core.simulation.games import OPENING, Simulation, play_game, seat_names

CONFIDENCE = 0.95
_GAMES_IN_A_BATCH = 4


@dataclass(frozen=True)
class GameResult:
    outcome: str
    rounds: int  # the number of the last day or night
    days: float  # on the calendar, at the game's pace
    sides: frozenset[str]  # those dealt that could have ended it, in a written book
    solo: dict[str, bool]  # the cards dealt that may win by themselves, and whether a holder did


@dataclass(frozen=True)
class Scenario:
    """What all the games of one run have in common."""

    settings: Settings
    players: int
    deck: Sequence[str] | None = None
    seed: str = "0"
    written: WrittenBook | None = None  # a host's, which a new process has yet to meet

    @property
    def book(self) -> Book:
        return library.register(self.written) if self.written else book_of(self.settings)

    def label(self, kind: str, part: str) -> str:
        """A side's or a card's id, unless the host has renamed it."""
        return (self.written and self.written.new_name(kind, part)) or part

    def check(self) -> None:
        """Raise `Refused` if no such game can be dealt."""
        decks.deal(self.book, self.settings, seat_names(self.players), self.deck, self.seed)

    def play(self, number: int) -> GameResult:
        game = play_game(self.book, self.players, f"{self.seed}/{number}", self.deck, self.settings)
        days = (game.now - OPENING) / (24 * HOUR)
        outcome, rounds = str(game.state.outcome), game.state.phase.number
        if not isinstance(book := game.book, Written):
            return GameResult(outcome, rounds, days, frozenset(), {})
        sides = (h.side for h in game.hands if book.written_sides[h.side].wins not in BYSTANDERS)
        return GameResult(outcome, rounds, days, frozenset(sides), _solo_wins(book, game))


def _solo_wins(book: Written, played: Simulation) -> dict[str, bool]:
    """By `win`, or by staying alive (W4). `win now` is an outcome."""
    game, solo = played.game, dict[str, bool]()
    for hand in played.hands:
        player = game[hand.player]
        has_survived = player.alive and terms.side_of(game, player).wins == "alive"
        has_won = has_survived or bool(game.marks(terms.WON, player.name))
        powers = book.powers_of_card[hand.card]
        may_win = any(held.does("win") and held.rule.on == "me" for held in powers)
        if has_won or may_win or book.written_sides[hand.side].wins == "alive":
            solo[hand.card] = solo.get(hand.card, False) or has_won
    return solo


@dataclass(frozen=True)
class Share:
    wins: int
    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Spread:
    """Eight games in ten lie between `short` and `long`."""

    mean: float
    short: float
    long: float


@dataclass(frozen=True)
class Summary:
    sides: dict[str, Share]  # the town, the pack, then whoever else has won or could have
    solo: dict[str, Share]  # by card, among the games in which it was dealt
    rounds: Spread
    days: Spread


@contextmanager
def playing(scenario: Scenario, games: int) -> Iterator[Iterator[GameResult]]:
    """The results as they come, from every core. They do not depend on how many there are."""
    pool = ProcessPoolExecutor(min(games, _cores()), initializer=_follow_parent)
    try:
        # A pool that is interrupted while it starts cannot be shut down.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            results = pool.map(scenario.play, range(games), chunksize=_GAMES_IN_A_BATCH)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        yield results
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a parent that is killed leaves nobody playing."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def summarise(scenario: Scenario, results: Sequence[GameResult]) -> Summary:
    wins = Counter(result.outcome for result in results)
    book, dealt = scenario.book, {side for result in results for side in result.sides}
    sides = (book.town, book.pack, *(side for side, _ in wins.most_common()), *sorted(dealt))
    solo = {card: [r.solo[card] for r in results if card in r.solo] for card in book.card_named}
    return Summary(
        sides={side: share_of(wins[side], len(results)) for side in sides},
        solo={card: share_of(sum(won), len(won)) for card, won in solo.items() if won},
        rounds=_spread([result.rounds for result in results]),
        days=_spread([result.days for result in results]),
    )


def share_of(wins: int, games: int) -> Share:
    """Wilson's interval, which stays true for a side that seldom wins."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = (wins + z * z / 2) / (games + z * z)
    margin = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    low, high = centre - margin if wins else 0, centre + margin if wins < games else 1
    return Share(wins, wins / games, low, high)


def _spread(values: Sequence[float]) -> Spread:
    ordered, tenth = sorted(values), len(values) // 10
    return Spread(fmean(values), ordered[tenth], ordered[-1 - tenth])
