"""A backup as a file: gzip, whose checksum shows any damage, around lines of JSON.

The first line names the format. Then come the head, and a line for each key. In format 1, both
are one object on a single line.
"""

import gzip
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import ijson

from core.engine.state import Record
from core.store.backup import Backup, Entry
from core.store.formats import FORMAT
from tgbot.runtime.errors import OperatorError, kind_of

_HEADER = b'{"conseil_backup":%d}\n'
_LONGEST_HEADER = 40


class _Head(Record):
    heard: float | None
    owner: int | None = None
    taken: float | None = None


def write(path: Path, backup: Backup) -> int:
    """Return the number of games.

    The file appears whole or not at all, and only its owner may read it: it holds every card.
    """
    games, head = 0, _Head(heard=backup.heard, owner=backup.owner, taken=backup.taken)
    try:
        with TemporaryDirectory(prefix=".conseil-", dir=path.parent) as folder:
            draft = Path(folder) / "backup"
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as packed:
                    packed.write(_HEADER % backup.format)
                    packed.write(_line(head))
                    for entry in backup.entries:
                        packed.write(_line(entry))
                        games += entry.is_a_game
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise kind_of(error)(f"{path} cannot be written: {error.strerror}.") from None
    return games


def read(path: Path) -> Backup:
    """The whole file is checked first. Its entries are then read again as they are asked for."""
    with _opened(path) as (version, file):
        if version == 1:
            head = _Head(heard=next(ijson.items(file, "heard", use_float=True)))
        else:
            head = _Head.model_validate_json(file.readline())
    entries = _Entries(path)
    for _ in entries:
        pass
    return Backup(version, head.heard, head.owner, head.taken, entries)


def _line(record: Record) -> bytes:
    return record.model_dump_json().encode() + b"\n"


@dataclass(frozen=True)
class _Entries:
    path: Path

    def __iter__(self) -> Iterator[Entry]:
        with _opened(self.path) as (version, file):
            if version == 1:
                yield from map(Entry.model_validate, ijson.items(file, "entries.item"))
            else:
                file.readline()
                yield from map(Entry.model_validate_json, file)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[int, gzip.GzipFile]]:
    damaged = OperatorError(
        f"{path} is damaged, or is no backup of Conseil's. Nothing was changed."
    )
    try:
        with gzip.open(path) as file:
            header = re.fullmatch(rb'{"conseil_backup":(\d+)}\n', file.readline(_LONGEST_HEADER))
            if header is None:
                raise damaged
            if int(header[1]) > FORMAT:
                raise OperatorError(
                    f"{path} has format {int(header[1])}, and this release reads up to format "
                    f"{FORMAT}: upgrade Conseil. Nothing was changed."
                )
            yield int(header[1]), file
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, ijson.JSONError, StopIteration):
        raise damaged from None
    except OSError as error:
        raise OperatorError(f"{path} cannot be read: {error.strerror}.") from None
