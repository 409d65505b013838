"""`python -m tests.chaos`: the long run. Its exit status is 1 if anything was lost."""

import argparse
import shutil
import time
from pathlib import Path
from tempfile import mkdtemp

from core.files import shelf
from tests.chaos.run import run

parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
parser.add_argument("--kills", type=int, default=200, help="at least this many (default: 200)")
parser.add_argument("--seed", type=int, default=1, help="of the kills, faults and players")
arguments = parser.parse_args()

began = time.monotonic()
folder = Path(mkdtemp(prefix="conseil-chaos-"))
print(f"The log and the data are in {folder}, which is kept if the run fails.", flush=True)
books = {book: place % 2 == 1 for place, book in enumerate(shelf.books())}
outcome = run(
    folder, arguments.seed, arguments.kills, books, range(7, 11), flair=0.3, flood_limits=True
)
if not outcome.findings:
    shutil.rmtree(folder)
for name, count in {**outcome.figures, "seconds": round(time.monotonic() - began)}.items():
    print(f"{name:<30}{count:>7}")
print(*outcome.findings or ["Nothing was lost, doubled or left unsent."], sep="\n")
raise SystemExit(bool(outcome.findings))
