"""Dice drawn from a secret seed and a stored count, so that a retry never rolls again."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from core.engine.state import DiceState

T = TypeVar("T")


class LoadedDieError(Exception):
    """A case forced a die to a face that it does not have."""


class Dice:
    def __init__(self, state: DiceState) -> None:
        self._state = state

    def below(self, die: str, bound: int) -> int:
        count = self._state.rolled.get(die, 0)
        self._state.rolled[die] = count + 1
        digest = hashlib.sha256(f"{self._state.seed}/{die}/{count}".encode()).digest()
        return int.from_bytes(digest) % bound

    def throw(self, die: str, faces: Sequence[T]) -> T:
        if not (forced := self._state.forced.get(die)):
            return faces[self.below(die, len(faces))]
        wanted = forced.pop(0)
        for face in faces:
            if face == wanted:
                return face
        choices = ", ".join(map(str, faces))
        raise LoadedDieError(f"the die {die} cannot show {wanted}; it can show {choices}")

    def shuffled(self, die: str, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(die, len(left))) for _ in items]
