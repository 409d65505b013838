"""How much each row measures, and over what network."""

from dataclasses import dataclass, field

from benchmarks.delays import Delays

LINES_A_DAY = 200  # in a game's rooms


@dataclass(frozen=True)
class Workload:
    has_goals: bool = False  # they are set for the full size
    delays: Delays = field(default_factory=Delays)
    games: int = 1000
    many_games: int = 10_000
    drained_games: int = 20  # whose every message is awaited
    councils: int = 100  # the games that are tapped in
    tap_seconds: float = 10
    burst: int = 1000
    rounds: int = 10
    rest_seconds: float = 10
    repeats: int = 3
    posts: int = 10_000
    lines_ahead: int = 200  # of a deadline
    lines_a_minute: int = 100
    minute: float = 60
    days: int = 21
    askers: int = 12  # of each game, for a page or a vote


SIZES = {
    "full": Workload(has_goals=True),
    "small": Workload(
        games=60,
        many_games=300,
        drained_games=6,
        councils=20,
        tap_seconds=2,
        burst=100,
        rounds=2,
        rest_seconds=2,
        repeats=1,
        posts=1000,
        lines_ahead=48,
        lines_a_minute=20,
        minute=12,
        days=6,
        askers=3,
    ),
    "tiny": Workload(
        games=2,
        many_games=4,
        drained_games=1,
        councils=2,
        tap_seconds=0.3,
        burst=10,
        rounds=2,
        rest_seconds=0.2,
        repeats=1,
        posts=200,
        lines_ahead=8,
        lines_a_minute=4,
        minute=1,
        days=3,
        askers=1,
    ),
}
