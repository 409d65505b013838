from contextlib import suppress
from pathlib import Path


def children_of(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    pids = []
    for each in lists:
        with suppress(FileNotFoundError, ProcessLookupError):  # a thread that has just ended
            pids += each.read_text().split()
    return pids
