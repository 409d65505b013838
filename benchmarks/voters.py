"""People who vote on a board, and the time until each sees the answer."""

import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from benchmarks import games
from benchmarks.games import NAMES, Village
from benchmarks.testbed import PATIENCE, Testbed, wait_until
from core.store import outbox
from core.table import shown_prompts
from tgbot.fake_telegram.calls import ApiCall
from tgbot.fake_telegram.taps import Tap

TAPS_A_SECOND = 50


def open_councils(testbed: Testbed, number: int, day: int = 1) -> list[Village]:
    """Their boards are posted once the bot runs."""
    model, villages = games.in_council(day, time.time()), games.villages(testbed.telegram, number)
    ballots = (
        shown_prompts.open_prompts(model, seat)["vote"].offers[0] for seat in model.table.seats
    )
    forbidden = {name for ballot in ballots for name in ballot.forbidden}
    candidates = [name for name in NAMES if name not in forbidden]
    for village in villages:
        village.candidates = candidates
        games.store(testbed.redis, village, model, with_board=True)
    return villages


def await_boards(testbed: Testbed) -> None:
    wait_until(lambda: not outbox.waiting_chats(testbed.redis))


class Voters:
    """Each tap is a vote by another person, and a change if they have voted before."""

    def __init__(self, testbed: Testbed, villages: Sequence[Village]) -> None:
        self._testbed = testbed
        self._villages = villages
        self._turns: Iterator[int] = count()

    def tap(self) -> Tap:
        turn, place = divmod(next(self._turns), len(self._villages))
        lap, seat = divmod(turn, len(NAMES))
        village = self._villages[place]
        target = village.candidates[(seat + lap + 1) % len(village.candidates)]
        return village.users[seat].tap(village.group.pinned[-1], target)

    def steadily(self, is_done: Callable[[list[Tap]], bool]) -> list[Tap]:
        """At random moments, as people do, and without waiting for the answers."""
        moments, taps, moment = random.Random(0), [self.tap()], time.time()
        while not is_done(taps):
            if moment > taps[0].time + PATIENCE:
                raise TimeoutError(f"the benchmark is stuck after {PATIENCE} s of taps")
            moment += moments.expovariate(TAPS_A_SECOND)
            time.sleep(max(0, moment - time.time()))
            taps.append(self.tap())
        return taps

    def for_seconds(self, seconds: float) -> list[Tap]:
        return self.steadily(lambda taps: len(taps) >= seconds * TAPS_A_SECOND)

    def one_at_a_time(self, count: int) -> list[float]:
        """Their milliseconds. In a queue, a cheap tap would wait as long as a dear one."""
        taps = []
        for _ in range(count):
            taps.append(self.tap().wait(PATIENCE))
            time.sleep(1 / TAPS_A_SECOND)  # so that the bot is polling again
        return self.milliseconds(taps)

    def answered_at(self, taps: Sequence[Tap]) -> list[float]:
        """An answer that Telegram refuses as too late counts too: its vote was taken."""
        answers: dict[str, ApiCall] = {}

        def have_come() -> bool:
            calls = (c for c in self._testbed.telegram.calls if c.method == "answerCallbackQuery")
            answers.update({call.params["callback_query_id"]: call for call in calls})
            return all(tap.id in answers for tap in taps)

        wait_until(have_come, every=0.2)
        for params in (answers[tap.id].params for tap in taps):
            if params.get("show_alert") or not params.get("text"):
                raise RuntimeError(f"a vote was not counted: {params}")
        return [answers[tap.id].time for tap in taps]

    def milliseconds(self, taps: Sequence[Tap]) -> list[float]:
        answers = self.answered_at(taps)
        return [1000 * (answer - tap.time) for tap, answer in zip(taps, answers, strict=True)]


def percentile_99(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[98]
