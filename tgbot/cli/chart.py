"""The picture of `conseil simulate --plot`."""

from collections import Counter

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from core.simulation.statistics import CONFIDENCE, GameResult, Scenario, Summary

PACK, OTHERS = "#c23f37", "#2372b5"


def draw(title: str, scenario: Scenario, summary: Summary, results: list[GameResult]) -> Figure:
    figure = Figure(figsize=(9, 3.6), dpi=120, layout="constrained")
    figure.suptitle(f"{title} between computer players")
    wins, lengths = figure.subplots(1, 2)

    pack, shares = scenario.book.pack, summary.sides.values()
    wins.barh(
        [scenario.label("side", side) for side in summary.sides],
        [won.share for won in shares],
        xerr=list(zip(*((w.share - w.low, w.high - w.share) for w in shares), strict=True)),
        color=[PACK if side == pack else OTHERS for side in summary.sides],
        capsize=3,
    )
    wins.invert_yaxis()
    wins.set(xlim=(0, 1), xlabel=f"Share of wins, with its {CONFIDENCE:.0%} interval")
    wins.xaxis.set_major_formatter(PercentFormatter(1))

    rounds = Counter(result.rounds for result in results)
    lengths.bar(list(rounds), list(rounds.values()), color=OTHERS)
    lengths.set(xlabel="Last day or night", ylabel="Games")
    for axis in (lengths.xaxis, lengths.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
    for axes in (wins, lengths):
        axes.spines[["top", "right"]].set_visible(False)
    return figure
