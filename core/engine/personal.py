"""Stored fields that can name a person say so in their type, and forgetting goes by that."""

from enum import Enum, auto
from typing import Annotated


class Holds(Enum):
    NAME = auto()  # a seat's name
    WORDS = auto()  # a seat's name, a word of the book, or anything that someone typed
    FACTS = auto()  # such words, by key
    MOVE = auto()  # a name, a verb, then such words


Name = Annotated[str, Holds.NAME]
Words = Annotated[str, Holds.WORDS]
