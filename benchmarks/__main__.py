"""`python -m benchmarks`."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Callable

from benchmarks import backups, dawn, posts, rounds, taps, written
from benchmarks.report import SIZES, Row, Sizes, machine, table

PARTS: dict[str, Callable[[Sizes], list[Row]]] = {
    "resolution": dawn.resolution,
    "rush": dawn.rush,
    "taps": taps.taps,
    "messages": rounds.messages,
    "growth": dawn.growth,
    "age": taps.age,
    "memory": rounds.memory,
    "rest": dawn.rest,
    "backup": backups.backup,
    "written": written.written,
    "posts": posts.posts,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description="Measure Conseil's processes against the stand-in for Telegram. Needs Linux.",
    )
    parser.add_argument("--rows", nargs="+", choices=PARTS, default=PARTS, help="only these parts")
    parser.add_argument("--size", choices=SIZES, default="full", help="goals are for the full size")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("it reads memory and CPU time from /proc, which only Linux has")
    os.environ.setdefault("PTB_TIMEDELTA", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no child is left behind
    load, rows = os.getloadavg()[0], []
    for part in options.rows:
        print(f"Measuring: {part}", file=sys.stderr)
        rows += PARTS[part](SIZES[options.size])
    if options.json:
        found = [row.as_json() for row in rows]
        run = {"machine": machine(), "load": load, "size": options.size, "rows": found}
        print(json.dumps(run, indent=2))
    else:
        print(f"{table(rows)}\n\nOn {machine()}, with a load of {load:.2f} at the start.")


if __name__ == "__main__":
    main()
