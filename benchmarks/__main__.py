"""`python -m benchmarks`."""

import argparse
import json
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, replace

from benchmarks import backups, long_game, posts, resolution, rooms, rounds, sending, taps, written
from benchmarks.delays import Delays
from benchmarks.report import Row, machine, table
from benchmarks.workload import SIZES, Workload

Part = Callable[[Workload], Iterable[Row]]

KEEPING_TIME: dict[str, Part] = {
    "sending": sending.rate,
    "rush": sending.dawns,
    "nightfall": sending.nightfalls,
    "resolution": resolution.resolution,
    "behind-talk": rooms.behind_talk,
    "lines": rooms.lines,
    "long-game": long_game.long_game,
    "taps": taps.taps,
}
PARTS: dict[str, Part] = KEEPING_TIME | {
    "messages": rounds.messages,
    "memory": rounds.memory,
    "age": taps.age,
    "rest": resolution.rest,
    "growth": resolution.growth,
    "backup": backups.backup,
    "written": written.written,
    "posts": posts.posts,
}


def measure(parts: Mapping[str, Part], workload: Workload) -> tuple[list[Row], dict[str, str]]:
    """The rows, and why each part that failed did. Neither a failure nor Ctrl-C loses a row."""
    rows, failures, began = [], {}, time.monotonic()
    for name, part in parts.items():
        print(f"Measuring: {name}, after {time.monotonic() - began:.0f} s", file=sys.stderr)
        try:
            for found in part(workload):
                row = found if workload.has_goals else replace(found, at_most=None, at_least=None)
                rows.append(row)
                print(f"  {' | '.join(filter(None, row.cells()))}", file=sys.stderr)
        except KeyboardInterrupt:
            failures[name] = "the run was interrupted"
            break
        except Exception as error:
            traceback.print_exc()
            failures[name] = f"{type(error).__name__}: {error}".splitlines()[0]
    return rows, failures


def milliseconds(text: str) -> float:
    if not 0 <= float(text) <= 2000:
        raise argparse.ArgumentTypeError("a delay is from 0 to 2000 milliseconds")
    return float(text) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description="Measure Conseil's processes against the stand-in for Telegram. Needs Linux.",
    )
    parser.add_argument("--rows", nargs="+", choices=PARTS, help="only these parts")
    parser.add_argument("--size", choices=SIZES, default="full", help="goals are for the full size")
    for server, default in asdict(Delays()).items():
        parser.add_argument(
            f"--{server}-delay",
            type=milliseconds,
            default=default,
            metavar="MS",
            help=f"the round trip to {server.title()} (default: {1000 * default:g})",
        )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("it reads memory and CPU time from /proc, which only Linux has")
    os.environ.setdefault("PTB_TIMEDELTA", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no child is left behind
    delays = Delays(options.telegram_delay, options.redis_delay)
    load, began = os.getloadavg()[0], time.monotonic()
    chosen = options.rows or (PARTS if options.size == "full" else KEEPING_TIME)
    parts = {name: PARTS[name] for name in chosen}
    rows, failures = measure(parts, replace(SIZES[options.size], delays=delays))
    if options.json:
        run = {"machine": machine(), "load": load, "size": options.size, "delays": asdict(delays)}
        found = {"rows": [row.as_json() for row in rows], "failures": failures}
        print(json.dumps(run | found, indent=2))
    else:
        print(
            f"{table(rows)}\n\nOne {options.size} run of {(time.monotonic() - began) / 60:.0f} min,"
            f" with {1000 * delays.telegram:g} ms to the Bot API and {1000 * delays.redis:g} ms to"
            f" Redis.\nOn {machine()}, with a load of {load:.2f} at the start."
        )
        for name, why in failures.items():
            print(f"\nNot measured to its end: `{name}` ({why}).")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
