"""What a special game's file and a case have in common: a book, and what they add to it."""

from typing import Annotated

from pydantic import BeforeValidator

from core.files.sections import Names, Section, Text
from core.files.twins import in_english

LONGEST_TITLE, LONGEST_NAME, LONGEST_TEXT, LONGEST_QUESTION = 60, 30, 800, 300
MOST_USES = 30
ORDER = "order"
_ONE_OR_MORE = BeforeValidator(lambda given: [given] if type(given) is dict else given)


class SideSection(Section):
    name: Text = ""
    meets: object = False
    hunts: object = False
    wins: str = ""


class PowerSection(Section):
    name: Text = ""
    when: str = ""
    pick: object = 0
    among: Names = []
    on: Text = ""
    do: Names = []
    if_: Names = []
    uses: object = None
    rounds: object = None
    until: str = ""
    ask: str = ""


class CardSection(Section):
    name: Text = ""
    side: Text = ""
    text: str = ""
    powers: Names = []  # borrowed from the book's cards
    order: str = ""
    ask: str = ""
    uses: object = None  # a count, or a table of counts
    # The rest is for written books.
    like: Text = ""
    with_: Text = ""
    seems: Text = ""
    meets: object = False
    listens: object = False
    weight: object = 1
    immune: Names = []
    pierces: object = False
    unseen: object = False
    power: Annotated[list[PowerSection], _ONE_OR_MORE] = []

    @classmethod
    def key_for(cls, key: str, value: object) -> str:
        """Tables are the card's own powers and names are borrowed ones, with or without the s."""
        first = value[0] if isinstance(value, list) and value else value
        if (name := in_english(key)) in ("power", "powers") and isinstance(first, dict | str):
            return "power" if isinstance(first, dict) else "powers"
        return name


class DrawSection(Section):
    pick: object = 1
    among: Names = []


class ProposalSection(Section):
    from_: object = None
    cards: object = []  # as a deck
    draw: Annotated[list[DrawSection], _ONE_OR_MORE] = []
    rest: Text = ""


class BookFile(Section):
    title: Text = ""
    book: str = ""
    options: dict[str, object] = {}
    texts: dict[str, object] = {}
    names: dict[str, object] = {}
    card: list[CardSection] = []
    side: list[SideSection] = []
    proposal: list[ProposalSection] = []
