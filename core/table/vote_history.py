"""A game's votes so far, from its public events and its board alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from core.engine import tally, undo
from core.engine.events import Event
from core.engine.state import BLANK, NONE, Phase
from core.engine.tally import Tally
from core.engine.views.board import Board

CHANGES = ("voted", "testament")
_UNELECTED = ("heir", "mj")


@dataclass(frozen=True)
class Council:
    """A day's public vote: an election, or one of the day's councils."""

    phase: Phase
    events: list[Event]
    count: Tally
    is_open: bool

    @property
    def changes(self) -> list[Event]:
        return [event for event in self.events if event.kind in CHANGES]

    @property
    def alterations(self) -> list[Event]:
        """What was announced of a ballot without its voter's doing."""
        return [e for e in self.events if "voter" in e.fact and e.kind not in (*CHANGES, "ballot")]

    @property
    def chosen(self) -> list[str]:
        """Who was condemned, or elected."""
        kinds = ("condemned",) if self.phase.number else ("condemned", "leader")
        named = [
            e for e in self.events if e.kind in kinds and e.detail.get("why") not in _UNELECTED
        ]
        condemned = [event for event in named if event.kind == "condemned"]
        return [str(event.fact["who"]) for event in condemned or named[-1:]]

    @property
    def cast(self) -> dict[str, str]:
        """Each ballot before any alteration. Silence counts as a blank, and is `NONE` here."""
        last = {event.fact["voter"]: event.fact["target"] for event in self.changes}
        closed = (event.fact for event in self.events if event.kind == "ballot")
        ballots = {str(fact["voter"]): str(fact["target"]) for fact in closed}
        ballots = ballots or {ballot.voter: ballot.target for ballot in self.count.ballots}
        return {
            voter: NONE if target == BLANK and last.get(voter, NONE) == NONE else target
            for voter, target in ballots.items()
        }

    def is_by_the_mj(self, change: Event) -> bool:
        entered = (e for e in self.events if e.kind == "mj-voted" and e.at == change.at)
        return any(event.fact["who"] == change.fact["voter"] for event in entered)

    def added_against(self, name: str) -> list[Event]:
        return [e for e in self.events if e.kind == "mj-votes" and e.fact["who"] == name]

    def made_by(self, name: str) -> list[Event]:
        return [e for e in (*self.changes, *self.alterations) if e.fact["voter"] == name]

    def received_by(self, name: str) -> Iterator[Event]:
        """Each vote for that name, and each that then left it."""
        voters = set()
        for event in (*self.changes, *self.alterations):
            voter = str(event.fact["voter"])
            if event.fact.get("target") == name:
                voters.add(voter)
                yield event
            elif voter in voters:
                voters.remove(voter)
                yield event


def councils(journal: Iterable[Event], board: Board) -> list[Council]:
    public = (event for event in undo.still_announced(journal) if event.phase.kind == "day")
    found = []
    for phase, run in groupby(public, key=lambda event: event.phase):
        events, is_today = list(run), phase == board.phase
        count = tally.announced(events) or (board.tally if is_today else Tally(phase=phase))
        found.append(Council(phase, events, count, is_open=is_today and board.verb is not None))
    return found
