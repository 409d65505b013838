"""What one seat has learnt, and what it suspects from the public votes."""

from collections import defaultdict

from core.engine.book import Book
from core.engine.events import Event
from core.engine.state import BLANK
from core.engine.views.board import Board

# What a past ballot says of its author, once its target's side has been shown.
AGAINST_THE_TOWN = 0.5
AGAINST_A_THREAT = -1.5
# The pack tends to kill those who vote against it.
ACCUSED_BY_A_VICTIM = 0.75


class Knowledge:
    def __init__(self, name: str, book: Book) -> None:
        self.name = name
        self.book = book
        self.card = ""
        self.living: list[str] = []
        self.sides: dict[str, str] = {}
        self.beloved: set[str] = set()  # its lover, or the couple that it serves
        self.suspicion: dict[str, float] = defaultdict(float)
        self.accusers: dict[str, list[str]] = defaultdict(list)
        self.named: dict[str, set[str]] = defaultdict(set)  # by power, in its own orders

    @property
    def side(self) -> str:
        return self.sides.get(self.name, self.book.town)

    @property
    def friends(self) -> set[str]:
        """Itself, and those that it will not harm."""
        dearest = {self.name, *self.beloved}
        allies = dearest | {name for name, side in self.sides.items() if side == self.side}
        # If the game goes on among friends alone, one of them is no longer a friend.
        return dearest if allies.issuperset(self.living) else allies

    @property
    def follows_the_vote(self) -> bool:
        """Whether it has a power that hangs on the ballots, or that they could close early."""
        return False

    @property
    def wants_to_be_condemned(self) -> bool:
        return False

    def is_enemy(self, name: str) -> bool:
        return self.sides.get(name, self.side) != self.side and name not in self.beloved

    def distrust(self, name: str) -> float:
        return self.suspicion[name]

    def worth(self, name: str) -> float:
        """As the pack's prey, beyond how they have voted."""
        return 0

    def look(self, board: Board) -> None:
        self.living = list(board.living)

    def learn(self, event: Event) -> None:
        if event.to == "public" or event.is_told_to(self.name):
            self._note(event)

    def _note(self, event: Event) -> None:
        match event.words():
            case ["ballot", voter, target] if target != BLANK and event.phase.number:
                self.accusers[target].append(voter)
            case ["dealt"]:
                self.card = str(event.detail["card"])
                self.sides[self.name] = str(event.detail["side"])
            case ["ordered", power, *picks]:
                self.named[power].update(picks)
            case ["card", who, card, *rest]:
                self._see_card(event, who, card, rest)
            case ["ally", who]:
                self.sides[who] = self.sides[self.name] = self.book.pack
            case ["maverick" | "contaminated", who]:
                self.sides[who] = self.book.pack
            case ["spy" | "hacker", who]:
                self.sides.setdefault(who, self.book.town)
            case ["side" | "side-changed", side]:
                self.sides[self.name] = side
            case ["lover" | "partisan", *names]:
                self.beloved.update(names)

    def _see_card(self, event: Event, who: str, card: str, rest: list[str]) -> None:
        side = next((w for w in rest if w in self.book.sides), self.book.card_named[card].side)
        self._place(who, side)
        if event.to == "public":
            self._judge_ballots(who, side == self.book.town, event.phase.kind == "night")

    def _place(self, who: str, side: str) -> None:
        # A recruit still shows the card that it was dealt.
        if who != self.name and self.sides.get(who) != self.book.pack:
            self.sides[who] = side

    def _judge_ballots(self, who: str, is_town: bool, fell_by_night: bool) -> None:
        for voter in self.accusers[who]:
            self.suspicion[voter] += AGAINST_THE_TOWN if is_town else AGAINST_A_THREAT
        if is_town and fell_by_night:
            for accused, voters in self.accusers.items():
                self.suspicion[accused] += ACCUSED_BY_A_VICTIM * voters.count(who)
