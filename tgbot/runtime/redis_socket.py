"""Where a data folder's own Redis keeps its files and listens."""

import hashlib
import os
import stat
from pathlib import Path
from urllib.parse import quote

from tgbot.runtime.errors import OperatorError

# The kernel allows 103 bytes on macOS and 107 on Linux.
LONGEST_SOCKET_PATH = 100
# Not TMPDIR: a service and a terminal must agree on the path, and their environments differ.
SHORT_ROOT = Path("/tmp")


def redis_folder(data_dir: Path) -> Path:
    return data_dir.expanduser().resolve() / "redis"


def socket_url(data_dir: Path) -> str:
    """The redis-py URL of that folder's own Redis, running or not."""
    return f"unix://{quote(str(socket_path(data_dir)))}"


def socket_path(data_dir: Path) -> Path:
    beside_data = redis_folder(data_dir) / "socket"
    encoded = os.fsencode(beside_data)
    # redis-py reads a URL as UTF-8, which a file name need not be.
    if len(encoded) <= LONGEST_SOCKET_PATH and str(beside_data).isprintable():
        return beside_data
    folder = SHORT_ROOT / f"conseil-{os.geteuid()}"
    _refuse_foreign(folder)
    return folder / hashlib.sha256(encoded).hexdigest()[:32]


def _refuse_foreign(folder: Path) -> None:
    """Anyone can take a name in /tmp first, and would then stand in for Redis."""
    try:
        status = folder.lstat()
    except FileNotFoundError:
        return
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.geteuid():
        raise OperatorError(
            f"{folder} is not a folder of yours, so Redis cannot listen there: "
            "remove it, or set CONSEIL_DATA_DIR to a shorter path."
        )
