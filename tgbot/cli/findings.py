"""A line of `conseil doctor`."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    grade: Literal["ok", "note", "FAULT"]
    text: str  # unless all is well, it says what to do
