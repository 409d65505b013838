"""`python -m tests.faults.chaos`: the long run. Its exit status is 1 if anything was lost."""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.chaos.run import run

parser = argparse.ArgumentParser(prog="python -m tests.faults.chaos", description=__doc__)
parser.add_argument("--kills", type=int, default=200, help="at least this many (default: 200)")
parser.add_argument("--seed", type=int, default=1, help="of the kills, faults and players")
arguments = parser.parse_args()

began = time.monotonic()
with TemporaryDirectory(prefix="conseil-chaos-") as folder:
    print(f"The processes log to {folder}/log until the run ends.", flush=True)
    outcome = run(
        Path(folder), arguments.seed, arguments.kills, range(7, 11), flair=0.3, flood_limits=True
    )
for name, count in {**outcome.figures, "seconds": round(time.monotonic() - began)}.items():
    print(f"{name:<30}{count:>7}")
print(*outcome.findings or ["Nothing was lost, doubled or left unsent."], sep="\n")
raise SystemExit(bool(outcome.findings))
