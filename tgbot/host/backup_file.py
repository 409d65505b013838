"""A snapshot as a file: gzip, whose checksum shows any damage, around two lines of JSON."""

import gzip
import os
import re
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from core.store.formats import FORMAT
from core.store.snapshot import Snapshot
from tgbot.host.errors import HostError

_HEADER = b'{"conseil_backup":%d}\n'
_LONGEST_HEADER = 40


def write(path: Path, snapshot: Snapshot) -> None:
    """The file appears whole or not at all, and only its owner may read it: it holds every card."""
    content = _HEADER % snapshot.format + snapshot.model_dump_json().encode()
    try:
        with TemporaryDirectory(prefix=".conseil-", dir=path.parent) as folder:
            draft = Path(folder) / "backup"
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                file.write(gzip.compress(content, compresslevel=6, mtime=0))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise HostError(f"{path} cannot be written: {error.strerror}.") from None


def read(path: Path) -> Snapshot:
    damaged = HostError(f"{path} is damaged, or is no backup of Conseil's. Nothing was changed.")
    try:
        with gzip.open(path) as file:
            header = re.fullmatch(rb'{"conseil_backup":(\d+)}\n', file.readline(_LONGEST_HEADER))
            if header is None:
                raise damaged
            if int(header[1]) > FORMAT:
                raise HostError(
                    f"{path} has format {int(header[1])}, and this release reads up to format "
                    f"{FORMAT}: upgrade Conseil. Nothing was changed."
                )
            return Snapshot.model_validate_json(file.read())
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError):
        raise damaged from None
    except OSError as error:
        raise HostError(f"{path} cannot be read: {error.strerror}.") from None
