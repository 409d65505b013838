"""The way up from each stored format to the next. A record takes it as it is read."""

from collections.abc import Callable
from typing import Any


def _from_1(kind: str, data: Any) -> Any:
    """Every field that format 2 adds has a default."""
    return data


# MIGRATIONS[n] takes the kind of a record and its data in format n, and returns it in format n + 1.
MIGRATIONS: dict[int, Callable[[str, Any], Any]] = {1: _from_1}
