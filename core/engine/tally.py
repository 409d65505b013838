"""A day's count as anyone can work it out: ballots, their weights, and public extra votes."""

from collections.abc import Iterable

from core.engine.events import Event
from core.engine.personal import Name
from core.engine.state import BLANK, Phase, Record


class Cast(Record):
    voter: Name
    target: Name
    weight: float = 1
    silent: bool = False  # a blank that was not cast, where that counts otherwise


class Tally(Record):
    phase: Phase
    ballots: list[Cast] = []  # in the order of the final votes
    extra: list[Name] = []  # one for each vote that no ballot casts
    leaders_choice: Name | None = None

    def against(self, target: str) -> list[Cast]:
        return [ballot for ballot in self.ballots if ballot.target == target]

    def totals(self) -> dict[str, float]:
        """Most votes first. A tie goes to the leader's choice, or to whoever got there first."""
        totals = dict.fromkeys(self.extra, 0.0)
        for ballot in (each for each in self.ballots if each.target != BLANK):
            totals[ballot.target] = totals.pop(ballot.target, 0) + ballot.weight
        for name in self.extra:
            totals[name] += 1
        ranked = sorted(totals, key=lambda name: (-totals[name], name != self.leaders_choice))
        return {name: totals[name] for name in ranked}


def announced(events: Iterable[Event], before: Tally | None = None) -> Tally | None:
    """The count of the last vote to close, with what has since been said of any ballot."""
    tally = before
    for event in (each for each in events if each.to == "public"):
        if event.kind == "vote-closes" or (event.kind == "ballot" and tally is None):
            tally = Tally(phase=event.phase)
        if tally is None or tally.phase != event.phase or "voter" not in event.fact:
            continue
        if tally is before:
            tally = tally.model_copy(deep=True)
        voter, target = str(event.fact["voter"]), event.fact.get("target")
        if event.kind == "ballot":
            said = {key: event.detail[key] for key in ("weight", "silent") if key in event.detail}
            tally.ballots.append(Cast.model_validate(event.fact | said))
            if isinstance(extra := event.detail.get("extra"), list):
                tally.extra = extra
            if event.detail.get("leads"):
                tally.leaders_choice = str(target)
        elif target:  # turned against someone else
            for ballot in (each for each in tally.ballots if each.voter == voter):
                ballot.target = str(target)
        else:  # cancelled
            tally.ballots = [ballot for ballot in tally.ballots if ballot.voter != voter]
    return tally
