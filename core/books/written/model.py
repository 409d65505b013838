"""A written book as checked data: names are ids, `like` is copied out, and words are English."""

from typing import Literal

from core.engine.hashed import HashedRecord
from core.engine.state import OptionValue, Record

Chosen = Literal["start", "night", "victim", "day"]
Trigger = Literal["deal", "dawn", "visited", "attacked", "tie", "condemned", "dies"]
Verb = Literal[
    "kill", "protect", "guard", "survive", "block", "swap", "redirect", "frame",
    "see card", "see side", "see visits", "see visitors", "see any", "show any", "reveal",
    "tag", "introduce", "link", "join", "become", "strip", "votes", "ban", "ban always",
    "condemn", "win", "win now",
]  # fmt: skip


class Effect(Record, frozen=True):
    verb: Verb
    word: str = ""  # its side, card, tag or number; for `protect`, "hunt", a side or nothing


class WrittenPower(Record, frozen=True):
    name: str  # the order's verb
    when: Chosen | Trigger | Literal["death"]  # a `death` power is chosen if it picks
    whose: str = ""  # for `dies`: a card, a side or a tag
    pick: int = 0
    among: tuple[Literal["me too", "not twice", "victim", "allies", "not allies"], ...] = ()
    not_tagged: tuple[str, ...] = ()  # `not TAG`
    on: Literal["picked", "me", "neighbours", "around", "culprit", "random", "side", "tag"] = "me"
    on_word: str = ""  # the side or the tag
    do: tuple[Effect, ...]
    causes: tuple[str, ...] = ()  # `if`: "hunt", "council", "tie", "grief" or a side
    uses: int | None = None
    rounds: Literal["", "odd", "even", "2+"] | tuple[int, ...] = ""
    until_no: bool = False
    label: str = ""  # the name as the host wrote it, if they gave one
    ask: str = ""

    def allows_round(self, number: int) -> bool:
        if isinstance(self.rounds, tuple):
            return number in self.rounds
        named = {"odd": number % 2 == 1, "even": number % 2 == 0, "2+": number >= 2}
        return named.get(self.rounds, True)


class WrittenCard(Record, frozen=True):
    id: str
    name: str  # as the host wrote it
    side: str
    text: str = ""
    shipped: bool = False  # untouched since its book's file: `locales/` has its name and its text
    with_pack: bool = False
    seems: str = ""
    meets: bool = False
    listens: bool = False
    weight: float = 1
    immune: tuple[Literal["kill", "block", "join"], ...] = ()
    pierces: bool = False
    unseen: bool = False
    powers: tuple[WrittenPower, ...] = ()
    order: Literal["", "night", "day"] = ""  # a free-form order, which the MJ settles
    order_uses: int | None = None
    ask: str = ""


class WrittenSide(Record, frozen=True):
    id: str
    name: str
    shipped: bool = False
    meets: bool = False
    hunts: bool = False
    wins: Literal["peace", "parity", "last", "all", "alive", "never"] = "peace"
    tag: str = ""  # for `all`


class ProposedDeck(Record, frozen=True):
    """For tables of `least` players or more, until a deck for a larger table takes over."""

    least: int
    cards: tuple[tuple[str, int], ...]
    draws: tuple[tuple[int, tuple[str, ...]], ...] = ()  # so many cards, drawn among these
    rest: str  # the card that fills the other seats
    shipped: bool = False  # from the book's file, so a host's cards have yet to find their place


class NewName(Record, frozen=True):
    kind: Literal["side", "card", "tag", "power", "leader"]
    id: str  # for a power, the slug of its name
    name: str  # with its article


class WrittenBook(HashedRecord, frozen=True):
    base: str  # "loups-garous", "mafia" or "libre"
    title: str = ""
    sides: tuple[WrittenSide, ...]
    cards: tuple[WrittenCard, ...]
    tags: tuple[tuple[str, str], ...] = ()  # each id, and the name as the host wrote it
    options: tuple[tuple[str, OptionValue], ...] = ()  # the book's own defaults
    decks: tuple[ProposedDeck, ...] = ()
    names: tuple[NewName, ...] = ()  # with any, none of the base's own sentences is used

    def new_name(self, kind: str, old: str = "") -> str:
        return next((each.name for each in self.names if (each.kind, each.id) == (kind, old)), "")
