"""How soon the messages of many deadlines reach Telegram."""

import time
from collections.abc import Iterator
from statistics import median

from benchmarks import games, taps
from benchmarks.delays import NO_DELAYS, Delays
from benchmarks.report import Row
from benchmarks.rush import DAWN, NIGHTFALL, rush
from benchmarks.testbed import wait_until
from benchmarks.voters import percentile_99
from benchmarks.workload import Workload

TELEGRAM_RATE = 30


def _dawn_messages(count: int, delays: Delays) -> list[float]:
    """When each new message came, counted from the deadline."""
    with rush(games.before_dawn, count, delays) as dawn:
        wait_until(dawn.is_resolved)
        dawn.testbed.await_silence()
        sent = dawn.testbed.accepted("sendMessage", since=dawn.at)
    return [call.time - dawn.at for call in sent]


def rate(workload: Workload) -> Iterator[Row]:
    count = workload.drained_games
    far, near = (_dawn_messages(count, delays) for delays in (workload.delays, NO_DELAYS))
    with_delays, without = ((len(each) - 1) / (each[-1] - each[0]) for each in (far, near))
    yield Row(
        "Messages a second, with the delays",
        *(with_delays, "a second", without, "with none"),
        at_least=0.95,
    )
    yield Row("New messages of one dawn, private ones included", len(far) / count, "")
    yield Row(
        f"{workload.games:,} dawns: the last private message, worked out from those two rows",
        *(workload.games * len(far) / count / with_delays / 60, "min"),
    )


def dawns(workload: Workload) -> Iterator[Row]:
    count = workload.games
    with rush(games.before_dawn, count, workload.delays, workload.councils) as dawn:
        voters, told = dawn.voters, dawn.announcements(DAWN)
        voters.answered_at([voters.tap()])  # the first also loads the texts
        time.sleep(max(0, dawn.at - time.time()))
        tapped = voters.steadily(lambda so_far: len(so_far) % 10 == 0 and told.have_come())
        yield Row(
            f"{count:,} dawns: the last announcement",
            *(told.times[-1] - dawn.at, "s", count / TELEGRAM_RATE, _at_full_rate(count)),
            at_most=1.15,
        )
        yield Row("Calls refused with a 429 meanwhile", dawn.testbed.floods(), "", at_most=0)
        delays = voters.milliseconds(tapped)
    ours, plain = taps.at_rest(workload)
    yield Row(
        "A tap's answer during that rush: median",
        *(median(delays), "ms", median(plain.delays), "the baseline bot at rest"),
        at_most=1.5,
    )
    late = sum(not tap.answered for tap in tapped)
    yield Row(
        "Those answered too late for Telegram to show it",
        late,
        "",
        against=f"of {len(tapped):,} taps",
    )
    yield Row(
        "Their 99th percentile",
        *(percentile_99(delays), "ms", percentile_99(ours.delays), "Conseil at rest"),
        at_most=20,
    )


def nightfalls(workload: Workload) -> Iterator[Row]:
    with rush(games.before_nightfall, workload.games, workload.delays) as night:
        told, prompts = night.announcements(NIGHTFALL), night.prompts()
        count = told.count + prompts.count
        floor = count / TELEGRAM_RATE
        wait_until(lambda: prompts.have_come() and told.have_come(), 0.5, extra=3 * floor)
        floods = night.testbed.floods()
    yield Row(
        f"{workload.games:,} nightfalls: the last prompt",
        *(prompts.times[-1] - night.at, "s", floor),
        against=f"announcements and prompts alone, {_at_full_rate(count)}",
        at_most=1.15,
    )
    yield Row("Calls refused with a 429 meanwhile", floods, "", at_most=0)


def _at_full_rate(count: int) -> str:
    return f"{count:,} ÷ {TELEGRAM_RATE} a second"
