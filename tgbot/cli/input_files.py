"""The files that a command is given."""

from pathlib import Path

from core.files.mistakes import InvalidFile


def read_file(path: Path, largest: int) -> bytes:
    """Of one that is too large, just enough for its reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise InvalidFile("file", (error.strerror or "cannot be read").lower()) from None
