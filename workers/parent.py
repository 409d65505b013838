"""What ends a process that a worker has started."""

import os
import sys
import threading


def leave_with_the_worker() -> None:
    """Standard input ends when the worker closes it, or is gone, however it went."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)  # a job cut short has written nothing

    threading.Thread(target=watch, daemon=True).start()
