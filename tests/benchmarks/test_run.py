"""The benchmark runs, and keeps what it has measured."""

import json
import subprocess
import sys

import pytest

from benchmarks.__main__ import PARTS, measure
from benchmarks.report import Row
from benchmarks.workload import SIZES
from tests.support import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_tiny_run_measures_a_nightfall_through_the_delays():
    options = "--size tiny --rows nightfall --telegram-delay 200 --redis-delay 1 --json"
    command = [sys.executable, "-m", "benchmarks", *options.split()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    run = json.loads(done.stdout)
    last_prompt = run["rows"][0]
    assert run["delays"] == {"telegram": 0.2, "redis": 0.001}
    assert last_prompt["measure"] == "2 nightfalls: the last prompt"
    assert last_prompt["value"] >= 0.1  # its way to Telegram
    assert last_prompt["baseline"] * 30 > 2 + 2 * 3  # each announcement, each pack, and the others
    assert last_prompt["measure"] in done.stderr


def part(name, error=None):
    def rows(_):
        yield Row(name, 1, "s")
        if error:
            raise error

    return rows


def test_a_part_that_fails_loses_no_row():
    parts = {"a": part("a"), "b": part("b", TimeoutError("stuck\nfor long")), "c": part("c")}
    rows, failures = measure(parts, SIZES["tiny"])
    assert [row.measure for row in rows] == ["a", "b", "c"]
    assert failures == {"b": "TimeoutError: stuck"}


def test_an_interruption_ends_the_run_with_its_rows():
    rows, failures = measure({"a": part("a", KeyboardInterrupt()), "b": part("b")}, SIZES["tiny"])
    assert ([row.measure for row in rows], list(failures)) == (["a"], ["a"])


def test_the_manual_gives_the_method_of_each_part():
    page = (ROOT / "docs/performance.md").read_text()
    assert [name for name in PARTS if f"| `{name}` |" not in page] == []
