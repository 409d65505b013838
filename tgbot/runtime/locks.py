"""File locks, which the kernel releases however their holders end."""

import fcntl
from typing import BinaryIO


def try_lock(file: BinaryIO) -> bool:
    """Lock `file` until it is closed, here and in every child that inherits it."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
