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

from core.books import BOOKS
from core.engine import decks
from core.engine.state import Settings
from core.simulation.games import OPENING, play_game, seat_names

CONFIDENCE = 0.95
DAY = 24 * 60 * 60
_GAMES_IN_A_BATCH = 4


@dataclass(frozen=True)
class Ending:
    outcome: str
    rounds: int  # the number of the last day or night
    days: float  # on the calendar, at the game's pace


@dataclass(frozen=True)
class Trial:
    """What all the games of a survey have in common."""

    settings: Settings
    players: int
    deck: Sequence[str] | None = None
    seed: str = "0"

    def check(self) -> None:
        """Raise `Refused` if no such game can be dealt."""
        book = BOOKS[self.settings.book]
        decks.deal(book, self.settings, seat_names(self.players), self.deck, self.seed)

    def play(self, number: int) -> Ending:
        book, seed = BOOKS[self.settings.book], f"{self.seed}/{number}"
        game = play_game(book, self.players, seed, self.deck, self.settings)
        return Ending(str(game.state.outcome), game.state.phase.number, (game.now - OPENING) / DAY)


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
class Survey:
    sides: dict[str, Share]  # the town, the pack, then whoever else has won
    rounds: Spread
    days: Spread


@contextmanager
def playing(trial: Trial, games: int) -> Iterator[Iterator[Ending]]:
    """The endings as they come, from every core. They do not depend on how many there are."""
    pool = ProcessPoolExecutor(min(games, _cores()), initializer=_follow_parent)
    try:
        # A pool that is interrupted while it starts cannot be shut down.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            endings = pool.map(trial.play, range(games), chunksize=_GAMES_IN_A_BATCH)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        yield endings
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


def sum_up(trial: Trial, endings: Sequence[Ending]) -> Survey:
    book = BOOKS[trial.settings.book]
    wins = Counter(ending.outcome for ending in endings)
    sides = (book.town, book.pack, *(side for side, _ in wins.most_common()))
    return Survey(
        sides={side: share_of(wins[side], len(endings)) for side in sides},
        rounds=_spread([ending.rounds for ending in endings]),
        days=_spread([ending.days for ending in endings]),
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
