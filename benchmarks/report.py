"""The rows of the table."""

import os
import platform
import re
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Row:
    measure: str
    value: float
    unit: str
    baseline: float | None = None
    against: str = ""
    at_most: float | None = None  # of the ratio to the baseline if there is one, else of the value
    at_least: float | None = None

    @property
    def ratio(self) -> float | None:
        return self.value / self.baseline if self.baseline else None

    @property
    def is_met(self) -> bool | None:
        judged = self.value if self.ratio is None else self.ratio
        if self.at_most is not None:
            return judged <= self.at_most
        return None if self.at_least is None else judged >= self.at_least

    def as_json(self) -> dict[str, object]:
        return {**asdict(self), "ratio": self.ratio, "met": self.is_met}

    def cells(self) -> list[str]:
        sign = "×" if self.baseline else f" {self.unit}".rstrip()
        goal = "" if self.at_most is None else f"≤ {self.at_most:g}{sign}"
        goal += "" if self.at_least is None else f"≥ {self.at_least:g}{sign}"
        return [
            self.measure,
            self._amount(self.value),
            f"{self._amount(self.baseline)}: {self.against}" if self.baseline else self.against,
            "" if self.ratio is None else f"{self.ratio:.2f}×",
            goal + {True: ", met", False: ", missed", None: ""}[self.is_met],
        ]

    def _amount(self, number: float) -> str:
        shown = number if isinstance(number, int) else float(f"{number:.3g}")
        return f"{shown:,g} {self.unit}".rstrip()


def table(rows: list[Row]) -> str:
    lines = [["Measure", "Result", "Baseline", "Ratio", "Goal"], ["---"] * 5]
    return "\n".join(f"| {' | '.join(line)} |" for line in [*lines, *map(Row.cells, rows)])


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}"
