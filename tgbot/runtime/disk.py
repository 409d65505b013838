"""Whether a folder's disk takes writes. Redis cannot say: it exits at the first failure."""

import errno
from pathlib import Path
from tempfile import TemporaryFile

_ROOM = 1_000_000


def trouble(folder: Path) -> str:
    """By trying, since free space shows neither a quota nor a lack of inodes."""
    try:
        existing = next(each for each in (folder, *folder.parents) if each.exists())
        with TemporaryFile(dir=existing) as file:
            file.write(bytes(_ROOM))
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return f"The disk of {folder} is full: free some space there."
        if error.errno in (errno.EROFS, errno.EIO, errno.EFBIG):
            return f"The disk of {folder} takes no writes ({error.strerror}): put that right."
    return ""
