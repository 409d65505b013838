"""A vote's tap, to its answer."""

import sys
from dataclasses import dataclass
from functools import cache
from statistics import median

from benchmarks.report import Row
from benchmarks.testbed import testbed
from benchmarks.voters import TAPS_A_SECOND, Voters, await_boards, open_councils, percentile_99
from benchmarks.workload import Workload

PLAIN_BOT = [sys.executable, "-m", "benchmarks.plain_bot"]


@dataclass
class Answers:
    delays: list[float]  # at a steady rate
    rate: float  # taps a second, in a burst


def _measure(voters: Voters, workload: Workload) -> Answers:
    voters.answered_at([voters.tap()])  # the first also loads the texts
    delays = voters.milliseconds(voters.for_seconds(workload.tap_seconds))
    burst = [voters.tap() for _ in range(workload.burst)]
    return Answers(delays, len(burst) / (max(voters.answered_at(burst)) - burst[0].time))


@cache
def at_rest(workload: Workload) -> tuple[Answers, Answers]:
    """Ours, and the baseline bot's."""
    with testbed(workload.delays) as running:
        voters = Voters(running, open_councils(running, workload.councils))
        with running.conseil():
            await_boards(running)
            ours = _measure(voters, workload)
        with running.polling(PLAIN_BOT):
            return ours, _measure(voters, workload)


def taps(workload: Workload) -> list[Row]:
    ours, plain = at_rest(workload)
    steady = f"A vote's tap to its answer, at {TAPS_A_SECOND} taps a second"
    tails, bot = (percentile_99(ours.delays), percentile_99(plain.delays)), "the baseline bot"
    return [
        Row(f"{steady}: median", median(ours.delays), "ms", median(plain.delays), bot, at_most=2),
        Row("The same: 99th percentile", tails[0], "ms", tails[1], bot),
        Row(
            f"A burst of {workload.burst:,} taps",
            ours.rate,
            "taps/s",
            plain.rate,
            bot,
            at_least=0.5,
        ),
    ]


def age(workload: Workload) -> list[Row]:
    """Young and old games are tapped in turn, so that both meet the same machine."""
    with testbed() as running:
        half = workload.councils // 2
        young, old = (open_councils(running, half, day) for day in (1, workload.rounds))
        voters = Voters(running, [each for pair in zip(young, old, strict=True) for each in pair])
        with running.conseil():
            await_boards(running)
            delays = voters.one_at_a_time(2 * workload.councils)
    first, last = median(delays[0::2]), median(delays[1::2])
    measure = f"A tap in round {workload.rounds} of a game, with no delay: median"
    return [Row(measure, last, "ms", first, "in its first", at_most=1.2)]
