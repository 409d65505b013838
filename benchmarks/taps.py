"""A vote's tap, to its answer."""

import sys
from statistics import median

from benchmarks.report import Row, Sizes
from benchmarks.testbed import testbed
from benchmarks.voters import TAPS_A_SECOND, Voters, await_boards, open_councils, percentile_99

PLAIN_BOT = [sys.executable, "-m", "benchmarks.plain_bot"]
_PLAIN = "a python-telegram-bot handler that only answers"


def _measure(voters: Voters, sizes: Sizes) -> tuple[list[float], float]:
    """The delays at a steady rate, then the taps a second in a burst."""
    voters.answered_at([voters.tap()])  # the first also loads the texts
    delays = voters.milliseconds(voters.for_seconds(sizes.tap_seconds / 2))
    burst = [voters.tap() for _ in range(sizes.burst)]
    return delays, len(burst) / (max(voters.answered_at(burst)) - burst[0].time)


def _pooled(runs: list[tuple[list[float], float]]) -> tuple[list[float], float]:
    return [each for delays, _ in runs for each in delays], median(rate for _, rate in runs)


def taps(sizes: Sizes) -> list[Row]:
    """The two bots take turns, since a shared machine's speed drifts."""
    ours, plain = [], []
    for _ in range(sizes.repeats):
        with testbed() as running:
            voters = Voters(running, open_councils(running, sizes.councils))
            with running.conseil():
                await_boards(running)
                ours.append(_measure(voters, sizes))
            with running.polling(PLAIN_BOT):
                plain.append(_measure(voters, sizes))
    (delays, rate), (plain_delays, plain_rate) = _pooled(ours), _pooled(plain)
    steady = f"A vote's tap to its answer, at {TAPS_A_SECOND} taps a second"
    same = "the same handler"
    return [
        Row(f"{steady}: median", median(delays), "ms", median(plain_delays), _PLAIN, at_most=2),
        Row(
            "The same: 99th percentile",
            percentile_99(delays),
            "ms",
            percentile_99(plain_delays),
            same,
        ),
        Row(f"A burst of {sizes.burst:,} taps", rate, "taps/s", plain_rate, same, at_least=0.5),
    ]


def age(sizes: Sizes) -> list[Row]:
    """Young and old games are tapped in turn, so that both meet the same machine."""
    with testbed() as running:
        half = sizes.councils // 2
        young, old = (open_councils(running, half, day) for day in (1, sizes.rounds))
        voters = Voters(running, [each for pair in zip(young, old, strict=True) for each in pair])
        with running.conseil():
            await_boards(running)
            delays = voters.milliseconds(voters.for_seconds(sizes.tap_seconds))
    first, last = median(delays[0::2]), median(delays[1::2])
    measure = f"A tap in round {sizes.rounds} of a game: median"
    return [Row(measure, last, "ms", first, "in its first", at_most=1.2)]
