"""What the engine says: events, each with its audience, and refusals."""

from typing import Literal

from core.engine.state import Phase, Record

Value = str | int | float | list[str]
Reason = str | None  # why something is refused, if it is
Audience = Literal["public", "chronicle"] | list[str]


class Event(Record):
    kind: str
    to: Audience
    fact: dict[str, Value] = {}  # the words of the fact, in the order that the rules give them
    detail: dict[str, Value] = {}  # what the narration adds, for the same audience
    phase: Phase
    at: float

    def words(self) -> list[str]:
        words = [self.kind]
        for value in self.fact.values():
            words += value if isinstance(value, list) else [str(value)]
        return words

    def is_told_to(self, name: str) -> bool:
        return isinstance(self.to, list) and name in self.to


class Refused(Exception):
    """A command that changes nothing. The reason never rests on a secret its author lacks (C9)."""

    def __init__(self, reason: str, **detail: Value) -> None:
        super().__init__(reason)
        self.reason = reason
        self.detail = detail
