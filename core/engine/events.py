"""What the engine says: events, each with its audience, and refusals."""

from typing import Annotated, Literal

from core.engine.personal import Holds, Name
from core.engine.state import Phase, Record

Value = str | int | float | list[str]
Reason = str | None  # why something is refused, if it is
Audience = Literal["public", "chronicle"] | list[Name]
Facts = Annotated[dict[str, Value], Holds.FACTS]
# Any fact may name a player but these, the rules' own words even if a player is called so.
TERMS = {
    *("power", "choice", "verb", "card", "cards", "side", "step", "cause", "why", "fate", "life"),
    *("die", "act", "room", "attack", "defence", "game", "tag", "word", "answer"),
}


class Event(Record):
    kind: str
    to: Audience
    fact: Facts = {}  # the words of the fact, in the order that the rules give them
    detail: Facts = {}  # what the narration adds, for the same audience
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
