"""The append-only files of Conseil's own Redis, while it is stopped.

Redis refuses a file that ends in zeros, and cuts one that ends within a transaction in a way that
runs the first half at a later start (valkey-io/valkey#4342). `redis-check-aof` may be missing, and
drops all that follows any damage.
"""

import mmap
import os
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from tgbot.runtime.errors import OperatorError

_Data = bytes | mmap.mmap

_COMMAND = re.compile(rb"\*([1-9]\d{0,8})\r\n\$(\d\d?)\r\n([A-Za-z][A-Za-z._-]*)\r\n")
_VALUE = re.compile(rb"\$(\d{1,10})\r\n")
_CUT_COMMAND = re.compile(rb"(\*\d*(\r(\n(\$\d*(\r(\n[A-Za-z._-]*\r?)?)?)?)?)?)?")
_CUT_VALUE = re.compile(rb"(\$\d*\r?)?")
_BLOCK = 1 << 20

REPAIR = "run `conseil repair`, which keeps a copy and drops only the damaged writes"


class _Cut(Exception):
    """The file ends within this command."""


class _Damaged(Exception):
    pass


def files(folder: Path) -> list[Path]:
    """In the order in which Redis loads them. Before version 7 there is only one."""
    parts = folder / "appendonlydir"
    manifest = parts / "appendonly.aof.manifest"
    if manifest.exists():
        listed = re.findall(rb"^file (\S+) seq \d+ type [bi]", manifest.read_bytes(), re.M)
        return [parts / os.fsdecode(name) for name in listed]
    if (single := folder / "appendonly.aof").exists():
        return [single]
    if any(path.stat().st_size for path in parts.glob("*.aof")):  # Redis would start empty
        raise OperatorError(
            f"{manifest} is missing: put it back, or restore a backup in a new folder."
        )
    return []


def cut_torn_end(folder: Path) -> int:
    """Cut a last write that never reached the disk whole, nor was acknowledged. Return its size."""
    for path in files(folder)[-1:]:
        whole, size = _whole_length(path), path.stat().st_size
        if whole < size:
            with path.open("r+b") as file:
                file.truncate(whole)
                os.fsync(file.fileno())
            return size - whole
    return 0


def require_sound(folder: Path) -> None:
    for path in files(folder):
        _whole_length(path)


def count_damaged_bytes(folder: Path, commands: Collection[bytes]) -> int:
    count = 0
    for path in files(folder):
        with _mapped(path) as data:
            count += sum(end - start for start, end in _damaged_spans(data, commands))
    return count


def drop_damage(folder: Path, commands: Collection[bytes]) -> None:
    """`commands`: the names that Redis knows, in capitals."""
    for path in files(folder):
        draft = path.with_name("temp-repair")
        draft.touch(mode=0o600)
        with _mapped(path) as data, draft.open("wb") as file:
            at = 0
            for start, end in (*_damaged_spans(data, commands), (len(data), len(data))):
                for block in range(at, start, _BLOCK):
                    file.write(data[block : min(start, block + _BLOCK)])
                at = end
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def _mapped(path: Path) -> Iterator[_Data]:
    with path.open("rb") as file:
        if not path.stat().st_size:
            yield b""
            return
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            yield data


def _whole_length(path: Path) -> int:
    with _mapped(path) as data:
        if data[:5] in (b"REDIS", b"VALKE"):  # a binary preamble, which Conseil never asks for
            return len(data)
        limit, at, whole, is_open = _before_the_zeros(data), 0, 0, False
        try:
            while at < limit:
                name, at = _command(data, at, limit)
                is_open = name == b"MULTI" or (is_open and name != b"EXEC")
                whole = whole if is_open else at
        except (_Cut, _Damaged) as error:
            # A damaged length may pass for the end of the file, but then commands follow.
            if isinstance(error, _Damaged) or _COMMAND.search(data, at + 1):
                raise OperatorError(f"{path} is damaged at byte {at}: {REPAIR}.") from None
        return whole


def _before_the_zeros(data: _Data) -> int:
    for end in range(len(data), 0, -_BLOCK):
        start = max(0, end - _BLOCK)
        if length := len(data[start:end].rstrip(b"\0")):
            return start + length
    return 0


def _command(data: _Data, at: int, limit: int) -> tuple[bytes, int]:
    """Its name, and where it ends."""
    if (head := _COMMAND.match(data, at, limit)) is None:
        raise _Cut if _CUT_COMMAND.fullmatch(data, at, limit) else _Damaged
    if int(head[2]) != len(head[3]):
        raise _Damaged
    at = head.end()
    for _ in range(int(head[1]) - 1):
        if (value := _VALUE.match(data, at, limit)) is None:
            raise _Cut if _CUT_VALUE.fullmatch(data, at, limit) else _Damaged
        at = value.end() + int(value[1]) + 2
        if at > limit:
            raise _Cut
        if data[at - 2 : at] != b"\r\n":
            raise _Damaged
    return head[3].upper(), at


def _damaged_spans(data: _Data, commands: Collection[bytes]) -> Iterator[tuple[int, int]]:
    """Each holds whole transactions, so that no half of one is left on either side."""
    at = 0
    opened: int | None = None  # where the current transaction began
    resumed: int | None = None  # where reading took up again, maybe within a transaction
    while at < len(data):
        try:
            name, end = _command(data, at, len(data))
        except (_Cut, _Damaged):
            name = b""
        if name not in commands:
            following = _COMMAND.search(data, at + 1)
            end = following.start() if following else len(data)
            yield next(start for start in (opened, resumed, at) if start is not None), end
            opened, resumed = None, end
        elif name == b"MULTI":
            opened, resumed = at if opened is None else opened, None
        elif name == b"EXEC":
            if opened is None:
                yield at if resumed is None else resumed, end
            opened = resumed = None
        at = end
    if opened is not None:
        yield opened, at
