"""What happened in each phase of a game, in the words of a case."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from core.engine.book import Book
from core.engine.event_kinds import Kind
from core.engine.events import Event, Refused
from core.engine.state import Phase, State
from core.judge.words import join_words


@dataclass
class Account:
    """What happened in one phase."""

    phase: Phase
    died: list[str] = field(default_factory=list)
    revived: list[str] = field(default_factory=list)  # of those who had died in it
    leader: str | None = None
    tally: dict[str, float] = field(default_factory=dict)
    told: list[str] = field(default_factory=list)
    announced: list[str] = field(default_factory=list)
    refusals: list[tuple[str, Refused]] = field(default_factory=list)
    outcome: str = "running"
    winners: list[str] = field(default_factory=list)

    def close(self, state: State) -> None:
        dead = {player.name for player in state.players if not player.alive}
        self.leader = None if state.leader in dead else state.leader
        self.outcome = state.outcome or "running"
        self.winners = state.winners

    def as_json(self) -> dict[str, object]:
        return {
            "name": str(self.phase),
            "died": self.died,
            "leader": self.leader,
            "tally": {name: int(n) if n % 1 == 0 else n for name, n in self.tally.items()},
            "told": self.told,
            "announced": self.announced,
            "refused": [text for text, _ in self.refusals],
            "outcome": self.outcome,
            "winners": self.winners,
        }


class Accounts(dict[Phase, Account]):
    def __init__(self, book: Book) -> None:
        self._book = book

    def __missing__(self, phase: Phase) -> Account:
        return self.setdefault(phase, Account(phase))

    def note(self, events: Iterable[Event], into: Account | None = None) -> None:
        for event in events:
            account, who = into or self[event.phase], event.fact.get("who")
            if event.kind == "revived" and who in account.died:
                account.died.remove(str(who))
                account.revived.append(str(who))
            elif event.kind == "dead-again" and who in account.revived:
                account.died.append(str(who))
            if event.kind == "died":
                account.died.append(str(who))
            elif event.kind == "tally":
                account.tally[str(who)] = float(str(event.fact["votes"]))
            elif Kind.PATTER in self._book.kind_of(event):
                continue
            elif event.to == "public":
                account.announced.append(join_words(event.words()))
            elif isinstance(event.to, list):
                account.told += [join_words([name, *event.words()]) for name in event.to]
